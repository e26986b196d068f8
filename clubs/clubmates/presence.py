"""Who is here. No page writes as it is viewed: its script says so, every few minutes."""

from datetime import timedelta
from zoneinfo import ZoneInfo

from django.utils import timezone

from clubs.models import Player, User
from clubs.models.members import Club, PlayerQuerySet
from clubs.models.users import BETWEEN_SIGHTINGS
from clubs.writes.services import service

# One sighting may come just too soon to be noted.
HERE_FOR = 2 * BETWEEN_SIGHTINGS + timedelta(minutes=1)


def note_sighting(user: User, zone: ZoneInfo | None) -> None:
    key = zone.key if zone else user.time_zone
    if key != user.time_zone or not user.was_just_seen:
        User.objects.filter(pk=user.pk).update(seen_at=timezone.now(), time_zone=key)


def who_is_here(club: Club) -> PlayerQuerySet:
    since = timezone.now() - HERE_FOR
    return club.players.current().filter(shows_presence=True, user__seen_at__gte=since)


@service
def show_presence(player: Player, *, is_shown: bool) -> None:
    Player.objects.filter(pk=player.pk).update(shows_presence=is_shown)
