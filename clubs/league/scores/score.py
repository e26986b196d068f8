"""A match's score, and what each game must be able to say about one."""

from abc import ABC, abstractmethod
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
        if self.outcomes or self.forfeited:
            return self
        return replace(
            self,
            outcomes=earlier.outcomes,
            first_dealer=earlier.first_dealer,
            abandoned=earlier.abandoned,
            no_shows=earlier.no_shows,
            bot_seats=earlier.bot_seats,
        )


class Reckoner(ABC):
    """All that results need to know of one game."""

    @abstractmethod
    def check(self, score: Score, seats: int, rules: Json) -> None:
        """Raises `LeagueError`, saying why, unless a match can end so."""

    @abstractmethod
    def describe(self, score: Score, sides: Sequence[str]) -> str:
        """A headline, without a full stop."""

    def detail(self, score: Score, sides: Sequence[str]) -> str:
        """The whole score, so that two which differ read differently."""
        return self.describe(score, sides)

    @abstractmethod
    def merits(self, scores: Sequence[int]) -> Sequence[int]:
        """By side, a number of which more is better."""

    @abstractmethod
    def as_it_stood(self, score: Score, rules: Json) -> Score | None:
        """A fair ending for an abandoned match, if its score so far gives one."""
