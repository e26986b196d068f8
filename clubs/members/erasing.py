"""Erasing a person, which leaves every result standing."""

from django.db import transaction

from clubs.accounts import logins
from clubs.alerts import inbox
from clubs.members import joining, players
from clubs.members.merging import RELATIONS, rows_of
from clubs.models import Import, Player, User
from clubs.refusal import Refused
from clubs.writes.scope import scope_of
from clubs.writes.services import changing, service
from games import books


@service
def erase(player: Player) -> None:
    """Leaves a nameless record. The login goes too, unless it reaches beyond this club."""
    user = player.user or player.former_user
    players.leave(player)
    if user and user.pk and not (user.is_host or user.players.exists()):
        user.delete()
    for book_id in player.partnerships.values_list("book", flat=True):
        books.erase(book_id)
    for relation, treatment in RELATIONS.items():
        if not treatment.is_history:
            rows_of(relation, player)[0].delete()
    Import.objects.forget(player)
    if not player.is_erased:
        former = f"Former player {player.club.players.filter(is_erased=True).count() + 1}"
        inbox.replace_name(player.club, str(player), former)
        player.name = former
    player.email, player.visiting_from, player.is_erased = "", "", True
    player.former_user, player.phone, player.chosen_face = None, "", ""
    player.money.update(note="")
    player.save()


@transaction.atomic
def delete_login(user: User) -> None:
    """Its players stay in their clubs, as people who have never signed in."""
    own = list(user.players.select_related("club").order_by("club"))
    for player in own:
        with changing(scope_of(player)):
            player.refresh_from_db()
            if player.is_owner:
                raise Refused(f"You own {player.club}. Hand it over first, or delete it.")
            logins.revoke(player.links.all())
            players.change_login(player, None)
    if user.is_host and not User.objects.filter(is_host=True).exclude(pk=user.pk).exists():
        raise Refused("This is the only login that hosts the site, so it cannot be deleted.")
    for asking in user.join_requests.all():
        joining.drop_request(asking)
    user.delete()
