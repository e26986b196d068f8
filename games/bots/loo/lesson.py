"""The deck for a newcomer's first hand. The learner is in seat 0, on the dealer's left."""

from games.bots.dealer import stacked
from games.engine.loo.cards import DECK

# Hearts are trumps. The learner has Pam and two high trumps, and two poor cards to exchange;
# two rivals have enough to stand on, and nobody can draw a flush.
LESSON_DECK = stacked(
    DECK,
    "JS KH QH 3C 4D",
    "AH 8H AC KD 5S",
    "2S 3D 4C 6D 7S",
    "JH TH 9H AD 6C",
    "2C 2D 3S 5D 7C",
    "2H",
    "AS 9C 8D 4S TC 9D 8S QC TD 9S 5C 7D 6S",
)
