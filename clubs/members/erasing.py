"""Erasing a person, which leaves every result standing."""

from clubs.members import players
from clubs.members.merging import RELATIONS, rows_of
from clubs.models import Player
from clubs.writes.services import service
from games import books


@service
def erase(player: Player) -> None:
    """Leaves a nameless record. The login goes too, unless it reaches beyond this club."""
    user = player.user
    players.leave(player)
    if user and user.pk and not (user.is_host or user.players.exists()):
        user.delete()
    for book_id in player.partnerships.values_list("book", flat=True):
        books.erase(book_id)
    for relation, treatment in RELATIONS.items():
        if not treatment.is_history:
            rows_of(relation, player)[0].delete()
    if not player.is_erased:
        player.name = f"Former player {player.club.players.filter(is_erased=True).count() + 1}"
    player.email, player.visiting_from, player.is_erased = "", "", True
    player.save()
