"""Loser's house rules."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Self

from games.engine.game import BadRules
from games.engine.loser.cards import NUMBERS
from games.engine.match import Json
from games.engine.reading import check_rule_names, choice_rule, is_whole
from games.engine.wording import listed

SEAT_COUNTS = (4, 6)
TEAMS = 2


class Foul(StrEnum):
    NONE = "none"
    CARD = "card"
    FREEZE = "freeze"


FOUL_SENTENCES = {
    Foul.NONE: "is refused, and costs nothing.",
    Foul.CARD: "costs a random card, and a second time sits you out until new cards are laid.",
    Foul.FREEZE: "sits you out until new cards are laid.",
}


@dataclass(frozen=True, slots=True)
class Rules:
    foul: Foul = Foul.NONE
    bonus_numbers: tuple[int, ...] = NUMBERS

    @classmethod
    def from_json(cls, rules: Json) -> Self:
        """Raises `BadRules`."""
        check_rule_names(rules, ("foul", "bonus_numbers"))
        return cls(Foul(choice_rule(rules, "foul", tuple(Foul))), _read_bonus_numbers(rules))

    def describe(self) -> list[str]:
        foul = "Taking a card before “Go” (or, with real cards only, discarding without taking)"
        return [self._describe_bonus(), f"{foul} {FOUL_SENTENCES[self.foul]}"]

    def _describe_bonus(self) -> str:
        if self.bonus_numbers == NUMBERS:
            return "Every number has a Bonus card."
        if not self.bonus_numbers:
            return "There are no Bonus cards."
        numbers = listed(self.bonus_numbers)
        return f"There is a Bonus card only for {numbers}."


def _read_bonus_numbers(rules: Json) -> tuple[int, ...]:
    numbers = rules.get("bonus_numbers", NUMBERS)
    if (
        not isinstance(numbers, list | tuple)
        or len(numbers) > len(NUMBERS)
        or not all(is_whole(number, NUMBERS[0], NUMBERS[-1]) for number in numbers)
        or len(set(numbers)) < len(numbers)
    ):
        raise BadRules("“bonus_numbers” must be a list of different numbers from 1 to 12.")
    return tuple(sorted(numbers))
