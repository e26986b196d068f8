"""Writing tables as CSV and xlsx, so that what people typed stays text."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from fractions import Fraction

from openpyxl import Workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

Cell = str | int | Fraction | date | None

LOOKS_LIKE_FORMULA = re.compile(r"'*[=+\-@\t\r]")
WIDEST_COLUMN = 40


@dataclass(frozen=True)
class Table:
    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[Cell]]

    def without_empty(self, optional: Sequence[str]) -> "Table":
        """Leaves out those of the `optional` columns that no row uses."""
        kept = [
            index
            for index, heading in enumerate(self.headings)
            if heading not in optional or any(row[index] not in (None, "") for row in self.rows)
        ]
        rows = [[row[index] for index in kept] for row in self.rows]
        return Table(self.title, [self.headings[index] for index in kept], rows)


def in_one_cell(names: Iterable[str]) -> str:
    """A list that `values.several` reads back."""
    text = io.StringIO()
    # With the space, a spreadsheet that splits at semicolons finds no formula.
    csv.writer(text, delimiter=";", lineterminator="").writerow(
        f" {name}" if place and not re.search('[;"]', name) else name
        for place, name in enumerate(names)
    )
    return text.getvalue()


def csv_text(table: Table, line_end: str = "\r\n") -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator=line_end)
    writer.writerow(table.headings)
    writer.writerows([_guarded(_plain(cell)) for cell in row] for row in table.rows)
    return text.getvalue()


def to_csv(table: Table) -> bytes:
    # Without the mark, Excel reads UTF-8 as Windows-1252.
    return csv_text(table).encode("utf-8-sig")


def to_xlsx(table: Table) -> bytes:
    book = Workbook()
    tab = book.worksheets[0]
    tab.title, tab.freeze_panes = table.title, "A2"
    for number, row in enumerate([table.headings, *table.rows], start=1):
        for column, value in enumerate(map(_plain, row), start=1):
            cell = tab.cell(number, column, value)
            if isinstance(value, str) and value:
                # The prefix keeps it text even after someone edits the cell.
                cell.data_type, cell.quotePrefix = "s", bool(LOOKS_LIKE_FORMULA.match(value))
    for column, cells in enumerate(tab.columns, start=1):
        cells[0].font = Font(bold=True)
        width = max(len(str(cell.value or "")) for cell in cells) + 3
        tab.column_dimensions[get_column_letter(column)].width = min(width, WIDEST_COLUMN)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _plain(cell: Cell) -> str | int | float | date | None:
    if isinstance(cell, Fraction):
        return int(cell) if cell.denominator == 1 else float(round(cell, 2))
    return ILLEGAL_CHARACTERS_RE.sub("", cell) if isinstance(cell, str) else cell


def _guarded(value: object) -> object:
    return f"'{value}" if isinstance(value, str) and LOOKS_LIKE_FORMULA.match(value) else value
