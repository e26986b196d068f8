"""Late entries, withdrawals, divisions and deductions."""

from typing import Any

from django.forms import Form
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, render

from clubs.formats.format import Timing
from clubs.models import Deduction, Entry, Season
from clubs.refusal import Refused
from clubs.seasons import deductions, entries
from clubs.seasons.forms.entries import (
    DeductionForm,
    DivisionsForm,
    LateEntryForm,
    SeedsForm,
    WithdrawalForm,
)
from clubs.seasons.seeds import reseed
from clubs.web.access import Audience, MemberRequest, open_to
from clubs.web.finding import address, season_or_404
from clubs.web.form_pages import ask, confirm, posted


@open_to(Audience.ORGANISERS)
def late_entry(request: MemberRequest, pk: int) -> HttpResponse:
    """The team is chosen in the address, so that its fixtures can be seen before they are made."""
    season = season_or_404(request, pk)
    if not season.format.has_teams:
        raise Http404
    choice = LateEntryForm(season, request.GET or None)
    if choice.is_valid():
        division, team = choice.cleaned_data["division"], choice.cleaned_data["team"]
        if season.format.timing is not Timing.FIXTURES:
            return confirm(
                request,
                lambda: entries.enter_late(division, team),
                title=f"Enter {team}",
                consequences=[
                    "The bracket is drawn again, with them as the last seeds."
                    if season.format.is_bracket
                    else "They start on no points, and are paired from the next round."
                ],
                submit="Enter the team",
                done=f"{team} are entered.",
                **_page(request, season),
            )
        try:
            plan = entries.plan_late_entry(division)
        except Refused as refusal:
            choice.add_error(None, str(refusal))
        else:
            return confirm(
                request,
                lambda: entries.enter_late(division, team),
                template="clubs/seasons/entry_preview.html",
                title=f"Enter {team}",
                plan=plan,
                submit="Enter the team",
                done=f"{team} are entered, and have their fixtures.",
                **_page(request, season),
            )
    page = {
        "title": "Enter a team late",
        "season": season,
        "is_query": True,
        "submit": "See its fixtures" if season.format.timing is Timing.FIXTURES else "Go on",
        "cancel": address(request, "season_manage", pk),
    }
    return render(request, "clubs/seasons/late_entry.html", {"form": choice, **page})


@open_to(Audience.ORGANISERS)
def withdraw(request: MemberRequest, pk: int) -> HttpResponse:
    entry = _entry_or_404(request, pk)
    page = _page(request, entry.season)
    kind, has_begun = entry.season.format, entries.has_begun(entry.division)
    if kind.timing is Timing.FIXTURES and has_begun:
        form: Form = WithdrawalForm(posted(request))
        page["template"] = "clubs/seasons/withdrawal.html"
        page["tables"] = entries.tables_after_withdrawal(entry)
        page["to_play"] = entries.unplayed(entry).count()
        page["facts"] = [f"{match} is still to be played." for match in entries.unplayed(entry)]
    else:
        form = Form(posted(request))
        if not kind.has_teams:
            fate = "They leave the standings. Their tables still count for everyone else."
        elif kind.has_fixtures and not has_begun:
            fate = (
                "Nothing has been played, so their division’s fixtures are drawn again "
                "without them."
            )
        else:
            fate = "They keep their results, forfeit any match that is drawn, and get no more."
        page["consequences"] = [fate, "You can reinstate them later."]
    return ask(
        request,
        form,
        lambda: entries.withdraw(
            entry, annul=form.cleaned_data.get("results") != "forfeit", by=request.player
        ),
        title=f"Withdraw {entry}",
        entry=entry,
        submit="Withdraw them",
        danger=True,
        done=f"You have withdrawn {entry}.",
        **page,
    )


@open_to(Audience.ORGANISERS)
def reinstate(request: MemberRequest, pk: int) -> HttpResponse:
    entry = _entry_or_404(request, pk)
    consequences = ["They are back in the standings, and what they played counts."]
    if entry.season.format.has_teams:
        consequences.append("Any forfeits from their withdrawal are struck out.")
    if entry.season.format.timing is Timing.FIXTURES:
        consequences.append("The matches that they lack are fitted in, on extra nights if need be.")
    return confirm(
        request,
        lambda: entries.reinstate(entry, by=request.player),
        title=f"Reinstate {entry}",
        consequences=consequences,
        submit="Reinstate them",
        done=f"You have reinstated {entry}.",
        **_page(request, entry.season),
    )


@open_to(Audience.ORGANISERS)
def divisions(request: MemberRequest, pk: int) -> HttpResponse:
    season = season_or_404(request, pk)
    form = DivisionsForm(season, posted(request))
    return ask(
        request,
        form,
        lambda: entries.move_entries(season, form.places),
        title="Divisions",
        lead="A division that changes has its fixtures drawn again, so it must not have begun."
        if season.format.has_fixtures
        else "Players take their results with them.",
        submit="Save the divisions",
        done="The divisions are saved.",
        **_page(request, season),
    )


@open_to(Audience.ORGANISERS)
def deduct(request: MemberRequest, pk: int) -> HttpResponse:
    season = season_or_404(request, pk)
    form = DeductionForm(season, posted(request))
    return ask(
        request,
        form,
        lambda: deductions.deduct(**form.cleaned_data, by=request.player),
        title="Deduct points",
        lead="They come off the score in the standings. It goes in the log, and you can cancel it.",
        submit="Deduct the points",
        done="The points are deducted.",
        **_page(request, season),
    )


@open_to(Audience.ORGANISERS)
def cancel_deduction(request: MemberRequest, pk: int) -> HttpResponse:
    deduction = get_object_or_404(Deduction, pk=pk, entry__season__league__club=request.club)
    return confirm(
        request,
        lambda: deductions.cancel_deduction(deduction, by=request.player),
        title="Cancel a deduction",
        consequences=[f"The deduction of {deduction} is cancelled, and the log says so."],
        submit="Give the points back",
        done="The points are given back.",
        **_page(request, deduction.entry.season),
    )


@open_to(Audience.ORGANISERS)
def seeds(request: MemberRequest, pk: int) -> HttpResponse:
    season = season_or_404(request, pk)
    if not season.format.is_bracket:
        raise Http404
    form = SeedsForm(season, posted(request))
    return ask(
        request,
        form,
        lambda: reseed(season, form.order),
        title="The seeds",
        season=season,
        lead="The best seeds have any byes, and meet as late as can be.",
        submit="Draw the bracket",
        done="The bracket is drawn.",
        onward=season.front_page() if season.is_event else address(request, "playoffs", pk),
    )


def _entry_or_404(request: MemberRequest, pk: int) -> Entry:
    return get_object_or_404(Entry, pk=pk, season__league__club=request.club)


def _page(request: MemberRequest, season: Season) -> dict[str, Any]:
    return {"season": season, "onward": address(request, "season_manage", season.pk)}
