"""What sets the three levels apart."""

from dataclasses import dataclass
from math import inf
from random import Random

from games.bots.bot import Level


@dataclass(frozen=True)
class Style:
    # The median seconds from seeing a card or a signal to acting on it.
    reaction: float
    # The chances of noticing another player's take, an opponent's gesture, and a partner's signal.
    sees_takes: float
    sees_gestures: float
    sees_signals: float
    # How much it cares to hold a card that an opponent wants.
    blocking: float
    # Whether it counts the copies of a number that have been swept away.
    counts_cards: bool
    # How sure it must be of an opponent's set to call "Loser".
    nerve: float
    # The chance of making a decoy gesture in each laying.
    decoys: float

    def react(self, rng: Random, haste: float = 1.0) -> float:
        """A person's reaction times are skewed: never much quicker, sometimes much slower."""
        return self.reaction * haste * min(max(rng.lognormvariate(0, 0.25), 0.6), 1.7)


STYLES = {
    Level.BEGINNER: Style(
        reaction=2.1,
        sees_takes=0.35,
        sees_gestures=0.4,
        sees_signals=0.75,
        blocking=0.0,
        counts_cards=False,
        nerve=inf,
        decoys=0.1,
    ),
    Level.REGULAR: Style(
        reaction=1.5,
        sees_takes=0.65,
        sees_gestures=0.7,
        sees_signals=0.88,
        blocking=0.6,
        counts_cards=False,
        nerve=0.65,
        decoys=0.25,
    ),
    Level.EXPERT: Style(
        reaction=1.05,
        sees_takes=0.9,
        sees_gestures=0.92,
        sees_signals=0.96,
        blocking=1.0,
        counts_cards=True,
        nerve=0.5,
        decoys=0.4,
    ),
}
