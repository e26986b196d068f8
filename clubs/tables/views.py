"""The ways from a club's pages to a live table, and to a team's signal book."""

from django.core.exceptions import PermissionDenied
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from clubs.models import Team
from clubs.tables import opening
from clubs.web.access import Audience, MemberRequest, open_to
from clubs.web.finding import address, match_or_404
from clubs.web.form_pages import act, confirm
from games.views.books import book_config, serve_book


@open_to(Audience.MEMBERS)
@require_POST
def play_live(request: MemberRequest, pk: int) -> HttpResponse:
    match = match_or_404(request, pk)
    return act(
        request,
        lambda: opening.table_for(match, by=request.player).get_absolute_url(),
        onward=match.get_absolute_url(),
    )


@open_to(Audience.ORGANISERS)
def abandon(request: MemberRequest, pk: int) -> HttpResponse:
    match = match_or_404(request, pk)
    return confirm(
        request,
        lambda: opening.abandon(match, by=request.player),
        title=f"Abandon {match}?",
        lead="Play stops at once. The match counts for nothing until an organiser settles it.",
        submit="Abandon the match",
        danger=True,
        done="The match is abandoned.",
        onward=match.get_absolute_url(),
    )


@open_to(Audience.MEMBERS)
def team_signals(request: MemberRequest, pk: int) -> HttpResponse:
    team = _own_team(request, pk)
    config = book_config(request, address(request, "team_book", pk))
    return render(request, "clubs/tables/signals.html", {"team": team, "config": config})


@open_to(Audience.MEMBERS)
@never_cache
def team_book(request: MemberRequest, pk: int) -> HttpResponse:
    team = _own_team(request, pk)
    return serve_book(request, team.book_id, in_match=opening.is_playing_live(team))


def _own_team(request: MemberRequest, pk: int) -> Team:
    team = get_object_or_404(Team, pk=pk, club=request.club)
    if not team.players.contains(request.player):
        raise PermissionDenied("A team’s signals are for its own players alone.")
    return team
