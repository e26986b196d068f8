"""Calendars that members subscribe to: fixtures, and nights that are drawn on the night."""

from datetime import datetime, timedelta

from django.db.models import Q, QuerySet

from clubs.files.calendar import Event, to_ical
from clubs.models import Cancellation, Entry, Feed, Match, Night, Player, Season, Team
from clubs.models.sides import side_playing
from clubs.nights.calendar import cancellations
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
        night = thing if isinstance(thing, Night) else thing.round.night if thing.round else None
        details += f"\n{night.note}" if night and night.note else ""
        where = (night.venue if night else "") or thing.season.venue
        return Event(uid, thing.season.revision, thing.starts_at, title, details, url, where)

    def cancelled(off: Cancellation) -> Event:
        name = f"night-{off.night_id}" if off.night_id else f"cancellation-{off.pk}"
        season, uid = off.season, f"{name}-of-{club.slug}@clubnight"
        title, url = f"Cancelled: {season.league}", site + season.get_absolute_url()
        return Event(uid, season.revision, off.starts_at, title, off.reason, url, is_cancelled=True)

    events = [
        *(event(match, _title(match), _details(match)) for match in _matches(feed, since)),
        *(event(one, one.season.league.name, str(one.season)) for one in _nights(feed, since)),
        *map(cancelled, _cancellations(feed, since)),
    ]
    return to_ical(str(feed), sorted(events, key=lambda e: e.starts_at), club.zone, now)


def _title(match: Match) -> str:
    return str(match) if match.season.format.has_teams else f"{match.season.league}: {match}"


def _details(match: Match) -> str:
    result = getattr(match, "result", None)
    return f"{match.season}. {result.told}." if result else str(match.season)


def _matches(feed: Feed, since: datetime) -> list[Match]:
    """All that have a time of their own, and not just their night's."""
    own_time = ~Q(season__in=_drawn_each_round(feed)) | Q(postponed_from__isnull=False)
    matches = Match.objects.not_annulled().filter(
        own_time | Q(stage__isnull=False) | Q(is_arranged=True),
        season__league__club=feed.holder.club,
        starts_at__gte=since,
    )
    matches = matches.select_related("round__night")
    if feed.team:
        return list(matches.of_teams([feed.team]).for_listing())
    if feed.scope == Feed.Scope.CLUB:
        return list(matches.for_listing())
    seated = matches.filter(pk__in=feed.holder.appearances.values("match"))
    candidates = seated | matches.of_teams(feed.holder.teams.all())
    return [
        one for one in candidates.for_listing().with_rosters() if side_playing(one, feed.holder)
    ]


def _nights(feed: Feed, since: datetime) -> QuerySet[Night]:
    nights = Night.objects.select_related("season__league__club").filter(
        season__in=_drawn_each_round(feed),
        starts_at__gte=since,
    )
    if feed.scope != Feed.Scope.PLAYER:
        return (
            nights
            if feed.scope == Feed.Scope.CLUB
            else nights.filter(season__entries__team=feed.team)
        )
    answers = feed.holder.attendances.all()
    own = Entry.objects.filter(player=feed.holder, season__is_event=False)
    entered = Entry.objects.filter(Q(player=feed.holder) | Q(team__players=feed.holder))
    # Anyone may turn up to be seated, so a league that has seated nobody yet is everybody's.
    theirs = (
        Q(season__league__in=own.values("season__league"))
        | Q(season__in=entered.values("season"))
        | ~Q(season__league__in=Entry.objects.values("season__league"))
        | Q(pk__in=answers.filter(can_come=True).values("night"))
    )
    declined = answers.filter(can_come=False, is_present=False)
    return nights.filter(theirs).exclude(pk__in=declined.values("night"))


def _drawn_each_round(feed: Feed) -> list[Season]:
    seasons = Season.objects.filter(league__club=feed.holder.club).select_related("league")
    return [season for season in seasons if season.format.is_drawn_each_round]


def _cancellations(feed: Feed, since: datetime) -> list[Cancellation]:
    seasons = Season.objects.filter(
        league__club=feed.holder.club, cancellations__starts_at__gte=since
    )
    if feed.team:
        seasons = seasons.filter(entries__team=feed.team)
    return [off for season in seasons.distinct() for off in cancellations(season)]
