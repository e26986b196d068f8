from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect

from clubs.nights import line_ups
from clubs.nights.forms.line_ups import LineUpForm
from clubs.web.access import Audience, MemberRequest, open_to
from clubs.web.finding import match_or_404, night_or_404
from clubs.web.form_pages import ask, posted


@open_to(Audience.MEMBERS)
def choose(request: MemberRequest, pk: int, side: int) -> HttpResponse:
    match = match_or_404(request, pk)
    if side not in line_ups.SIDES or (team := match.sides[side]) is None:
        raise Http404
    if not line_ups.may_choose(team, request.player):
        raise PermissionDenied(f"Only an organiser or one of {team} can choose their line-up.")
    form = LineUpForm(match, side, posted(request))
    return ask(
        request,
        form,
        lambda: line_ups.choose_side(match, side, form.players),
        title=f"Who plays for {team}?",
        season=match.season,
        lead=f"For {match} only. The team has the result, and whoever plays has the statistics.",
        submit="Save the line-up",
        done="The line-up is saved.",
        onward=match.get_absolute_url(),
    )


@open_to(Audience.MEMBERS)
def cover(request: MemberRequest, pk: int, entry: int) -> HttpResponse:
    night = night_or_404(request, pk)
    team = get_object_or_404(night.season.entries, pk=entry, team__isnull=False)
    if not line_ups.may_choose(team, request.player):
        raise PermissionDenied(f"Only an organiser or one of {team} can choose their line-up.")
    to_play = night.season.matches.filter(round__night=night).involving(team).unstarted()
    matches = list(to_play.order_by("round__number"))
    if not matches:
        return redirect(night)
    form = LineUpForm(matches[0], matches[0].sides.index(team), posted(request))

    def choose_for_the_night() -> None:
        for match in line_ups.cover(night, team, form.players):
            messages.warning(request, f"{match} is as it was: one of them has another match then.")

    return ask(
        request,
        form,
        choose_for_the_night,
        title=f"Who plays for {team}?",
        season=night.season,
        lead=f"For the rest of {night}. The team has the results, and whoever plays has the "
        "statistics.",
        submit="Save the line-up",
        done="The line-up is saved.",
        onward=night.get_absolute_url(),
    )
