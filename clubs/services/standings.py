"""A division's table, derived afresh from its results."""

from dataclasses import dataclass
from datetime import date
from functools import cached_property

from clubs.formats.base import Column, Line, figure, places_for
from clubs.league.ranking import Place, Separation
from clubs.models import Deduction, Division, Entry, Season
from clubs.services.season_record import SeasonRecord


@dataclass(frozen=True)
class Row:
    entry: Entry
    line: Line
    # Places gained on the latest night; negative for places lost.
    movement: int
    # It has a result that does not count until an organiser settles it.
    is_disputed: bool
    is_provisional: bool
    deductions: list[Deduction]
    cells: list[tuple[Column, str]]
    # Whether the line for the playoffs is drawn under it.
    is_last_through: bool

    @property
    def direction(self) -> str:
        return "up" if self.movement > 0 else "down"

    @property
    def places_moved(self) -> str:
        return str(abs(self.movement))

    @property
    def is_remarkable(self) -> bool:
        doubtful = self.is_disputed or self.is_provisional or not self.line.is_qualified
        return bool(doubtful or self.deductions or self.entry.withdrawn_at)

    @property
    def deducted(self) -> int:
        return sum(deduction.points for deduction in self.deductions)

    @property
    def place(self) -> Place:
        return self.line.place


@dataclass(frozen=True)
class Standings:
    division: Division
    columns: tuple[Column, ...]
    rows: list[Row]
    annulled: list[Entry]

    @cached_property
    def has_results(self) -> bool:
        return any(row.line.played for row in self.rows)

    @property
    def has_provisional(self) -> bool:
        return any(row.is_provisional for row in self.rows)

    @property
    def has_disputes(self) -> bool:
        return any(row.is_disputed for row in self.rows)

    @property
    def has_cut(self) -> bool:
        return any(row.is_last_through for row in self.rows)

    @property
    def tie_breaks(self) -> list[str]:
        """A sentence for each pair of neighbours that a tie-break separated."""
        return [
            _explain(above.entry, below.entry, gap)
            for above, below in zip(self.rows, self.rows[1:], strict=False)
            if (gap := above.place.from_below) and gap.is_tie_break
        ]


def standings(division: Division) -> Standings:
    return standings_from(SeasonRecord(division.season, only=division), division)


def season_standings(season: Season) -> list[Standings]:
    """Every division's table, the top one first."""
    record = SeasonRecord(season)
    return [standings_from(record, division) for division in record.divisions]


def standings_from(record: SeasonRecord, division: Division) -> Standings:
    entries = record.ranked(division)
    played = record.played_by(entries)
    days = sorted({one.day for one in played})
    before = record.lines(entries, played, days[-2]) if len(days) > 1 else []
    was = {line.place.competitor: line.place.rank for line in before}
    disputed = {side for one in record.held_up for side in one.sides}
    provisional = {side for one in played if one.is_provisional for side in one.sides}
    columns = record.format.columns(record.season.scoring)
    lines = record.lines(entries, played, date.max)
    active = [line for line in lines if not record.entries[line.place.competitor].withdrawn_at]
    places = record.season.playoff_places
    last_through = active[places - 1] if played and 0 < places < len(active) else None

    def row(line: Line) -> Row:
        entry = line.place.competitor
        return Row(
            entry=record.entries[entry],
            line=line,
            movement=was.get(entry, line.place.rank) - line.place.rank,
            is_disputed=entry in disputed,
            is_provisional=entry in provisional,
            deductions=[one for one in record.deductions if one.entry_id == entry],
            cells=list(zip(columns, line.cells, strict=True)),
            is_last_through=line is last_through,
        )

    return Standings(
        division,
        columns,
        [row(line) for line in lines],
        [e for e in record.entries.values() if e.is_annulled and e.division_id == division.pk],
    )


def _explain(above: Entry, below: Entry, gap: Separation) -> str:
    if gap.key == "decision":
        return f"{above} above {below} by {gap.name}."
    places = places_for((gap.above, gap.below), most=2)
    values = f"{figure(gap.above, places)} to {figure(gap.below, places)}"
    return f"{above} above {below} on {gap.name}: {values}."
