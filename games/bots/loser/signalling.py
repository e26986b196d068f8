"""Making up a team's signals, and breaking the other team's."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random

from games.engine.signals import GESTURES, Gesture, Meaning, Signal, latest_run

Phrase = tuple[str, ...]

# A call answers a signal given within this many seconds.
ANSWER_TIME = 6.0
# Stands in for the sightings that it has not had yet, so that one coincidence proves little.
DOUBT = 0.8


def invent_signals(rng: Random) -> tuple[Signal, ...]:
    """A book for a team of bots: two ways to say "call Winner", of two gestures each."""
    first, second, third, fourth = rng.sample(list(GESTURES), 4)
    return Signal((first, second), Meaning.WINNER), Signal((third, fourth), Meaning.WINNER)


def phrases_ending(gestures: Sequence[Gesture], gap: float) -> list[Phrase]:
    """Everything that one seat's last gesture could have completed."""
    run = latest_run(gestures, gestures[-1].at, gap)
    return [run[start:] for start in range(len(run))]


@dataclass(frozen=True)
class Sighting:
    seat: int
    phrase: Phrase
    at: float


@dataclass(frozen=True)
class Codebreaker:
    """How often each of the opponents' phrases came just before a set was shown, or did not."""

    hits: Counter[Phrase] = field(default_factory=Counter)
    misses: Counter[Phrase] = field(default_factory=Counter)

    def suspicion(self, phrase: Phrase) -> float:
        """Roughly, the chance that the phrase means "I have a set"."""
        hits = self.hits[phrase]
        return hits / (hits + self.misses[phrase] + DOUBT)

    def taught(
        self, sightings: Sequence[Sighting], since: float, holders: Sequence[int] | None
    ) -> "Codebreaker":
        """After a round. `holders` had a set by `since`; None if the call did not show that."""
        late = [each for each in sightings if each.at >= since]
        hits = {each.phrase for each in late if holders and each.seat in holders}
        # A holder may have been repeating an unanswered signal, which is no false alarm.
        repeats = since - ANSWER_TIME
        misses = [
            each.phrase
            for each in sightings
            if not (each.phrase in hits and each.seat in (holders or ()) and each.at >= repeats)
            and (holders is not None or each.at < since)
        ]
        return Codebreaker(self.hits + Counter(hits), self.misses + Counter(misses))
