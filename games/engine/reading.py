"""Checks on untrusted JSON, and the parts of moves and house rules that the games share."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any, TypeGuard

from games.engine.game import BadRules
from games.engine.match import IllegalMove, Json
from games.engine.wording import listed, one_of

MOST_SEATS = 10
MEETINGS = ("start", "every_round", "once")


class BadOutcome(Exception):
    """A hand's outcome that cannot have happened. The message is fit for a scorekeeper."""


@dataclass(frozen=True, slots=True)
class Shuffled:
    cards: tuple[str, ...]

    def to_json(self) -> Json:
        return {"do": "shuffle", "cards": list(self.cards)}

    def check(self, due: Collection[str]) -> None:
        if len(self.cards) != len(due) or set(self.cards) != set(due):
            raise IllegalMove(f"The shuffle must hold exactly the {len(due)} cards that are due.")


def is_whole(value: object, low: int, high: int) -> TypeGuard[int]:
    # Not isinstance: JSON's true and false are ints to Python.
    return type(value) is int and low <= value <= high


def is_one_of(value: object, words: Collection[str]) -> TypeGuard[str]:
    return isinstance(value, str) and value in words


def read_action(move: Any, by_table: Collection[str], by_seat: Collection[str]) -> str:
    if not isinstance(move, Mapping):
        raise IllegalMove("A move must be a JSON object.")
    action = move.get("do")
    if is_one_of(action, by_seat):
        return action
    if not is_one_of(action, by_table):
        raise IllegalMove(f"“do” must be {one_of([*by_seat, *by_table])}.")
    if "seat" in move:
        raise IllegalMove(f"Only the table can make the move “{action}”.")
    return action


def read_seat(move: Json) -> int:
    seat = move.get("seat")
    if not is_whole(seat, 0, MOST_SEATS - 1):
        raise IllegalMove("The move must name one of the table's seats.")
    return seat


def read_card(card: object, deck: Collection[str]) -> str:
    if not is_one_of(card, deck):
        raise IllegalMove("That is not a card of this game.")
    return card


def read_cards(cards: object, deck: Collection[str], most: int) -> tuple[str, ...]:
    if not isinstance(cards, list | tuple) or len(cards) > most:
        raise IllegalMove(f"The move needs a list of at most {most} cards.")
    read = tuple(read_card(card, deck) for card in cards)
    if len(set(read)) < len(read):
        raise IllegalMove("The same card is named twice.")
    return read


def check_table(seats: object, dealer: object, seat_counts: tuple[int, ...]) -> None:
    if not is_whole(seats, 1, MOST_SEATS) or seats not in seat_counts:
        counts = listed(seat_counts, "or")
        raise BadRules(f"This game is for {counts} players.")
    if not is_whole(dealer, 0, seats - 1):
        raise BadRules(f"The dealer must be a seat from 0 to {seats - 1}.")


def check_rule_names(rules: Any, known: Collection[str]) -> None:
    """`meetings` and `talk` belong to the table: a record may carry them, but play is the same."""
    if not isinstance(rules, Mapping):
        raise BadRules("The house rules must be a JSON object.")
    for name in rules:
        if name not in known and name not in ("meetings", "talk"):
            raise BadRules(f"This game has no house rule called “{str(name)[:40]}”.")
    choice_rule(rules, "meetings", MEETINGS)
    switch_rule(rules, "talk", default=False)


def number_rule(rules: Json, name: str, default: int, most: int, also: str = "") -> int:
    value = rules.get(name, default)
    if not is_whole(value, 1, most):
        raise BadRules(f"“{name}” must be a whole number from 1 to {most:,}{also}.")
    return value


def switch_rule(rules: Json, name: str, *, default: bool) -> bool:
    value = rules.get(name, default)
    if not isinstance(value, bool):
        raise BadRules(f"“{name}” must be true or false.")
    return value


def choice_rule(rules: Json, name: str, choices: tuple[str, ...]) -> str:
    """One of the choices, of which the first is the default."""
    value = rules.get(name, choices[0])
    if not is_one_of(value, choices):
        raise BadRules(f"“{name}” must be {one_of(choices)}.")
    return value
