"""What every draw is given, and what it answers. An id is a player's, or a team's entry's."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from random import Random

from clubs.league.errors import LeagueError

Side = tuple[int, ...]
"""Partners. A Loo player, or a team, is a side of one."""
Table = tuple[Side, ...]


@dataclass(frozen=True)
class Round:
    tables: tuple[Table, ...]
    resting: tuple[int, ...] = ()  # A rest, or a bye.


@dataclass(frozen=True)
class Room:
    present: Sequence[int]  # Those to be drawn, best standing or seed first.
    tonight: Sequence[Round] = ()  # Tonight's earlier rounds.
    earlier: Sequence[Round] = ()  # The season's rounds on earlier nights.
    points: Mapping[int, Fraction | int] = field(default_factory=dict)
    table_size: int = 0  # The size to aim for, or 0 for the draw's own.
    rounds: int = 0  # How many are planned, where known: tonight's in a drive, all in a Swiss.
    visitors: Collection[int] = ()  # In a friendly, those from the other club.

    def __post_init__(self) -> None:
        if len(set(self.present)) != len(self.present):
            raise LeagueError("Nobody can take two seats.")

    @property
    def played(self) -> tuple[Round, ...]:
        """All of the season's rounds so far."""
        return (*self.earlier, *self.tonight)


Draw = Callable[[Room, Random], Round]
"""The next round for a room. Raises `LeagueError`, saying what can be done, if there is none."""


def plan(draw: Draw, room: Room, rng: Random) -> list[Round]:
    """The rest of tonight's `room.rounds`, for a draw that does not depend on results."""
    rounds = list(room.tonight)
    while len(rounds) < room.rounds:
        rounds.append(draw(replace(room, tonight=tuple(rounds)), rng))
    return rounds[len(room.tonight) :]


def seated(table: Table) -> tuple[int, ...]:
    """Everyone at a table, side by side."""
    return tuple(player for side in table for player in side)


def in_seat_order(table: Table) -> tuple[int, ...]:
    """Everyone at a table, with the sides taking turns round it."""
    return tuple(player for players in zip(*table, strict=True) for player in players)
