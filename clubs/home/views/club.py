"""A club’s own page."""

from collections.abc import Hashable
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time

from django.db.models import Count, OuterRef, Q, QuerySet, Subquery
from django.http import HttpResponse
from django.shortcuts import render

from clubs.clubmates.clubroom import clubroom
from clubs.deals.offer import offer_to
from clubs.league.nights import night_on
from clubs.models import Club, Entry, Match, Night, Notice, Season
from clubs.nights import calendar
from clubs.nights.upcoming import Agenda
from clubs.results import permissions
from clubs.standings.remembering import Remembered
from clubs.standings.rows import Standings, shown_standings
from clubs.web.access import Audience, ClubRequest, open_to

LATEST_RESULTS = 6
# Any further seasons are only named. The reader's own come first.
MOST_GLANCES = 4
LEADERS = 6


@dataclass(frozen=True)
class Glance:
    season: Season
    table: Standings
    is_cut: bool
    divisions: int
    mine: set[int]
    next_night: Night | None

    @property
    def next_at(self) -> datetime:
        return self.next_night.starts_at if self.next_night else datetime.max.replace(tzinfo=UTC)


@open_to(Audience.ORGANISERS)
def help_for_organisers(request: ClubRequest) -> HttpResponse:
    return render(request, "clubs/home/help.html")


@open_to(Audience.FOLLOWERS)
def club(request: ClubRequest) -> HttpResponse:
    seasons = Season.objects.filter(league__club=request.club)
    revisions = tuple(seasons.values_list("pk", "revision"))
    running = seasons.filter(closed_at=None).select_related("league")
    own = Agenda(request.player).entries if request.player else []
    entered = {entry.season_id for entry in own}
    ordered = sorted(running.prefetch_related("divisions"), key=lambda one: one.pk not in entered)
    for season in ordered:
        season.league.club = request.club
    events = [season for season in ordered if season.is_event]
    ordered = [season for season in ordered if not season.is_event]
    glances = [_glance(season, own) for season in ordered[:MOST_GLANCES]]
    names = {
        "events": events,
        "deals": request.player and offer_to(request.player),
        "notices": _notices(request.club) if request.player else [],
        "asking": request.player
        and request.player.organises
        and request.club.join_requests.count(),
        "running": sorted(glances, key=lambda one: (one.season.pk not in entered, one.next_at)),
        "also_running": ordered[MOST_GLANCES:],
        "has_seasons": bool(revisions),
        "room": request.player and clubroom(request.player),
        "latest": _latest_results(revisions, request.club, request.club.today),
        "waiting": request.player and permissions.waiting_for(request.player),
        **request.club.players.aggregate(
            players=Count("pk", filter=Q(left_at=None)), signed_in=Count("user")
        ),
        "teams": request.club.teams.count(),
    }
    return render(request, "clubs/home/club.html", names)


def _notices(club: Club) -> QuerySet[Notice]:
    """Those that are pinned, and the newest."""
    newest = club.notices.order_by("-pk").values("pk")[:1]
    return club.notices.filter(Q(is_pinned=True) | Q(pk__in=newest)).select_related("by")


def _glance(season: Season, own: list[Entry]) -> Glance:
    """The leaders of the reader's division, or else of the top one, and the reader's own row."""
    divisions = season.divisions.all()
    played_in, mine = {entry.division_id for entry in own}, {entry.pk for entry in own}
    [table] = shown_standings(season, min(divisions, key=lambda one: one.pk not in played_in))
    rows = table.rows[:LEADERS] + [row for row in table.rows[LEADERS:] if row.entry.pk in mine]
    is_cut, next_night = len(rows) < len(table.rows), calendar.next_night(season)
    return Glance(season, replace(table, rows=rows), is_cut, len(divisions), mine, next_night)


@Remembered
def _latest_results(_revisions: Hashable, club: Club, today: date) -> list[Match]:
    played = Match.objects.filter(result__isnull=False).order_by("-starts_at", "-pk")
    # A withdrawal forfeits fixtures weeks ahead, which would head the list until then.
    was_played = Q(result__home_forfeited=False, result__away_forfeited=False)
    midnight = night_on(today + date.resolution, time.min, club.zone)
    played = played.filter(was_played | Q(starts_at__lt=midnight))
    # They must be in the seasons last played in, which saves sorting all of the club's history.
    last = Subquery(played.filter(season=OuterRef("pk")).values("starts_at")[:1])
    seasons = Season.objects.filter(league__club=club).order_by(last.desc(nulls_last=True), "-pk")
    lately = list(seasons.values_list("pk", flat=True)[:LATEST_RESULTS])
    latest = played.filter(season__in=lately).values("pk")[:LATEST_RESULTS]
    return list(Match.objects.filter(pk__in=latest).order_by("-starts_at", "-pk").for_listing())
