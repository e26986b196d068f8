"""What people are called at a table."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, count

from games.bots.catalogue import BOT_NAMES
from games.host import Sitter

# Someone who has played only bots has not been asked for a name yet.
UNNAMED = "Guest"


def told_apart(line_up: Sequence[Sitter]) -> list[Sitter]:
    """Numbers namesakes, a bot's too. The oldest login keeps the plain name, in whatever seat."""
    told = list(line_up)
    taken = {_plain(BOT_NAMES[seat]) for seat, sitter in enumerate(told) if not sitter.name}
    for seat, sitter in sorted(enumerate(line_up), key=lambda place: place[1].user_id or 0):
        if sitter.name:
            names = chain([sitter.name], (f"{sitter.name} ({number})" for number in count(2)))
            told[seat] = replace(sitter, name=next(n for n in names if _plain(n) not in taken))
            taken.add(_plain(told[seat].name))
    return told


def _plain(name: str) -> str:
    return " ".join(name.casefold().split())
