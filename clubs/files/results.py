"""Each game's results sheet: its columns, its reader, and the standings that it gives."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from clubs.files import loo_sheet, loser_sheet, standings
from clubs.files.dates import DateOrder
from clubs.files.layout import Column, Layout
from clubs.files.season_sheet import SeasonSheet
from clubs.files.writing import Table


@dataclass(frozen=True)
class SheetFormat:
    columns: Sequence[Column]
    read: Callable[[Layout, DateOrder | None], SeasonSheet]
    standings: Callable[[SeasonSheet], Table]


FORMATS = {
    "loo": SheetFormat(loo_sheet.COLUMNS, loo_sheet.read, standings.loo_table),
    "loser": SheetFormat(loser_sheet.COLUMNS, loser_sheet.read, standings.loser_table),
}
