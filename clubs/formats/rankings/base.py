"""What a ranking is given, and what it must answer."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from fractions import Fraction
from functools import cache
from typing import Any, Literal

from django.utils.dateformat import format as format_date
from msgspec import Struct

from clubs.league.ranking import Place, Value
from games.engine.match import Json

MID_TABLE = 50


class Played(Struct, frozen=True):
    """A result, as the standings need it. A dataclass would be slow to make and to compare."""

    match: int
    day: date
    round: int | None
    # Teams' entries, or players' in seat order. Someone who has none has a negative number.
    sides: tuple[int, ...]
    scores: tuple[int, ...]
    forfeits: tuple[bool, bool]
    rules: Json
    # False while it is disputed or abandoned.
    counts: bool = True
    # When time confirms it, if it is only one player's word.
    provisional_until: datetime | None = None
    night: int | None = None
    # Its stage and slot, in a knockout.
    tie: tuple[int, int] | None = None
    status: str = ""
    # In duplicate: each side's score against those who held the same cards at other tables.
    compared: tuple[Fraction, ...] | None = None

    def __hash__(self) -> int:
        return hash((self.match, self.scores))

    def on_side(self, side: int) -> tuple[int, ...]:
        """Sides take their turns round the table."""
        return self.sides[side :: len(self.scores)]


@dataclass(frozen=True)
class Terms:
    """What decides a table, besides the results."""

    scoring: Json = field(hash=False)
    rounds: int
    deductions: Mapping[int, int] = field(hash=False)
    decided: Sequence[int] = field(hash=False)
    nights: int = 0
    # Entries, the best seed first.
    seeds: tuple[int, ...] = ()
    # A round and an entry for each rest or bye.
    rests: tuple[tuple[int, int], ...] = ()

    def rests_beside(self, played: Iterable[Played]) -> list[int]:
        """A rest scores only once its round has a result, or it would lead before a card fell."""
        rounds = {one.round for one in played}
        return [entry for round_, entry in self.rests if round_ in rounds]


@dataclass(frozen=True)
class Column:
    heading: str
    meaning: str
    # Whether a phone shows it.
    is_vital: bool = True


@dataclass(frozen=True)
class Mark:
    """One match in a run of form or a cross-table."""

    text: str
    meaning: str
    tone: Literal["good", "bad", "plain"] = "plain"
    detail: str = ""
    match: int | None = None
    counts: bool = True


@dataclass(frozen=True)
class Line:
    """An entry's figures. `cells` follow the format's columns, the last being its score."""

    place: Place
    played: int
    score: Value
    cells: tuple[str, ...]
    form: tuple[Mark, ...]
    # The figures themselves, for exports.
    row: Any
    is_qualified: bool = True


@dataclass(frozen=True)
class Grid:
    """A cross-table: a row of cells for each entry. A cell is None where no match can be."""

    caption: str
    headings: list[str]
    cells: dict[int, list[list[Mark] | None]]


class Ranking(ABC):
    # What an organiser can change of its game's scoring.
    settings: tuple[str, ...] = ()
    # A heading for each attribute of a `Line.row` that is exported.
    figures: Mapping[str, str]
    has_points = True
    has_grid = True
    # The badge of someone who is listed below the rest.
    unqualified = "Too few rounds"

    @abstractmethod
    def columns(self, scoring: Json) -> tuple[Column, ...]: ...

    @abstractmethod
    def lines(self, entries: Sequence[int], played: Sequence[Played], terms: Terms) -> list[Line]:
        """The standings of `entries`, best first."""

    def grid(self, names: Mapping[int, str], played: Sequence[Played], terms: Terms) -> Grid:
        """The cross-table of the entries in `names`, in that order, if it `has_grid`."""
        raise NotImplementedError

    @abstractmethod
    def describe(self, terms: Terms) -> str: ...


@cache
def placing_mark(placing: Fraction, of: str = "table") -> Mark:
    percent = round(placing)
    return Mark(
        str(percent),
        f"above {percent}% of the {of}",
        "good" if percent > MID_TABLE else "bad" if percent < MID_TABLE else "plain",
    )


def round_headings(played: Sequence[Played]) -> dict[Hashable, str]:
    days = {one.round or one.day: one.day for one in played}
    so_far: Counter[object] = Counter()
    headings: dict[Hashable, str] = {}
    for round_, day in days.items():
        so_far[day] += 1
        headings[round_] = format_date(day, "j M") + (f" ({so_far[day]})" * (so_far[day] > 1))
    return headings
