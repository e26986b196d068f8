"""What results, scorecards and statistics need to know of a game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass

from clubs.league.ranking import Value
from clubs.league.scores.score import Score
from games.engine.match import Json

# What statistics are made from, by name. It is as small for ten years as for one match.
Tally = Mapping[str, Value]


@dataclass(frozen=True)
class Hand:
    """A line of a scorecard: a deal of Loo or a round of Loser."""

    # With placeholders such as "{0}" for the players' names.
    sentences: Sequence[str]
    # By side, once the hand was settled.
    scores: Sequence[int]


@dataclass(frozen=True)
class Card:
    """A match so far, hand by hand."""

    hands: Sequence[Hand]
    scores: Sequence[int]
    over: bool
    # The score if play stops here, where the game lets it.
    ending: Score | None
    # The next hand's heading, and what the table should know before it is played.
    next_hand: str
    prompt: str = ""
    # The seat that deals it, in a game where that matters.
    dealer: int | None = None


@dataclass(frozen=True)
class Showing:
    """One match, as a player or a whole team had it."""

    side: int
    # The seats whose play is being counted.
    seats: Collection[int]
    scores: Sequence[int]
    outcomes: Sequence[Json]
    rules: Json


@dataclass(frozen=True)
class Figure:
    """A statistic, and what it was counted from."""

    label: str
    value: str
    basis: str = ""


class Reckoner(ABC):
    # What the game calls one hand.
    hand: str
    # `figures` in two steps, so that old seasons need counting only once.
    tally: Callable[[Sequence[Showing]], Tally]
    figures_from: Callable[[Sequence[Tally]], list[Figure]]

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
    def shown(self, score: int) -> str:
        """One side's score, as it is written on a sheet."""

    def said(self, score: int) -> str:
        """One side's score, where it stands alone."""
        return self.shown(score)

    @abstractmethod
    def merits(self, scores: Sequence[int]) -> Sequence[int]:
        """By side, a number of which more is better."""

    @abstractmethod
    def verdict(self, score: Score, side: int) -> str:
        """How one side fared, in a word or two."""

    @abstractmethod
    def as_it_stood(self, score: Score, rules: Json) -> Score | None:
        """A fair ending for an abandoned match, if its score so far gives one."""

    @abstractmethod
    def card(
        self, outcomes: Sequence[Json], seats: int, first_dealer: int | None, rules: Json
    ) -> Card | None:
        """None if too little is known to settle the hands. Raises `BadOutcome`."""

    @abstractmethod
    def figures(self, showings: Sequence[Showing]) -> list[Figure]:
        """Statistics over at least one match."""


def added_up(tallies: Sequence[Tally]) -> Tally:
    return {key: sum(one[key] for one in tallies) for key in tallies[0]}


def percent(part: float | Value, whole: int) -> str:
    return f"{float(part / whole):.0%}" if whole else "–"
