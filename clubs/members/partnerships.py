"""The signal books of partners who are not a team. Call these under the club's lock."""

from collections.abc import Collection

from clubs.models import Partnership, Player
from games import books
from games.models import SignalBook


def book_of(players: Collection[Player]) -> int | None:
    return Partnership.objects.of_exactly(players).values_list("book", flat=True).first()


def give_book(players: Collection[Player]) -> None:
    """Unless these very players have one already."""
    if book_of(players) is None:
        club_id = next(iter(players)).club_id
        made = Partnership.objects.create(club_id=club_id, book=SignalBook.objects.create())
        made.players.set(players)


def replace_player(partnership: Partnership, duplicate: Player, kept: Player) -> None:
    """For a merge. A three never becomes a pair, whose book is another."""
    others = set(partnership.players.all()) - {duplicate}
    twin = book_of(others | {kept})
    if kept not in others and twin is None:
        partnership.players.set(others | {kept})
        return
    if kept not in others and twin is not None:
        books.move_if_blank(partnership.book_id, into=twin)
    partnership.delete()
    partnership.book.delete()
