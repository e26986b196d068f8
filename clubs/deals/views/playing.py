"""The table at which a member plays a deal. It is sent their seat's view, and nothing more."""

from collections.abc import Sequence
from http import HTTPStatus

import msgspec
from django.http import HttpResponse, JsonResponse
from django.middleware.csrf import get_token
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from clubs.deals import playing
from clubs.models import DailyDeal, DealLine
from clubs.models.deals import DEALS_A_DAY
from clubs.refusal import Refused
from clubs.web.access import Audience, MemberRequest, open_to
from clubs.web.finding import address
from clubs.web.form_pages import act, confirm
from games.bots.catalogue import BOT_NAMES
from games.bots.loo import solo
from games.engine.loo.game import LOO
from games.engine.match import Json
from games.live.pace import Pace
from games.options import TableOptions
from games.replay import hands


class Asked(msgspec.Struct):
    # How many moves the sender has seen.
    moment: int
    move: dict[str, object]


@open_to(Audience.MEMBERS, is_slow=True)
@require_POST
def take_up(request: MemberRequest) -> HttpResponse:
    return act(
        request,
        lambda: address(request, "deal_table", playing.take_up(request.player).deal_id),
        onward=address(request, "deals"),
    )


@open_to(Audience.MEMBERS)
@never_cache
def table(request: MemberRequest, pk: int) -> HttpResponse:
    deal = get_object_or_404(request.club.daily_deals, pk=pk)
    attempt = playing.attempt_at(deal, request.player)
    if attempt is None or attempt.is_finished or deal.closes_at <= timezone.now():
        return redirect(deal)
    line = attempt.line
    config = board_config(deal) | {
        "move_url": address(request, "deal_move", pk),
        "aside": "Deals of the day",
        "csrf_token": get_token(request),
        "seat": solo.SEAT,
        "name": str(request.player),
        "face": request.player.face,
        "bot_names": BOT_NAMES[: solo.SEATS],
        "back_url": address(request, "deals"),
        "back_label": "Leave it for later",
        "result_url": deal.get_absolute_url(),
        "rules_url": reverse("games:rules", args=[LOO.key]),
        "house_rules": LOO.describe_rules(solo.RULES),
        "gesture_ms": Pace.of(LOO, TableOptions()).gesture_ms,
        # A deal that is taken up again is not acted out from its start.
        "steps": _steps(line, len(line.moves) if line.choices else 0),
    }
    return render(request, "clubs/deals/table.html", {"config": config})


@open_to(Audience.MEMBERS, is_slow=True)
@require_POST
def move(request: MemberRequest, pk: int) -> HttpResponse:
    """Answers with all that has happened since the sender's moment, so it is safe to send twice."""
    deal = get_object_or_404(request.club.daily_deals, pk=pk)
    attempt = playing.attempt_at(deal, request.player)
    try:
        if attempt is None:
            raise Refused("You have not begun this deal.")
        if request.content_type != "application/json":
            raise Refused("A move must be sent as JSON.")
        asked = msgspec.json.decode(request.body, type=Asked)
        attempt = playing.choose(attempt, asked.moment, asked.move)
    except (Refused, msgspec.DecodeError, RecursionError) as refusal:
        return JsonResponse({"reason": str(refusal)}, status=HTTPStatus.BAD_REQUEST)
    return JsonResponse({"steps": _steps(attempt.line, asked.moment)})


@open_to(Audience.ORGANISERS)
def switch(request: MemberRequest) -> HttpResponse:
    is_on = not request.club.has_daily_deals
    word = "on" if is_on else "off"
    return confirm(
        request,
        lambda: playing.switch(request.club, is_on=is_on),
        title=f"Turn the deals of the day {word}?",
        lead="Each day, members can play the same five deals of Loo alone, and compare their "
        "results. It needs no organiser, and does not touch ratings.",
        consequences=[
            "The club’s page will offer them to every member."
            if is_on
            else "Nobody can play them, or finish one that they have begun.",
            "Past results and the roll of honour are kept.",
        ],
        submit=f"Turn them {word}",
        done=f"The deals of the day are {word}.",
        onward=address(request, "settings"),
    )


def board_config(deal: DailyDeal) -> dict[str, object]:
    """What the table and the replay both tell their scripts."""
    return {
        "game": LOO.key,
        "size": solo.SEATS,
        "teams": None,
        "team_names": [],
        "title": f"Deal {deal.number} of {DEALS_A_DAY}",
    }


def _steps(line: DealLine, after: int) -> Sequence[Json]:
    (steps,) = hands(line.record)
    return [
        {
            "moment": moment,
            "move": LOO.announce(step.move),
            "view": step.after.public_view(),
            "you": step.after.seat_view(solo.SEAT),
        }
        for moment, step in enumerate(steps, start=1)
        if moment > after
    ]
