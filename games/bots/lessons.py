"""Stacked decks for a newcomer's first hand. The learner is in seat 0, on the dealer's left."""

from collections.abc import Sequence

from games.engine.loo.cards import DECK as LOO_DECK
from games.engine.loser.cards import DECK as LOSER_DECK


def _stacked(deck: Sequence[str], *top: str) -> tuple[str, ...]:
    cards = " ".join(top).split()
    return (*cards, *(card for card in deck if card not in cards))


LESSON_DECKS = {
    # Hearts are trumps. The learner has Pam and two high trumps, and two poor cards to exchange;
    # two rivals have enough to stand on, and nobody can draw a flush.
    "loo": _stacked(
        LOO_DECK,
        "JS KH QH 3C 4D",
        "AH 8H AC KD 5S",
        "2S 3D 4C 6D 7S",
        "JH TH 9H AD 6C",
        "2C 2D 3S 5D 7C",
        "2H",
        "AS 9C 8D 4S TC 9D 8S QC TD 9S 5C 7D 6S",
    ),
    # Sevens keep coming the learner's way, and no bot holds one or is offered a pair of its own.
    "loser": _stacked(
        LOSER_DECK,
        "7b 7c",
        "1b 2b",
        "3b 4b",
        "9b 10b",
        "7d 1c 3c 9c",
        "11b 2c 4c 10c",
        "12b 5b 6b 8b",
        "7e 11c 12c 5c",
        "6c 8c 7a 11d",
    ),
}
