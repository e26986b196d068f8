"""Who takes the letters. Nothing here needs cards, so a scorekeeper uses it as the table does."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Self

from games.engine.loser.cards import SET_OF_FIVE
from games.engine.loser.rules import SEAT_COUNTS, TEAMS
from games.engine.match import Json
from games.engine.reading import BadOutcome, is_one_of, is_whole
from games.engine.seating import with_item

LETTERS = "LOSER"
WRONG_CALL = 1  # letter


class Word(StrEnum):
    WINNER = "winner"
    LOSER = "loser"


@dataclass(frozen=True, slots=True)
class Outcome:
    """How a round ended. One that cannot have happened raises `BadOutcome`."""

    # The caller's team.
    side: int
    word: Word
    # The best set shown, in letters: 0 if there was none.
    worth: int
    # Seats, where they are known. Even seats are side 0.
    caller: int | None = None
    holder: int | None = None

    def __post_init__(self) -> None:
        if not is_whole(self.side, 0, TEAMS - 1):
            raise BadOutcome("Say which of the two teams called.")
        if not is_whole(self.worth, 0, SET_OF_FIVE):
            raise BadOutcome("A set is worth 1, 2 or 3 letters, and no set is worth 0.")
        for seat in (self.caller, self.holder):
            if seat is not None and not is_whole(seat, 0, max(SEAT_COUNTS) - 1):
                raise BadOutcome("That player is not at this table.")
        if self.caller is not None and self.caller % TEAMS != self.side:
            raise BadOutcome("The caller is not in the team that called.")
        if self.holder is not None:
            self._check_holder(self.holder)

    @classmethod
    def from_json(cls, outcome: Any) -> Self:
        if not isinstance(outcome, Mapping):
            raise BadOutcome("A round's outcome must be a JSON object.")
        if not is_one_of(outcome.get("word"), tuple(Word)):
            raise BadOutcome("The call was either “winner” or “loser”.")
        side, worth, caller, holder = (
            outcome.get(key) for key in ("side", "worth", "caller", "holder")
        )
        return cls(side, Word(outcome["word"]), worth, caller, holder)  # type: ignore[arg-type]

    def to_json(self) -> Json:
        return {
            "side": self.side,
            "word": str(self.word),
            "worth": self.worth,
            "caller": self.caller,
            "holder": self.holder,
        }

    @property
    def right(self) -> bool:
        return self.worth > 0

    @property
    def penalised(self) -> int:
        return 1 - self.side if self.right else self.side

    @property
    def letters(self) -> int:
        return self.worth or WRONG_CALL

    def _check_holder(self, holder: int) -> None:
        if not self.right:
            raise BadOutcome("Nobody holds the set if there was none.")
        if holder == self.caller:
            raise BadOutcome("The caller's own hand does not count.")
        if (holder % TEAMS == self.side) != (self.word == Word.WINNER):
            raise BadOutcome("“Winner” shows a partner's hand, and “Loser” an opponent's.")


@dataclass(frozen=True, slots=True)
class Tally:
    """The score of a match. `Tally().after(outcome).after(outcome)`."""

    letters: tuple[int, ...] = (0, 0)
    outcomes: tuple[Outcome, ...] = ()

    @property
    def over(self) -> bool:
        return len(LETTERS) in self.letters

    def after(self, outcome: Outcome) -> "Tally":
        if self.over:
            raise BadOutcome("The match is over.")
        side = outcome.penalised
        total = min(self.letters[side] + outcome.letters, len(LETTERS))
        return Tally(with_item(self.letters, side, total), (*self.outcomes, outcome))


def concede(letters: tuple[int, ...], side: int) -> tuple[int, ...]:
    return with_item(letters, side, len(LETTERS))
