"""A deal with its cards face up. Nothing here is served to anyone who may yet play it."""

from django.core.exceptions import PermissionDenied
from django.http import HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache

from clubs.deals import opinions, playing
from clubs.deals.comparing import Comparison, deed, fork
from clubs.deals.offer import offer_to
from clubs.deals.tables import THE_EXPERT, Day, open_to_view, that_score
from clubs.deals.views.playing import board_config
from clubs.models import DailyDeal, DealAttempt, DealLine
from clubs.web.access import Audience, MemberRequest, open_to
from clubs.web.finding import address
from games.bots.catalogue import BOT_NAMES
from games.bots.loo import solo
from games.engine.match import Json
from games.replay import frames, hands


@open_to(Audience.MEMBERS)
@never_cache
def deal(request: MemberRequest, pk: int) -> HttpResponse:
    found = get_object_or_404(request.club.daily_deals, pk=pk)
    day = Day(request.club, found.day, request.player)
    if found not in day.deals:
        # The club's page of deals says how to play it.
        return redirect(address(request, "deals"))
    page = {
        "deal": found,
        "day": day,
        "comparison": Comparison(found, request.player),
        "offer": offer_to(request.player) if found.day == request.club.today else None,
    }
    return render(request, "clubs/deals/deal.html", page)


@open_to(Audience.MEMBERS)
def own_choices(request: MemberRequest, pk: int) -> HttpResponse:
    found = get_object_or_404(request.club.daily_deals, pk=pk)
    _require_open(request, found)
    own = _own_line(request, found)
    judged = opinions.judged(own) if own else []
    page = {
        "choices": [one for one in judged if one.matters],
        "lesser": [one for one in judged if not one.matters],
    }
    return render(request, "clubs/deals/own_choices.html", page)


@open_to(Audience.MEMBERS)
def replay(request: MemberRequest, pk: int) -> HttpResponse:
    attempt = _attempt(request, pk)
    is_own, person = attempt.player == request.player, attempt.player or THE_EXPERT
    parting = fork(_own_line(request, attempt.deal), attempt.line)
    config = board_config(attempt.deal) | {
        "title": f"{attempt.deal} · {'Your play' if is_own else person}",
        "names": _names(attempt),
        "faces": [person.face],
        "bots": [seat for seat in range(solo.SEATS) if seat != solo.SEAT or not attempt.player],
        "seat": solo.SEAT if is_own else None,
        "hands": 1,
        "first_step": parting.frame if parting else 0,
        "back_url": attempt.deal.get_absolute_url(),
        "back_label": "How everyone did",
        "frames_url": address(request, "deal_frames", pk),
        "record_url": address(request, "deal_record", pk),
        "review_url": address(request, "deal_review", pk),
        "review_title": "The expert’s opinion",
        "marks": [_mark(parting.frame, parting.other, _instead(parting.own))] if parting else [],
    }
    return render(request, "games/replay.html", {"config": config})


@open_to(Audience.MEMBERS)
def replay_frames(request: MemberRequest, pk: int) -> HttpResponse:
    (steps,) = hands(_attempt(request, pk).line.record)
    return JsonResponse({"hands": 1, "frames": frames(steps)})


@open_to(Audience.MEMBERS)
def review(request: MemberRequest, pk: int) -> HttpResponse:
    attempt = _attempt(request, pk)
    own = _own_line(request, attempt.deal)
    parting, marks = fork(own, attempt.line), []
    for one in opinions.judged(attempt.line):
        text = f"The expert {'agrees' if one.agrees else 'says'}: “{one.opinion.reason}”"
        if own and parting and parting.frame == one.frame:
            text = f"{_instead(parting.own)} {opinions.at_fork(own, attempt.line, parting)}"
        elif not one.agrees:
            text += f" {one.verdict('This')}"
        marks.append(_mark(one.frame, one.move, text))
    return JsonResponse({"done": len(marks), "total": len(marks), "marks": marks})


@open_to(Audience.MEMBERS)
def record(request: MemberRequest, pk: int) -> HttpResponse:
    attempt = _attempt(request, pk)
    response = JsonResponse(attempt.line.record.to_json() | {"names": _names(attempt)})
    name = f"loo-{attempt.deal.day}-deal-{attempt.deal.number}.json"
    response["Content-Disposition"] = f'attachment; filename="{name}"'
    return response


def _require_open(request: MemberRequest, deal: DailyDeal) -> None:
    if not open_to_view([deal], request.player):
        raise PermissionDenied("A deal stays hidden until you have played it, or its day is over.")


def _attempt(request: MemberRequest, pk: int) -> DealAttempt:
    attempts = DealAttempt.objects.select_related("deal__club", "line", "player")
    attempt = get_object_or_404(attempts, pk=pk, deal__club=request.club)
    _require_open(request, attempt.deal)
    if not attempts.filter(that_score([attempt.deal]), pk=pk).exists():
        raise PermissionDenied("They have not finished this deal yet.")
    attempt.line.deal = attempt.deal
    return attempt


def _own_line(request: MemberRequest, deal: DailyDeal) -> DealLine | None:
    attempt = playing.attempt_at(deal, request.player)
    return attempt.line if attempt else None


def _names(attempt: DealAttempt) -> list[str]:
    return [str(attempt.player or THE_EXPERT), *BOT_NAMES[1 : solo.SEATS]]


def _instead(own: Json) -> str:
    return f"Here you {deed(own)}."


def _mark(frame: int, move: Json, text: str) -> Json:
    label = move["do"].capitalize() if move["do"] != "play" else "Card"
    return {"hand": 1, "frame": frame, "label": label, "text": text}
