from collections.abc import Iterable

from django.db.models import F, QuerySet
from django.utils import timezone

from clubs.accounts import logins
from clubs.models import Appearance, Club, Link, Match, Player, Season, User
from clubs.refusal import Refused
from clubs.writes.scope import scope_of
from clubs.writes.services import changing, service
from games import books


@service
def add_players(
    club: Club, people: Iterable[tuple[str, str]], role: str = Player.Role.MEMBER
) -> list[Player]:
    """Adds a player for each name and email address."""
    return Player.objects.bulk_create(
        Player(club=club, name=name, email=email, role=role) for name, email in people
    )


@service
def change_player(player: Player, **details: object) -> None:
    if player.is_owner and details.get("role", player.role) != player.role:
        raise Refused("The owner stays the owner until the club is handed over.")
    if details.get("email", player.email) != player.email:
        # It went to an address that was not theirs, or no longer is.
        logins.revoke(player.links.exclude(mailed_at=None))
    Player.objects.filter(pk=player.pk).update(**details)
    player.refresh_from_db()


def note_change(club: Club) -> None:
    """Raises every season's revision, as a `service` does for itself."""
    Season.objects.filter(league__club=club).update(revision=F("revision") + 1)


@service
def change_login(player: Player, user: User | None) -> None:
    """The login that the player had before loses its signal books, and its calendars."""
    if player.user_id:
        for side in [*player.teams.all(), *player.partnerships.all()]:
            books.shut_out(side.book_id, player.user_id)
        player.feeds.all().delete()
    player.user = user
    player.save(update_fields=["user"])


def release_seats(appearances: QuerySet[Appearance]) -> None:
    """Hands each of these sides back to its team's roster, if its match has not started."""
    fixtures = Match.objects.unstarted().between_teams()
    for seat in appearances.filter(match__in=fixtures).select_related("match__season"):
        match = seat.match
        with changing(scope_of(match)):
            match.appearances.filter(
                seat__in=range(seat.seat % 2, 2 * match.season.team_size, 2)
            ).delete()


@service
def leave(player: Player) -> None:
    """The player keeps their results, and loses their teams, their role and their way in."""
    if player.is_owner:
        raise Refused("The owner cannot leave. Hand the club over first, or delete it.")
    logins.revoke(Link.objects.filter(player=player))
    user = player.user
    change_login(player, None)
    if user:
        logins.drop_if_unreachable(user)
    player.teams.clear()
    release_seats(player.appearances.all())
    player.left_at = player.left_at or timezone.now()
    if player.organises:
        player.role = Player.Role.MEMBER
    player.save(update_fields=["left_at", "role"])


@service
def take_back(player: Player) -> None:
    if player.is_erased:
        raise Refused("An erased player cannot come back. Add them afresh.")
    player.left_at, player.visiting_from = None, ""
    player.save(update_fields=["left_at", "visiting_from"])
