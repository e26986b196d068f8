"""Calendars that members subscribe to: a fixture for each Loser match, and each Loo night."""

from datetime import datetime, timedelta

from django.db.models import Q, QuerySet

from clubs.files.calendar import Event, to_ical
from clubs.formats import FORMATS
from clubs.models import Entry, Feed, Match, Night, Player, Team
from clubs.nights.line_ups import players_on
from clubs.writes.services import service

HOW_FAR_BACK = timedelta(days=365)


@service
def feed_for(holder: Player, scope: str, team: Team | None = None) -> Feed:
    feeds = holder.feeds.filter(scope=scope, team=team)
    return feeds.first() or holder.feeds.create(scope=scope, team=team)


def calendar(feed: Feed, site: str, now: datetime) -> bytes:
    """`site` is the address to which each event's path is added."""
    club, since = feed.holder.club, now - HOW_FAR_BACK

    def event(thing: Match | Night, title: str, details: str) -> Event:
        uid = f"{thing._meta.model_name}-{thing.pk}-of-{club.slug}@clubnight"
        url = site + thing.get_absolute_url()
        return Event(uid, thing.season.revision, thing.starts_at, title, details, url)

    events = [
        *(event(match, _title(match), _details(match)) for match in _matches(feed, since)),
        *(event(one, one.season.league.name, str(one.season)) for one in _nights(feed, since)),
    ]
    return to_ical(str(feed), sorted(events, key=lambda e: e.starts_at), club.zone, now)


def _title(match: Match) -> str:
    return str(match) if match.season.league.game.teams else f"{match.season.league}: {match}"


def _details(match: Match) -> str:
    result = getattr(match, "result", None)
    return f"{match.season}. {result.summary}." if result else str(match.season)


def _matches(feed: Feed, since: datetime) -> list[Match]:
    """Fixtures, and any table of Loo that was postponed from its night."""
    is_fixture = Q(season__league__game_key__in=_games(with_fixtures=True))
    matches = Match.objects.filter(
        is_fixture | Q(postponed_from__isnull=False),
        season__league__club=feed.holder.club,
        starts_at__gte=since,
    ).exclude(Q(home__is_annulled=True) | Q(away__is_annulled=True))
    if feed.scope == Feed.Scope.CLUB:
        return list(matches.for_listing())
    if feed.scope == Feed.Scope.TEAM:
        return list(matches.filter(Q(home__team=feed.team) | Q(away__team=feed.team)).for_listing())
    teams = set(feed.holder.teams.values_list("pk", flat=True))
    own = Q(home__team__in=teams) | Q(away__team__in=teams) | Q(appearances__player=feed.holder)
    candidates = Match.objects.filter(pk__in=matches.filter(own).values("pk")).for_listing()
    return [match for match in candidates if _plays_in(match, feed.holder, teams)]


def _plays_in(match: Match, player: Player, teams: set[int]) -> bool:
    """Once a side's players are named, being on its roster is not enough."""
    seats = match.appearances.all()
    return any(seat.player_id == player.pk for seat in seats) or any(
        entry and entry.team_id in teams and not players_on(side, seats)
        for side, entry in enumerate(match.sides)
    )


def _nights(feed: Feed, since: datetime) -> QuerySet[Night]:
    nights = Night.objects.select_related("season__league__club").filter(
        season__league__club=feed.holder.club,
        season__league__game_key__in=_games(with_fixtures=False),
        starts_at__gte=since,
    )
    if feed.scope != Feed.Scope.PLAYER:
        return nights if feed.scope == Feed.Scope.CLUB else nights.none()
    answers = feed.holder.attendances.all()
    # Anyone may turn up to Loo, so a league that has seated nobody yet is everybody's.
    theirs = (
        Q(season__league__in=feed.holder.entries.values("season__league"))
        | ~Q(season__league__in=Entry.objects.filter(team=None).values("season__league"))
        | Q(pk__in=answers.filter(can_come=True).values("night"))
    )
    declined = answers.filter(can_come=False, is_present=False)
    return nights.filter(theirs).exclude(pk__in=declined.values("night"))


def _games(*, with_fixtures: bool) -> list[str]:
    return [key for key, format_ in FORMATS.items() if format_.has_fixtures == with_fixtures]
