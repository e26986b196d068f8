"""Raising an alert, and withdrawing one. Call these within the change that is their cause."""

from collections.abc import Iterable, Sequence
from datetime import datetime

from clubs.alerts.choices import ways_for
from clubs.models import Alert, Player, Season
from clubs.models.alerts import Kind, Way


def alert(
    players: Iterable[Player],
    kind: Kind,
    *,
    key: str,
    text: str | Sequence[str | datetime],
    url: str,
    stale_at: datetime,
    urgent: bool = False,
    season: Season | None = None,
) -> list[Player]:
    """Tells each player who wants to hear, unless they have been told of `key`. Returns those told.

    `key` names the occasion across all clubs, as "table 12" does. `text` may be a list of words
    and moments, and each moment is worded in its reader's zone: the club's, if `season` is played
    in the room. It may be read on a locked phone, so neither it nor the path `url` holds a secret.
    Nothing is sent after `stale_at`, and only what is `urgent` is sent at night.
    """
    untold = Player.objects.current().filter(pk__in=[player.pk for player in players])
    ways = ways_for(kind, list(untold.exclude(alerts__occasion=key)))
    parts = [text] if isinstance(text, str) else text
    raised = [
        Alert(
            player=player,
            kind=kind,
            occasion=key,
            parts=[part if isinstance(part, str) else int(part.timestamp()) for part in parts],
            path=url,
            season=season,
            is_urgent=urgent,
            stale_at=stale_at,
        )
        for player, way in ways.items()
        if way != Way.OFF
    ]
    Alert.objects.bulk_create(raised)
    return [one.player for one in raised]


def withdraw(key: str, players: Iterable[Player] | None = None) -> None:
    """It no longer holds, for these players or for anyone: it is neither shown nor sent."""
    raised = Alert.objects.filter(occasion=key)
    (raised if players is None else raised.filter(player__in=players)).delete()
