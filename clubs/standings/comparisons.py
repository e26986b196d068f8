"""A division's cross-table, and the chart of its race."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import date

from django.utils.dateformat import format as format_date

from clubs.formats.rankings.base import Mark
from clubs.models import Division, Entry
from clubs.standings.charts import STYLES, Chart, Series, line_chart
from clubs.standings.season_record import SeasonRecord


@dataclass(frozen=True)
class CrossTable:
    caption: str
    headings: list[str]
    rows: list[tuple[Entry, list[list[Mark] | None]]]


def cross_table(record: SeasonRecord, division: Division) -> CrossTable | None:
    order = record.order(division)
    if not (record.ranking.has_grid and (played := record.played_by(order))):
        return None
    names = {entry: str(record.entries[entry]) for entry in order}
    grid = record.ranking.grid(names, played, record.terms())
    rows = [(record.entries[entry], grid.cells[entry]) for entry in order]
    return CrossTable(grid.caption, grid.headings, rows)


def race(record: SeasonRecord, division: Division, mine: Collection[int] = ()) -> Chart | None:
    """The score after each night, for `mine` and as many leaders as can be told apart."""
    order = record.order(division)
    chosen = sorted(order, key=lambda entry: entry not in mine)[:STYLES]
    shown = [entry for entry in order if entry in chosen]
    played = record.played_by(shown)
    days = sorted({one.day for one in played})
    scores: dict[int, list[float]] = {entry: [0] for entry in shown}
    for day in days:
        for line in record.lines(shown, played, date.max if day == days[-1] else day):
            scores[line.place.competitor].append(float(line.score))
    measure = record.ranking.columns(record.season.scoring)[-1].meaning
    return line_chart(
        f"{measure}, after each night" + (", for the leaders" if shown != order else ""),
        ["Start", *(format_date(day, "j M") for day in days)],
        [Series(str(record.entries[entry]), scores[entry], entry in mine) for entry in shown],
    )
