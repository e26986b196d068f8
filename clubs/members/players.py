from collections.abc import Iterable

from django.db.models import F, Q, QuerySet
from django.utils import timezone

from clubs.accounts import logins
from clubs.models import Appearance, Club, Link, Match, Player, Season, User
from clubs.models.alerts import Kind
from clubs.models.links import new_code, new_token
from clubs.refusal import Refused
from clubs.writes.scope import scope_of
from clubs.writes.services import changing, service
from games import books
from games.engine.wording import counted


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
        player.letters.all().delete()
    organised = player.organises
    Player.objects.filter(pk=player.pk).update(**details)
    player.refresh_from_db()
    follow_role(player, organised=organised)


def follow_role(player: Player, *, organised: bool) -> None:
    """A link is worth only what those who have seen it could do anyway."""
    if player.organises and not organised:
        logins.revoke(player.links.filter(purpose=Link.Purpose.PERSONAL))
    elif organised and not player.organises:
        player.alerts.filter(
            Q(kind=Kind.REQUEST_TO_JOIN) | Q(occasion__startswith="settle ")
        ).delete()
        # Changed and not revoked, so that a secretary can retire without signing everyone out.
        for link in player.links_seen.all():
            link.token, link.code, link.mailed_at = new_token(), new_code(), None
            link.save()
            link.seen_by.clear()


def links_ended(player: Player) -> list[str]:
    """What to say before an organiser stops being one."""
    seen = player.links_seen.count() if player.organises else 0
    ended = f"{counted(seen, 'sign-in link')} that {player} has seen, and any cards, stop working."
    return [f"{ended} Those who are signed in stay so."] if seen else []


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
    player.chosen_face = user.chosen_face if user else player.face
    player.user = user
    player.save(update_fields=["user", "chosen_face"])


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
    user, organised = player.user, player.organises
    change_login(player, None)
    if user:
        logins.drop_if_unreachable(user)
        player.former_user = user if user.pk else None
    player.teams.clear()
    release_seats(player.appearances.all())
    player.left_at = player.left_at or timezone.now()
    if player.organises:
        player.role = Player.Role.MEMBER
    player.save(update_fields=["left_at", "role", "former_user"])
    follow_role(player, organised=organised)


@service
def take_back(player: Player) -> None:
    if player.is_erased:
        raise Refused("An erased player cannot come back. Add them afresh.")
    if player.former_user and not player.former_user.players.filter(club=player.club).exists():
        player.user = player.user or player.former_user
    if player.user:
        player.chosen_face = player.user.chosen_face
    player.left_at, player.visiting_from, player.former_user = None, "", None
    player.save(update_fields=["left_at", "visiting_from", "user", "former_user", "chosen_face"])
