"""A match's score."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any, Self

from games.engine.match import Json


@dataclass(frozen=True)
class Score:
    """How a match is said to have ended. A side is a team (home first) or, in Loo, a seat."""

    # By side: letters in Loser, net chips in Loo.
    scores: Sequence[int]
    # The engine's outcome of each hand, where they were kept.
    outcomes: Sequence[Json] = ()
    first_dealer: int | None = None
    forfeited: Sequence[int] = ()
    conceded_by: int | None = None
    stopped_early: bool = False
    # Only a live table sets these three. The last two are seats.
    abandoned: bool = False
    no_shows: Sequence[int] = ()
    bot_seats: Sequence[int] = ()

    @classmethod
    def from_json(cls, stored: Json) -> Self:
        return cls(**stored)

    def to_json(self) -> dict[str, Any]:
        return asdict(self)

    @property
    def fingerprint(self) -> str:
        """Equal for two scores that give the same standings. Forms quote the one they showed."""
        forfeits = (f"f{side}" for side in sorted(self.forfeited))
        return ",".join([*map(str, self.scores), *forfeits])

    @property
    def is_marked(self) -> bool:
        return bool(self.abandoned or self.no_shows or self.bot_seats)

    def without_hands(self) -> Self:
        return replace(self, outcomes=(), first_dealer=None)

    def in_place_of(self, earlier: "Score") -> Self:
        """A correction to the totals leaves what is known of the play itself."""
        if self.outcomes or self.forfeited or self.is_marked:
            return self
        return replace(
            self,
            outcomes=earlier.outcomes,
            first_dealer=earlier.first_dealer,
            stopped_early=earlier.stopped_early,
            abandoned=earlier.abandoned,
            no_shows=earlier.no_shows,
            bot_seats=earlier.bot_seats,
        )
