"""The deck for a newcomer's first hand. The learner is in seat 0, on the dealer's left."""

from games.bots.dealer import stacked
from games.engine.loser.cards import DECK

# Sevens keep coming the learner's way, and no bot holds one or is offered a pair of its own.
LESSON_DECK = stacked(
    DECK,
    "7b 7c",
    "1b 2b",
    "3b 4b",
    "9b 10b",
    "7d 1c 3c 9c",
    "11b 2c 4c 10c",
    "12b 5b 6b 8b",
    "7e 11c 12c 5c",
    "6c 8c 7a 11d",
)
