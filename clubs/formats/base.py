"""What a game must say for a league of it to be run and shown."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from typing import Literal

from clubs.league.loo import PlayerRow
from clubs.league.loser import TeamRow
from clubs.league.ranking import Place, Value
from games.engine.match import Json


@dataclass(frozen=True)
class Played:
    """A result, as the standings need it."""

    match: int
    day: date
    round: int | None
    # Entries by side. Someone who has no entry has a negative number instead.
    sides: tuple[int, ...]
    scores: tuple[int, ...]
    forfeits: tuple[bool, bool]
    rules: Json = field(hash=False)
    # False while it is disputed or abandoned.
    counts: bool = True
    # When time confirms it, if it is only one player's word.
    provisional_until: datetime | None = None


@dataclass(frozen=True)
class Terms:
    """What decides a table, besides the results."""

    scoring: Json = field(hash=False)
    rounds: int
    deductions: Mapping[int, int] = field(hash=False)
    decided: Sequence[int] = field(hash=False)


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
    row: TeamRow | PlayerRow
    is_qualified: bool = True


@dataclass(frozen=True)
class Grid:
    """A cross-table: a row of cells for each entry. A cell is None where no match can be."""

    caption: str
    headings: list[str]
    cells: dict[int, list[list[Mark] | None]]


class Format(ABC):
    # Teams have their fixtures drawn in advance; players are seated on the night.
    has_fixtures: bool
    entrant: str
    schedule: str
    finish: str
    pitch: str
    playoff_sizes: range

    @property
    def has_teams(self) -> bool:
        return self.entrant == "team"

    def name_sides(self, seated: Sequence[str]) -> list[str]:
        return list(seated)

    @abstractmethod
    def columns(self, scoring: Json) -> tuple[Column, ...]: ...

    @abstractmethod
    def lines(self, entries: Sequence[int], played: Sequence[Played], terms: Terms) -> list[Line]:
        """The standings of `entries`, best first."""

    @abstractmethod
    def grid(self, names: Mapping[int, str], played: Sequence[Played], terms: Terms) -> Grid:
        """The cross-table of the entries in `names`, in that order."""

    @abstractmethod
    def write_score(self, score: int) -> str:
        """One side's score in a match."""

    @abstractmethod
    def describe_scoring(self, scoring: Json, rounds: int) -> str: ...


def figure(value: Value, places: int = 0, *, signed: bool = False) -> str:
    """A number to so many decimal places, with a true minus sign."""
    return ("−" if value < 0 else "+" if signed and value > 0 else "") + (
        f"{abs(float(value)):.{places}f}"
    )


def places_for(values: Iterable[Value], most: int = 1) -> int:
    """Figures that are shown together have the same number of decimal places, if any."""
    return 0 if all(value.denominator == 1 for value in values) else most
