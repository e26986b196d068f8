"""Entering a final score, and answering one that someone else has entered."""

from collections.abc import Callable

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.template.response import TemplateResponse
from django.views.decorators.http import require_POST

from clubs.games.catalogue import stationery_for
from clubs.games.forms import ScoreForm
from clubs.models import Match, Result
from clubs.refusal import Refused
from clubs.results import disputes, permissions, recording
from clubs.web.access import Audience, MemberRequest, open_to
from clubs.web.as_shown import AsShown
from clubs.web.facts import facts_of
from clubs.web.finding import match_or_404
from clubs.web.form_pages import act, attempt


@open_to(Audience.MEMBERS)
def enter(request: MemberRequest, pk: int) -> HttpResponse:
    """The quick form. Where there is a result already, it corrects or disputes it."""
    match = match_or_404(request, pk)
    if turned_away := turn_away(request, match):
        return turned_away
    result = getattr(match, "result", None)
    corrects = result is not None and permissions.may_correct(result, request.player)
    # A form that was opened before the result arrived still has not seen it.
    seen = result.score.fingerprint if result else ""
    seen = request.POST.get("seen", "") if request.POST else seen
    form = stationery_for(match.season).score_form(request.POST or None, match)
    if result is None or corrects:
        form.ask_who_played(request.club.players.current().names)
    if result and corrects:
        form.show(result.score)
    # A result that has arrived meanwhile is not among the facts: another score disputes it.
    shown = AsShown(form, facts_of(match))
    if shown.check() and (recorded := record(request, form, seen)):
        return tell(request, recorded)
    page = {"match": match, "result": result, "corrects": corrects, "form": form, "seen": seen}
    return TemplateResponse(request, "clubs/results/enter.html", page | {"as_shown": shown})


@open_to(Audience.MEMBERS)
@require_POST
def confirm(request: MemberRequest, pk: int) -> HttpResponse:
    match, seen = match_or_404(request, pk), request.POST.get("seen", "")
    return _answer(
        request, match, lambda: recording.confirm_result(match, by=request.player, seen=seen)
    )


@open_to(Audience.MEMBERS)
@require_POST
def deny(request: MemberRequest, pk: int) -> HttpResponse:
    match, seen = match_or_404(request, pk), request.POST.get("seen", "")
    return _answer(
        request, match, lambda: recording.deny_result(match, by=request.player, seen=seen)
    )


@open_to(Audience.ORGANISERS)
@require_POST
def settle(request: MemberRequest, pk: int) -> HttpResponse:
    match, chosen = match_or_404(request, pk), request.POST.get("chosen", "")
    return _answer(request, match, lambda: disputes.settle(match, by=request.player, chosen=chosen))


@open_to(Audience.MEMBERS)
def strike_out(request: MemberRequest, pk: int) -> HttpResponse:
    match = match_or_404(request, pk)
    if not hasattr(match, "result"):
        return redirect(match)
    if not permissions.may_correct(match.result, request.player):
        raise PermissionDenied("Only an organiser can strike out this result.")
    if not request.POST:
        return render(request, "clubs/results/strike_out.html", {"match": match})
    seen = request.POST.get("seen", "")
    return act(
        request,
        lambda: recording.strike_out_result(match, by=request.player, seen=seen),
        onward=match.get_absolute_url(),
        done="The result is struck out, and the match is to be played.",
    )


def turn_away(request: MemberRequest, match: Match) -> HttpResponse | None:
    """Back to the match, with the reason, if this player cannot give its result."""
    try:
        permissions.check_may_enter(match, request.player)
    except Refused as refusal:
        messages.error(request, str(refusal))
        return redirect(match)
    return None


def tell(request: MemberRequest, result: Result) -> HttpResponse:
    """Says what became of a result, and goes to its match or back to the night's page."""
    if result.status == Result.Status.DISPUTED:
        messages.warning(request, "There are different accounts of this match, so it is disputed.")
    elif result.awaits_opponent:
        messages.success(request, "Saved. It counts for now, and an opponent should confirm it.")
    else:
        messages.success(
            request, "Saved." if result.awaits_organiser else "The result is confirmed."
        )
    night = result.match.round and result.match.round.night
    return redirect(night if night and "for-the-night" in request.GET else result.match)


def _answer(request: MemberRequest, match: Match, answer: Callable[[], Result]) -> HttpResponse:
    return act(request, lambda: tell(request, answer()), onward=match.get_absolute_url())


def record(request: MemberRequest, form: ScoreForm, seen: str) -> Result | None:
    return attempt(
        form,
        lambda: recording.record_result(
            form.match,
            form.score,
            source=Result.Source.FORM,
            by=request.player,
            players=form.players,
            replacing=seen,
        ),
    )
