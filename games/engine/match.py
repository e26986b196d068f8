"""What every game offers to the referee, the live table and the bots."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

Json = Mapping[str, Any]


class IllegalMove(Exception):
    """A refused or malformed move. The message is a plain reason, fit to show the player."""


@dataclass(frozen=True)
class Shuffle:
    """The table must shuffle these cards, and play `{"do": "shuffle", "cards": [...]}`."""

    cards: tuple[str, ...]


@dataclass(frozen=True)
class Draw:
    """The table must pick one of these cards blind, and play `{"do": do, "card": ...}`."""

    do: str
    cards: tuple[str, ...]


@dataclass(frozen=True)
class Start:
    """The table must play `{"do": do}` once the players have had a look: Loser's "Go"."""

    do: str


Due = Shuffle | Draw | Start


class Match(ABC):
    """An immutable match: a move gives the next match, or raises `IllegalMove`.

    Moves are written as in the game record. A *hand* is a deal of Loo or a round of Loser,
    and a *side* is whoever scores: a Loo player or a Loser team.
    """

    seats: int

    @abstractmethod
    def play(self, move: Json) -> Self: ...

    @property
    @abstractmethod
    def over(self) -> bool: ...

    @property
    @abstractmethod
    def between_hands(self) -> bool:
        """Whether the next move would shuffle the whole deck and start a hand."""

    @property
    @abstractmethod
    def due(self) -> Due | None:
        """What the table, rather than a seat, has to do next."""

    @property
    @abstractmethod
    def waiting_for(self) -> tuple[int, ...]:
        """The seats that hold up the rest until they move."""

    @abstractmethod
    def legal_moves(self, seat: int) -> Sequence[Json]:
        """All that the seat may do now, fouls aside."""

    @abstractmethod
    def least_harmful_move(self, seat: int) -> Json:
        """What the table plays for a seat in `waiting_for` whose clock has run out."""

    @property
    def nudge(self) -> Json | None:
        """The table's move for when play has gone quiet, if it is legal now: Loser's sweep."""
        return None

    @property
    def early_end(self) -> Json | None:
        """The table's move that stops the match by agreement, if it is legal now."""
        return None

    def broken_off(self) -> Self:
        """As it is settled when it cannot be finished. Itself, if nothing is left to settle."""
        return self

    def conceded(self, side: int) -> Self:
        """As it stands once that side has given up."""
        raise IllegalMove("Nobody can concede in this game.")

    @property
    @abstractmethod
    def moment(self) -> str:
        """Names the turn or laying on show. A player's move quotes the one that it answers."""

    @abstractmethod
    def is_late(self, move: Json, moment: str) -> bool:
        """Whether play has moved on since `moment`, so that the move is dropped, not judged."""

    @abstractmethod
    def public_view(self) -> Json:
        """What a bystander sees. Built from public fields, never by deleting secret ones."""

    @abstractmethod
    def seat_view(self, seat: int) -> Json:
        """What this seat alone adds to the public view: its hand and its choices."""

    @property
    @abstractmethod
    def scores(self) -> tuple[int, ...]:
        """By side: chips in Loo, letters in Loser."""

    @property
    @abstractmethod
    def outcomes(self) -> Sequence[Json]:
        """How each finished hand was settled, just as a scorekeeper would store it."""

    @abstractmethod
    def verdict(self) -> Json:
        """The game's own part of the referee's line."""
