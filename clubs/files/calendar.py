"""Writing iCalendar feeds."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import icalendar

EVENING = timedelta(hours=2)
REFRESH = timedelta(hours=6)
UNIVERSAL_TIME = """BEGIN:VTIMEZONE
TZID:UTC
BEGIN:STANDARD
DTSTART:19700101T000000
TZOFFSETFROM:+0000
TZOFFSETTO:+0000
END:STANDARD
END:VTIMEZONE
"""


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
    """Times are in UTC, which every calendar app reads alike. Nothing here recurs."""
    calendar = icalendar.Calendar()
    calendar.add("prodid", "-//Clubnight//Fixtures//EN")
    calendar.add("version", "2.0")
    calendar.add("name", name)
    calendar.add("x-wr-calname", name)
    calendar.add("x-wr-timezone", zone.key)
    calendar.add("refresh-interval", REFRESH, parameters={"value": "DURATION"})
    for event in events:
        start = event.starts_at.astimezone(UTC)
        entry = icalendar.Event()
        entry.add("uid", event.uid)
        entry.add("sequence", event.revision)
        entry.add("dtstamp", now.astimezone(UTC))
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
    if not events:
        # RFC 5545, section 3.6: a calendar must hold at least one component.
        calendar.add_component(icalendar.Timezone.from_ical(UNIVERSAL_TIME))
    written: bytes = calendar.to_ical()
    return written
