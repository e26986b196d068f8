"""A game's entry in the catalogue: its name, its table sizes, and how a match starts."""

from collections.abc import Callable
from dataclasses import dataclass

from games.engine.match import Json, Match


class BadRules(Exception):
    """A table size or house rule that the game does not have. The message names it."""


@dataclass(frozen=True)
class Game:
    key: str
    name: str
    seat_counts: tuple[int, ...]
    # How many teams sit alternately, or None where each plays for themselves.
    teams: int | None
    # Whether all act at once, so that a table must settle who was first.
    is_race: bool
    # (seats, dealer, house rules) -> the match before its first shuffle. Raises BadRules.
    start: Callable[[int, int, Json], Match]
    # The move with only the keys that the record defines. Raises IllegalMove if malformed.
    clean: Callable[[Json], Json]
    # The part of a move that everyone may be told: never a shuffle's order or Loo's discards.
    announce: Callable[[Json], Json]
    # Every house rule with its default filled in, in plain sentences.
    describe_rules: Callable[[Json], list[str]]
    # (scores so far, side) -> the scores if that side gives up; None where nobody can.
    concede: Callable[[tuple[int, ...], int], tuple[int, ...]] | None = None

    def side_of(self, seat: int) -> int:
        return seat % self.teams if self.teams else seat
