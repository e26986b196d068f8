"""What a results sheet says, in either game, and the parts of reading it that both share."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import date, time

from clubs.files.dates import readings
from clubs.files.doubts import Doubts
from clubs.files.layout import Column, Layout
from clubs.files.records import Record, Records, Skipped
from clubs.files.sheet import SheetError
from clubs.files.values import folded, whole_number

WITHDRAWN, GUEST, VISITOR = "withdrawn", "guest", "visitor"
EVENT = " event"
LONGEST_DIVISION = 40
LONGEST_REASON = 200
LARGEST_DEDUCTION = 10_000

DATE = Column(
    "date", "match date, date played, played on, night, day, when, datum, fecha, data", usual=True
)
EXTRAS = (
    Column("week", "wk, week number, week no, match week, woche, semaine", is_hint=True),
    Column("time", "start time, starts"),
    Column("round", "round number, round no"),
    Column("division"),
    Column("playoff", "playoffs, final table"),
    Column("deduction", "points deducted, deducted"),
    Column("reason"),
    Column("tie order"),
    Column("annulled"),
    Column("kind of season"),
    Column("other club"),
    Column("seed"),
)


@dataclass(frozen=True, order=True)
class Who:
    """A team or a player. `id` tells namesakes apart."""

    name: str
    id: str = ""

    def __str__(self) -> str:
        return f"{self.name} #{self.id}" if self.id else self.name


@dataclass(frozen=True)
class Slot:
    """When a match is played: a night, and which of that night's rounds."""

    day: date
    round: int = 1
    at: time | None = field(default=None, compare=False)


@dataclass(frozen=True)
class SheetMatch:
    row: int
    slot: Slot
    # Two teams, or else the players in seat order.
    sides: tuple[Who, ...]
    # By side: letters or net chips. None for a match still to be played.
    scores: tuple[int, ...] | None
    division: str = ""
    is_playoff: bool = False
    forfeits: tuple[bool, bool] = (False, False)
    line_ups: tuple[tuple[Who, ...], tuple[Who, ...]] = ((), ())
    table: int | None = None
    stake: int | None = None
    # The same for those tables of a round that had the same cards.
    duplicate: str = ""

    @property
    def names(self) -> tuple[Who, ...]:
        return (*self.sides, *self.line_ups[0], *self.line_ups[1])


@dataclass(frozen=True)
class SheetDeduction:
    who: Who
    points: int
    reason: str


@dataclass
class SeasonSheet:
    matches: list[SheetMatch] = field(default_factory=list)
    # Those who are ranked, with their divisions.
    entrants: dict[Who, str] = field(default_factory=dict)
    # Those who sat at a table but are not ranked.
    guests: set[Who] = field(default_factory=set)
    withdrawn: set[Who] = field(default_factory=set)
    deductions: list[SheetDeduction] = field(default_factory=list)
    # An organiser's ruling on ties that nothing else breaks: lower is better.
    tie_order: dict[Who, int] = field(default_factory=dict)
    # Rounds with no match yet. They count towards the length of a Loo season.
    empty_rounds: list[Slot] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    # As a `Season` has them. With no `draw`, it is the game's usual one.
    draw: str = ""
    is_event: bool = False
    other_club: str = ""
    # Those of the `guests` who came from it.
    visitors: set[Who] = field(default_factory=set)
    seeds: dict[Who, int] = field(default_factory=dict)
    rests: list[tuple[Slot, Who]] = field(default_factory=list)
    # Whether it was unfolded, so that its columns are no matter of choice.
    is_grid: bool = False
    doubts: Doubts = field(default_factory=Doubts)

    def note_player(self, who: Who, record: Record) -> None:
        """They are ranked, unless the row gives a role that is not."""
        role = record.cells.get("role", "").lower()
        if role == VISITOR and self.other_club:
            self.visitors.add(who)
            self.guests.add(who)
        elif role == GUEST:
            self.guests.add(who)
        elif role == WITHDRAWN:
            self.withdrawn.add(who)
        else:
            self.enter(who, record)

    def enter(self, who: Who, record: Record) -> None:
        if not self.entrants.get(who):
            self.entrants[who] = division_of(record)

    def note_entrant(self, who: Who, record: Record) -> None:
        """A row that names someone and no match: they are in the season, perhaps with a penalty."""
        if self.draw:
            self.note_player(who, record)
        else:
            self.enter(who, record)
        if self.draw and record["seed"]:
            self.seeds[who] = _small_number(record, "seed")
        if record["deduction"] and (points := _small_number(record, "deduction")):
            self.deductions.append(SheetDeduction(who, points, record["reason"][:LONGEST_REASON]))
        if record["tie order"]:
            self.tie_order[who] = _small_number(record, "tie order")

    def finish(self, records: Records) -> "SeasonSheet":
        records.refuse_if_problems()
        if not (self.matches or self.entrants or self.draw):
            raise SheetError("The sheet has a header, but no results under it.")
        self.matches.sort(key=lambda match: (match.slot.day, match.slot.round))
        self.skipped = sorted(records.skipped, key=lambda skipped: skipped.row)
        self.doubts, self.is_grid = records.doubts, bool(records.layout.shape)
        return self


class Spellings:
    """“OWLS” and “Owls” are one team, spelt as the sheet most often spells it."""

    def __init__(self, names: Iterable[str]) -> None:
        self._usual: dict[str, str] = {}
        counts = Counter(names)
        for name in sorted(counts, key=lambda n: (-counts[n], n.isupper() or n.islower())):
            self._usual.setdefault(folded(name), name)

    def who(self, name: str, id: str = "") -> Who:
        return Who(self._usual.setdefault(folded(name), name), id)


class Rounds:
    """Numbers a night's rounds. A sheet may call them “2” or “Round 2”, or “early” and “late”."""

    def __init__(self) -> None:
        self._named: dict[date, list[str]] = defaultdict(list)

    def slot(self, record: Record) -> Slot:
        day, label = record.day(), folded(record["round"]).removeprefix("round").strip()
        try:
            number = whole_number(label)
        except ValueError:
            if label not in self._named[day]:
                self._named[day].append(label)
            number = self._named[day].index(label) + 1
        if not 1 <= number <= 999:
            raise record.error("round", "rounds are numbered from 1 to 999.")
        return Slot(day, number, record.time_of_day())


def dated(layout: Layout) -> Layout:
    """With no column headed as dates, one that holds them will do, or else weeks or rounds."""
    columns = dict(layout.columns)
    if "date" not in columns and layout.body:
        unused = (n for n in range(layout.sheet.width) if n not in columns.values())
        cells = ((n, layout.body[0].cell(n)) for n in unused)
        found = [n for n, cell in cells if not cell.isdecimal() and readings(cell)]
        if found := found or [columns[key] for key in ("week", "round") if key in columns][:1]:
            columns = {**layout.columns, "date": found[0]}
            if columns.get("round") == found[0]:
                del columns["round"]
    return replace(layout, columns=columns)


def _small_number(record: Record, key: str) -> int:
    """A deduction of two may be written 2 or -2."""
    if (number := abs(record.number(key))) > LARGEST_DEDUCTION:
        raise record.error(key, f"this is more than the limit of {LARGEST_DEDUCTION:,}.")
    return number


def division_of(record: Record) -> str:
    return record.name("division", LONGEST_DIVISION) if record["division"] else ""
