"""A season's calendar, in the club's time zone."""

from collections import Counter
from datetime import date, datetime, time, timedelta

from django.db.models import Exists, Max, OuterRef, Q

from clubs.league.nights import night_on, weekly_nights
from clubs.models import Cancellation, Match, Night, Round, Season
from clubs.nights import attendance
from clubs.nights.announcing import announce
from clubs.nights.playing_order import keeping_order
from clubs.refusal import Refused
from clubs.standings.remembering import Remembered
from clubs.writes.guards import check_open
from clubs.writes.services import service


def skipped_dates(season: Season) -> set[date]:
    return {date.fromisoformat(day) for day in season.skipped_dates}


def start_of_today(season: Season, now: datetime) -> datetime:
    zone = season.league.club.zone
    return night_on(now.astimezone(zone).date(), time.min, zone)


def is_overdue(match: Match) -> bool:
    """Whether its day has gone by."""
    return match.starts_at < match.season.past_until


def next_night(season: Season) -> Night | None:
    """The first, from today, on which there is still something to play. For pages only."""
    past_until = season.past_until
    nights = _nights_to_play(season.revision, season)
    return next((night for night in nights if night.starts_at >= past_until), None)


@Remembered
def _nights_to_play(_revision: int, season: Season) -> list[Night]:
    to_play = Q(Exists(Match.objects.filter(round__night=OuterRef("pk"), result=None)))
    if season.format.is_drawn_each_round:
        # Its tables are drawn on the night, and there can always be another round.
        to_play |= Q(is_extra=False)
    return list(season.nights.filter(to_play, starts_at__gte=season.past_until))


def further_nights(
    season: Season, count: int, not_before: datetime | None = None
) -> list[datetime]:
    """When the next `count` nights would be, if the season ran on as it has so far."""
    zone = season.league.club.zone
    regular = season.nights.filter(is_extra=False) or season.nights.all()
    held = [night.starts_at.astimezone(zone) for night in regular]
    if not held:
        raise Refused("This season has no nights to follow on from. Add one first.")
    # A single night that was moved does not change the club's day or time.
    (weekday, at), _ = Counter((one.weekday(), one.time()) for one in held).most_common(1)[0]
    step = timedelta(weeks=season.weeks_apart)
    days_astray = (held[-1].weekday() - weekday + 3) % 7 - 3
    first = held[-1].date() - timedelta(days=days_astray) + step
    while not_before and night_on(first, at, zone) < not_before:
        first += step
    taken = {night.day for night in season.nights.all()}
    skip = skipped_dates(season) | taken
    return weekly_nights(first, at, zone, count, every=season.weeks_apart, skip=skip)


def night_at(season: Season, starts_at: datetime) -> Night:
    """The season's night on that date; an extra one is made if there is none."""
    found = _night_on_the_day(season, starts_at)
    return found or Night.objects.create(season=season, starts_at=starts_at, is_extra=True)


def add_round(night: Night) -> Round:
    last = night.rounds.aggregate(last=Max("number"))["last"] or 0
    return Round.objects.create(night=night, number=last + 1)


@service
def add_night(season: Season, starts_at: datetime) -> Night:
    check_open(season)
    if season.is_event or season.format.is_any_time:
        raise Refused(f"{season} has no weekly nights to add to.")
    _check_free(season, starts_at)
    night = Night.objects.create(season=season, starts_at=starts_at)
    for _ in range(season.rounds_per_night):
        add_round(night)
    return night


@service
def move_night(night: Night, starts_at: datetime, reason: str = "") -> None:
    """Gives the night and all its matches a new date or time."""
    check_open(night.season)
    _check_unplayed(night)
    _check_free(night.season, starts_at, but=night)
    if starts_at != night.starts_at:
        announce(night, [night.starts_at, " is moved to ", starts_at, "."], reason)
    with keeping_order(night.season):
        _set_time(night, starts_at)


def put_back_plan(night: Night) -> list[tuple[Night, datetime]]:
    """If this week is skipped: each night from it on, with the date that it would take."""
    later = list(night.season.nights.filter(is_extra=False, starts_at__gt=night.starts_at))
    dates = [*(one.starts_at for one in later), *further_nights(night.season, 1)]
    return list(zip([night, *later], dates, strict=True))


@service
def put_back(night: Night, reason: str = "") -> None:
    check_open(night.season)
    plan = put_back_plan(night)
    night.season.cancellations.create(starts_at=night.starts_at, reason=reason)
    announce(night, [night.starts_at, " is off, and the rest of the season is put back."], reason)
    for one, starts_at in plan:
        _check_unplayed(one)
        _set_time(one, starts_at)


@service
def cancel_night(night: Night, reason: str = "") -> None:
    """Takes out a night that has no fixtures, along with any seating."""
    check_open(night.season)
    _check_unplayed(night)
    matches = Match.objects.filter(round__night=night)
    if night.season.is_event:
        raise Refused("This is the event’s only night. Delete the event instead.")
    if (matches if night.season.format.has_fixtures else matches.filter(is_playoff=True)).exists():
        raise Refused("This night has fixtures. Move the night, or postpone them, instead.")
    announce(night, [night.starts_at, " is cancelled."], reason)
    matches.delete()
    night.season.cancellations.create(starts_at=night.starts_at, reason=reason, night_id=night.pk)
    attendance.take_register(night, [])
    night.delete()


@service
def describe_night(night: Night, *, venue: str, note: str) -> None:
    check_open(night.season)
    Night.objects.filter(pk=night.pk).update(venue=venue, note=note)


def cancellations(season: Season) -> list[Cancellation]:
    """But for any on a date that has since been given a night again."""
    found = list(season.cancellations.all())
    return [one for one in found if _night_on_the_day(season, one.starts_at) is None]


def _night_on_the_day(season: Season, moment: datetime) -> Night | None:
    midnight = start_of_today(season, moment)
    return season.nights.filter(
        starts_at__gte=midnight, starts_at__lt=midnight + timedelta(days=1)
    ).first()


def _check_free(season: Season, starts_at: datetime, but: Night | None = None) -> None:
    if _night_on_the_day(season, starts_at) not in (None, but):
        raise Refused("The season already has a night on that date. Choose another.")


def _check_unplayed(night: Night) -> None:
    if Match.objects.filter(round__night=night).started().exists():
        raise Refused(
            f"Play has begun on {night}, so that night stays as it is. "
            "You can still postpone its other matches one by one."
        )


def _set_time(night: Night, starts_at: datetime) -> None:
    zone = night.season.league.club.zone
    matches = Match.objects.filter(round__night=night)
    if starts_at.astimezone(zone).date() != night.day:
        # Whether someone can come was an answer about the old date.
        attendance.take_register(night, [])
        night.attendances.all().delete()
        # And a time was agreed within the old date's window.
        matches.update(is_arranged=False)
    night.starts_at = starts_at
    night.save(update_fields=["starts_at"])
    matches.filter(is_arranged=False).update(starts_at=starts_at)
