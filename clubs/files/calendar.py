"""Writing iCalendar feeds."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

import icalendar

EVENING = timedelta(hours=2)
REFRESH = timedelta(hours=6)


@dataclass(frozen=True)
class Event:
    # The same for as long as the match or night exists, so that a postponed one moves.
    uid: str
    # Goes up when it may have changed: some calendars ignore a change without that.
    revision: int
    starts_at: datetime
    title: str
    details: str
    url: str
    where: str = ""
    is_cancelled: bool = False


def to_ical(name: str, events: Sequence[Event], zone: ZoneInfo, now: datetime) -> bytes:
    calendar = icalendar.Calendar()
    calendar.add("prodid", "-//Clubnight//Fixtures//EN")
    calendar.add("version", "2.0")
    calendar.add("name", name)
    calendar.add("x-wr-calname", name)
    calendar.add("x-wr-timezone", zone.key)
    calendar.add("refresh-interval", REFRESH, parameters={"value": "DURATION"})
    for event in events:
        start = event.starts_at.astimezone(zone)
        entry = icalendar.Event()
        entry.add("uid", event.uid)
        entry.add("sequence", event.revision)
        entry.add("dtstamp", now)
        entry.add("dtstart", start)
        entry.add("dtend", start + EVENING)
        entry.add("summary", event.title)
        entry.add("description", event.details)
        entry.add("url", event.url)
        if event.where:
            entry.add("location", event.where)
        if event.is_cancelled:
            entry.add("status", "CANCELLED")
        calendar.add_component(entry)
    years = [now.year, *(event.starts_at.year for event in events)]
    calendar.add_missing_timezones(date(min(years) - 1, 1, 1), date(max(years) + 2, 1, 1))
    written: bytes = calendar.to_ical()
    return written
