"""What the hour is for each of a match's players."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime, tzinfo

from django.utils.dateformat import format as format_date

from clubs.models import Match, Player
from clubs.models.sides import players_of
from clubs.zones import zone_of
from games.engine.wording import listed

WAKING_HOURS = range(7, 23)


@dataclass(frozen=True)
class Hour:
    # Such as "Wednesday 06:30 for Ada and Bram".
    words: str
    is_at_night: bool


@dataclass(frozen=True)
class Choice:
    moment: datetime
    # Of those whose clocks differ from the reader's.
    hours: list[Hour]


def choices(match: Match, times: Iterable[datetime], reader: Player, zone: tzinfo) -> list[Choice]:
    """`zone` is the reader's."""
    playing = [player.pk for player in players_of(match)]
    rest = reader.club.players.filter(pk__in=playing).exclude(pk=reader.pk).select_related("user")
    zones = [(player, zone_of(player, match.season)) for player in rest]
    return [Choice(moment, _hours(moment, zones, zone)) for moment in times]


def _hours(moment: datetime, zones: Sequence[tuple[Player, tzinfo]], own: tzinfo) -> list[Hour]:
    names = defaultdict(list)
    for player, zone in zones:
        names[moment.astimezone(zone).replace(tzinfo=None)].append(str(player))
    names.pop(moment.astimezone(own).replace(tzinfo=None), None)
    return [
        Hour(f"{format_date(clock, 'l H:i')} for {listed(who)}", clock.hour not in WAKING_HOURS)
        for clock, who in sorted(names.items())
    ]
