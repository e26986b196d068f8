"""Reminders by mail, each sent once however often this is run."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db.models import QuerySet
from django.urls import reverse
from django.utils import timezone
from django.utils.dateformat import format as format_date

from clubs.models import Player, Reminder
from clubs.nights import upcoming
from clubs.notices import mail
from clubs.refusal import Refused
from clubs.results import permissions
from games.address import absolute_url


@dataclass(frozen=True)
class Item:
    occasion: str
    words: str
    path: str

    @property
    def url(self) -> str:
        return absolute_url(self.path)


def recipients() -> QuerySet[Player]:
    willing = Player.objects.current().filter(wants_reminders=True).select_related("club", "user")
    return willing.exclude(email="") | willing.filter(user__email__gt="")


def remind(player: Player, notice: timedelta) -> bool:
    """Sends one letter with whatever is new, if anything is. Raises `Refused` if it cannot."""
    with timezone.override(player.club.zone):
        items = list(_items(player, timezone.now(), notice))
    # Claimed first, so that two runs at once cannot both send it.
    claimed = {
        occasion
        for occasion in {item.occasion for item in items}
        if Reminder.objects.get_or_create(player=player, occasion=occasion)[1]
    }
    if not claimed:
        return False
    try:
        mail.send(
            player.email or (player.user.email if player.user else ""),
            f"A reminder from {player.club}",
            "reminder",
            player=player,
            items=[item for item in items if item.occasion in claimed],
            membership=absolute_url(reverse("clubs:membership", args=[player.club.slug])),
        )
    except Refused:
        player.reminders.filter(occasion__in=claimed).delete()
        raise
    return True


def _items(player: Player, now: datetime, notice: timedelta) -> Iterator[Item]:
    for one in upcoming.Agenda(player).engagements(now):
        if now <= one.starts_at <= now + notice and one.can_come is not False:
            when = format_date(timezone.localtime(one.starts_at), r"l j F \a\t H:i")
            # By time, so that a night is not news again when its tables are drawn.
            occasion = f"play {one.season.pk} {one.starts_at:%Y-%m-%dT%H:%M%z}"
            yield Item(
                occasion, f"{when}: {one.title} ({one.season.league}).{_about(one)}", one.url
            )
    waiting = permissions.waiting_for(player)
    for verb, results in (("confirm", waiting.to_confirm), ("settle", waiting.to_settle)):
        for result in results:
            occasion = f"{verb} {result.pk} {result.entered_at:%Y-%m-%dT%H:%M:%S}"
            words = f"Please {verb} this result: {result.summary}."
            yield Item(occasion, words, result.match.get_absolute_url())


def _about(engagement: upcoming.Engagement) -> str:
    where = engagement.where and f"At {engagement.where}."
    return "".join(
        f"\n{line}" for line in (where, engagement.night and engagement.night.note) if line
    )
