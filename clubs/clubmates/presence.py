"""Who is here. No page writes as it is viewed: its script says so, every few minutes."""

from datetime import timedelta
from zoneinfo import ZoneInfo

from django.utils import timezone

from clubs.alerts import choices
from clubs.models import Player, User
from clubs.models.alerts import Kind, Way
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


def hears_calls(player: Player) -> bool:
    return choices.ways_of(player)[Kind.GAME_WANTED] != Way.OFF


@service
def choose(player: Player, *, is_shown: bool, is_told: bool) -> None:
    if is_shown != player.shows_presence:
        Player.objects.filter(pk=player.pk).update(shows_presence=is_shown)
    # One who is told already may have chosen how.
    if is_told != hears_calls(player):
        choices.choose(player, {Kind.GAME_WANTED: Way.PUSH if is_told else Way.OFF})
