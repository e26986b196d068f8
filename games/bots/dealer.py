"""The table's own moves. This is where chance enters a match."""

import hmac
from collections.abc import Sequence
from random import Random

from games.engine.match import Draw, Due, Json, Shuffle


def chance_move(due: Due, rng: Random) -> Json:
    """A live table passes `random.SystemRandom()`, and a simulation a seeded generator."""
    if isinstance(due, Shuffle):
        return {"do": "shuffle", "cards": rng.sample(due.cards, len(due.cards))}
    if isinstance(due, Draw):
        return {"do": due.do, "card": rng.choice(due.cards)}
    return {"do": due.do}


def keyed_shuffle(due: Shuffle, key: str) -> Json:
    """The same for the same key on any machine, and not to be foreseen without the key.

    Two piles that differ by a few cards are otherwise put in the same order.
    """

    def place(card: str) -> bytes:
        return hmac.digest(key.encode(), card.encode(), "sha256")

    return {"do": "shuffle", "cards": sorted(due.cards, key=place)}


def stacked(deck: Sequence[str], *top: str) -> tuple[str, ...]:
    """The deck with these cards, written with spaces between them, on top."""
    cards = " ".join(top).split()
    return (*cards, *(card for card in deck if card not in cards))
