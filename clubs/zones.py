"""Whose clock a time is told by."""

from datetime import datetime, timedelta, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from django.http import HttpRequest
from django.utils import timezone
from django.utils.dateformat import format as format_date

from clubs.models import Player, Season

# Set by static/clubs/js/visit.js.
COOKIE = "zone"
IN_FULL = r"l j F \a\t H:i"
SEASONS_APART = [timedelta(weeks=weeks) for weeks in (0, 13, 26, 39)]

_zone_keys = cache(available_timezones)


def known_zone(key: str) -> ZoneInfo | None:
    return ZoneInfo(key) if key and key in _zone_keys() else None


def zone_of(player: Player, season: Season | None = None) -> ZoneInfo:
    """Where they were last seen, or else the club's. It reads `player.user` and `player.club`."""
    if player.user is None or (season and season.is_in_the_room):
        return player.club.zone
    return known_zone(player.user.time_zone) or player.club.zone


def viewers_zone(request: HttpRequest | None, season: Season | None = None) -> tzinfo:
    """Their browser's, or where they were last seen, or else the current zone: the club's."""
    own = None
    if request and not (season and season.is_in_the_room):
        own = browsers_zone(request) or known_zone(getattr(request.user, "time_zone", ""))
    return own or timezone.get_current_timezone()


def browsers_zone(request: HttpRequest) -> ZoneInfo | None:
    return known_zone(request.COOKIES.get(COOKIE, ""))


def time_for(
    player: Player, moment: datetime, season: Season | None = None, pattern: str = IN_FULL
) -> str:
    """For a message to one player, such as "Tuesday 5 January at 11:30 Los Angeles time"."""
    return told_in(zone_of(player, season), moment, player.club.zone, pattern)


def told_in(zone: tzinfo, moment: datetime, clubs: tzinfo, pattern: str = IN_FULL) -> str:
    """An hour names its zone, unless that keeps the club's time."""
    words = format_date(moment.astimezone(zone), pattern)
    is_plain = "H" not in pattern or keep_one_time(zone, clubs, moment)
    return words if is_plain else f"{words} {zone_name(zone, moment)}"


def keep_one_time(one: tzinfo, other: tzinfo, moment: datetime) -> bool:
    """All the year round, as Dublin and London do, or Asia/Calcutta and Asia/Kolkata."""
    return one is other or all(
        then.astimezone(one).utcoffset() == then.astimezone(other).utcoffset()
        for then in (moment + step for step in SEASONS_APART)
    )


def zone_name(zone: tzinfo, moment: datetime) -> str:
    """By its city, since few know the abbreviations, and IST alone means three things."""
    region, _, city = str(zone).rpartition("/")
    if region in ("", "Etc"):
        # Not by its key: Etc/GMT+5 is five hours behind.
        return f"UTC{moment.astimezone(zone):%z}".removesuffix("+0000")
    return f"{city.replace('_', ' ')} time"
