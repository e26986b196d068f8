"""Raising an alert, and withdrawing one. Call these within the change that is their cause."""

from collections.abc import Iterable
from datetime import datetime

from django.utils import timezone

from clubs.alerts import by_mail, by_push, outbox, timing
from clubs.alerts.choices import ways_for
from clubs.alerts.devices import signed_in_devices
from clubs.alerts.wording import Text, stored
from clubs.jobs.queue import add_job
from clubs.models import Alert, Player, Season
from clubs.models.alerts import Kind, Way
from games.workers import Crew

SENDERS = {Way.PUSH: (by_push.send_due, Crew.PUSH), Way.MAIL: (by_mail.send_next, Crew.MAIL)}


def alert(
    players: Iterable[Player],
    kind: Kind,
    *,
    key: str,
    text: Text,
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
    named = Player.objects.current().filter(pk__in=[player.pk for player in players])
    untold = named.exclude(user=None, email="").exclude(alerts__occasion=key)
    ways = ways_for(kind, list(untold.select_related("user").order_by("pk")))
    with_devices = {one.user_id for one in signed_in_devices(player.user_id for player in ways)}
    now, raised = timezone.now(), []
    for player, way in ways.items():
        new = Alert(
            player=player,
            kind=kind,
            occasion=key,
            parts=stored(text),
            path=url,
            season=season,
            is_urgent=urgent,
            stale_at=stale_at,
        )
        if way == Way.PUSH and player.user_id in with_devices:
            new.way, new.due_at = Way.PUSH, now
        elif way in (Way.PUSH, Way.MAIL) and by_mail.takes_mail(player):
            new.way, new.due_at = Way.MAIL, now + timing.pause_before_mail(new)
        if way != Way.OFF:
            raised.append(new)
    # Reminders are raised without the club's lock, perhaps by two processes at once.
    Alert.objects.bulk_create(raised, ignore_conflicts=True)
    if any(one.due_at == now for one in raised):
        send_what_is_due()
    return [one.player for one in raised]


def withdraw(key: str, players: Iterable[Player] | None = None) -> None:
    """It no longer holds, for these players or for anyone: it is neither shown nor sent."""
    raised = Alert.objects.filter(occasion=key)
    (raised if players is None else raised.filter(player__in=players)).delete()


def reword(key: str, text: Text) -> None:
    """For those who have yet to read it. Nobody is told again."""
    Alert.objects.filter(occasion=key).update(parts=stored(text))


def send_what_is_due() -> None:
    for way, (work, crew) in SENDERS.items():
        if outbox.due(way).exists():
            add_job(work, crew=crew)
