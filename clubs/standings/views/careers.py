"""A player's page, the like part of a team's, and the club's ratings."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Any

from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, render

from clubs.league.numerals import figure
from clubs.league.scores import RECKONERS
from clubs.models import Club, Ladder, Match, Player, PlayerRating, Team
from clubs.models.matches import fetch_seated_names
from clubs.models.members import PlayerQuerySet
from clubs.standings import careers
from clubs.standings.careers import Career, Outing
from clubs.standings.quick_json import QuickJson
from clubs.standings.views.rating_charts import rating_chart
from clubs.web.access import Audience, MemberRequest, open_to
from clubs.web.name_lists import name_options
from games.engine.catalogue import GAMES
from games.engine.loser.game import LOSER

MATCHES_PER_PAGE = 15
MOST_RIVALS = 8
RATINGS_PER_PAGE = 100


@dataclass(frozen=True)
class Line:
    """A match in a history."""

    match: Match
    verdict: str
    rating_change: str


@open_to(Audience.MEMBERS)
def player(request: MemberRequest, pk: int) -> HttpResponse:
    found = get_object_or_404(request.club.players, pk=pk)
    games = careers.shown_games(found)
    page: dict[str, Any] = {
        "player": found,
        "teams": found.teams.all(),
        "games": [game for game in GAMES.values() if game in games],
        "may_manage": request.player.manages(found) and not found.is_erased,
    }
    if games:
        game = next((game for game in games if game.key == request.GET.get("game")), games[0])
        ratings = _ratings_of(found.ratings.filter(ladder__game_key=game.key))
        page |= _career_page(
            request,
            careers.shown_career(found, game),
            request.club.players.all(),
            ratings,
            changes=ratings[0].changes() if ratings else {},
            own=request.player.pk,
        )
    return render(request, "clubs/standings/careers/player.html", page)


@open_to(Audience.MEMBERS)
def ratings(request: MemberRequest) -> HttpResponse:
    by_game = {one.game_key: one for one in Ladder.objects.filter(club=request.club)}
    ladders = [by_game[key] for key in GAMES if key in by_game]
    ladder = next((one for one in ladders if one.game_key == request.GET.get("game")), None)
    ladder = ladder or next(iter(ladders), None)
    rated = (
        PlayerRating.objects.filter(ladder=ladder, player__left_at=None)
        .select_related("player")
        .defer("history")
        .order_by("-shown", "player")
    )
    page = {
        "games": [GAMES[one.game_key] for one in ladders],
        "ladder": ladder,
        "page": Paginator(rated, RATINGS_PER_PAGE).get_page(request.GET.get("page")),
    }
    return render(request, "clubs/standings/careers/ratings.html", page)


def team_career_page(request: MemberRequest, team: Team) -> dict[str, Any]:
    """The context of clubs/standings/careers/team.html."""
    rated = _ratings_of(PlayerRating.objects.filter(player__teams=team, ladder__game_key=LOSER.key))
    career = careers.shown_career(team, LOSER)
    return {
        "team_rating": round(fmean(rating.shown for rating in rated)) if rated else None,
        **_career_page(request, career, request.club.teams.all(), rated, changes={}),
    }


def _ratings_of(ratings: QuerySet[PlayerRating]) -> list[PlayerRating]:
    ratings = ratings.select_related("ladder", "player").defer("history").order_by("player_id")
    found = list(ratings.annotate(steps=QuickJson("history")))
    for rating in found:
        rating.history = rating.steps
    return list(found)


def _career_page(
    request: MemberRequest,
    career: Career,
    others: QuerySet[Player] | QuerySet[Team],
    ratings: Sequence[PlayerRating],
    *,
    changes: Mapping[int, int],
    own: int | None = None,
) -> dict[str, Any]:
    """The context of career.html. `own` is the reader's id among the `others`."""
    opponents, partners = career.opponents, career.partners[:MOST_RIVALS]
    met = others.filter(pk__in=[record.other for record in opponents + partners])
    names = met.names() if isinstance(met, PlayerQuerySet) else dict(met.values_list("pk", "name"))
    against = next((pk for pk in names if str(pk) == request.GET.get("against")), None)
    outings = career.against(against) if against else career.outings
    page = Paginator(outings, MATCHES_PER_PAGE).get_page(request.GET.get("page"))
    listed = [r for n, r in enumerate(opponents) if n < MOST_RIVALS or r.other in (own, against)]
    return {
        "game": career.game,
        "figures": career.figures,
        "ratings": ratings,
        "chart": rating_chart(career.game, ratings),
        "opponents": [(names[record.other], record) for record in listed],
        "partners": [(names[record.other], record) for record in partners],
        "everyone_met": name_options(names) if len(opponents) > len(listed) else "",
        "own": own,
        "against": against,
        "against_name": names[against] if against else "",
        "page": page,
        "history": _history(request.club, career, list(page), changes),
    }


def _history(
    club: Club, career: Career, outings: list[Outing], changes: Mapping[int, int]
) -> list[Line]:
    wanted = Match.objects.select_related("season__league", "result").defer(
        "result__outcomes", "rules"
    )
    if career.game.teams:
        wanted = wanted.select_related("home__team", "away__team")
    matches = wanted.in_bulk([outing.match_id for outing in outings])
    for one in matches.values():
        one.season.league.club = club
    if by_seat := [match for match in matches.values() if not match.entry_ids]:
        fetch_seated_names(by_seat)
    verdict = RECKONERS[career.game.key].verdict
    return [
        Line(
            match,
            verdict(match.result.totals, outing.side) if outing.counts else "",
            figure(changes[match.pk], signed=True) if match.pk in changes else "",
        )
        for outing in outings
        if (match := matches.get(outing.match_id)) and hasattr(match, "result")
    ]
