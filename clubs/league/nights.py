"""When a club meets: the same time on the wall clock, whatever the clocks do."""

from collections.abc import Collection, Iterator
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from itertools import count as count_from
from itertools import islice

from clubs.league.errors import LeagueError


def weekly_nights(
    first: date,
    at: time,
    zone: tzinfo,
    count: int,
    *,
    every: int = 1,
    skip: Collection[date] = (),
) -> list[datetime]:
    """`count` nights, `every` weeks apart. A skipped date puts the rest of the season back."""
    if every < 1:
        raise LeagueError("Nights must be at least a week apart.")
    days = (day for day in _days(first, every) if day not in skip)
    return [night_on(day, at, zone) for day in islice(days, count)]


def night_on(day: date, at: time, zone: tzinfo) -> datetime:
    """A time that the clocks jump over moves forward with them; one that repeats is the first."""
    return datetime.combine(day, at, zone).astimezone(UTC).astimezone(zone)


def _days(first: date, every: int) -> Iterator[date]:
    return (first + timedelta(weeks=week) for week in count_from(step=every))
