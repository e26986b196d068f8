"""The scorekeeper: a phone on the table, hand by hand."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.views.decorators.http import require_POST

from clubs.games.catalogue import stationery_for
from clubs.games.forms import HandForm
from clubs.models import Match
from clubs.models.results import reckoner_for
from clubs.models.sides import side_names
from clubs.refusal import Refused
from clubs.results import scorecards
from clubs.results.views.entering import tell, turn_away
from clubs.results.views.scoreboards import sheet
from clubs.web.access import Audience, MemberRequest, open_to
from clubs.web.as_shown import AsShown
from clubs.web.facts import facts_of
from clubs.web.finding import address, match_or_404
from clubs.web.form_pages import act, attempt
from clubs.web.polling import reload_unless_current

SIDES = {"0": 0, "1": 1}


@open_to(Audience.MEMBERS)
def scorecard(request: MemberRequest, pk: int) -> HttpResponse:
    match = match_or_404(request, pk)
    kept = getattr(match, "scorecard", None)
    if request.htmx:
        return reload_unless_current(request, _as_it_is(match))
    if turned_away := turn_away(request, match):
        return turned_away
    if kept is None:
        return redirect(match) if hasattr(match, "result") else _start(request, match)
    forms = [
        form(
            request.POST if request.POST.get("kind") == form.kind else None, match, prefix=form.kind
        )
        for form in stationery_for(match.season).hand_forms
    ]
    if request.POST and _add_hand(request, match, forms):
        return _back(request, match)
    card = kept.reckon()
    page = {
        "match": match,
        "card": card,
        "as_it_is": _as_it_is(match),
        "forms": forms,
        "can_concede": match.season.league.game.concede is not None,
        # A refused form must not be sent again as the hand after the one that it was meant for.
        "stamp": request.POST.get("stamp", kept.stamp),
        "sheet": sheet(request, match, list(match.appearances.all()), card.scores, card),
        "outlook": card.ending and reckoner_for(match).describe(card.ending, side_names(match)),
    }
    return TemplateResponse(request, "clubs/results/scorecard.html", page)


@open_to(Audience.MEMBERS)
@require_POST
def undo(request: MemberRequest, pk: int) -> HttpResponse:
    match, stamp = match_or_404(request, pk), request.POST.get("stamp", "")
    return act(
        request,
        lambda: scorecards.undo_hand(match, by=request.player, stamp=stamp),
        onward=address(request, "scorecard", pk),
        done=f"The last {reckoner_for(match).hand} is undone.",
    )


@open_to(Audience.MEMBERS)
@require_POST
def finish(request: MemberRequest, pk: int) -> HttpResponse:
    match, stamp = match_or_404(request, pk), request.POST.get("stamp", "")
    side = SIDES.get(request.POST.get("conceded_by", ""))
    return act(
        request,
        lambda: tell(
            request, scorecards.finish_card(match, by=request.player, stamp=stamp, conceded_by=side)
        ),
        onward=address(request, "scorecard", pk),
    )


@open_to(Audience.MEMBERS)
@require_POST
def discard(request: MemberRequest, pk: int) -> HttpResponse:
    match = match_or_404(request, pk)

    def throw_away() -> str:
        scorecards.discard_card(match, by=request.player, stamp=request.POST.get("stamp", ""))
        return match.get_absolute_url()

    onward = address(request, "scorecard", pk)
    return act(request, throw_away, onward=onward, done="The scorecard is thrown away.")


def _start(request: MemberRequest, match: Match) -> HttpResponse:
    data = request.POST if request.POST.get("kind") == "start" else None
    form = stationery_for(match.season).start_form(data, match)
    shown = AsShown(form, facts_of(match))

    def start() -> HttpResponse:
        scorecards.start_card(match, by=request.player, **form.arguments)
        return _back(request, match)

    if shown.check() and (started := attempt(form, start)):
        return started
    page = {"match": match, "form": form, "as_shown": shown, "hand": reckoner_for(match).hand}
    return TemplateResponse(request, "clubs/results/scorecard_start.html", page)


def _add_hand(request: MemberRequest, match: Match, forms: list[HandForm]) -> bool:
    """Returns False if there is a form to show again, with what was wrong in it."""
    form = next((form for form in forms if form.is_bound), None)
    if form is None:
        # Another phone started the card first.
        return True
    if form.is_valid():
        try:
            stamp = request.POST.get("stamp", "")
            scorecards.add_hand(match, form.outcome, by=request.player, stamp=stamp)
        except scorecards.Overtaken as refusal:
            messages.warning(request, str(refusal))
        except Refused as refusal:
            form.add_error(None, str(refusal))
    return not form.errors


def _back(request: MemberRequest, match: Match) -> HttpResponse:
    return redirect("clubs:scorecard", request.club.slug, match.pk)


def _as_it_is(match: Match) -> str:
    """Changes with the card, and when a result is given in some other way."""
    stamp = match.scorecard.stamp if hasattr(match, "scorecard") else ""
    return f"{stamp}.{match.result.totals.fingerprint}" if hasattr(match, "result") else stamp
