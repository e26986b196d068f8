"""A sheet as rows of text, whatever file it came from, and the limits on its size."""

from dataclasses import dataclass
from functools import cached_property

from clubs.files.values import tidy
from clubs.refusal import Refused

MEGABYTE = 1024 * 1024
LARGEST_FILE = 5 * MEGABYTE
LARGEST_UNPACKED = 30 * MEGABYTE
MOST_ROWS = 50_000
MOST_COLUMNS = 500
LAST_ROW = 1_048_576  # Excel's, and so the most that there can be with the empty ones.
# Nothing that is kept is this long, so cutting a cell here loses nothing and bounds the work.
LONGEST_CELL = 500
MOST_PROBLEMS = 20

TOO_LARGE = f"The file is larger than the limit of {LARGEST_FILE // MEGABYTE} MB."
TOO_LONG = f"The sheet has more than the limit of {MOST_ROWS:,} rows. Split it, and try again."
TOO_WIDE = f"The sheet has more than the limit of {MOST_COLUMNS} columns."


class SheetError(Refused):
    """What is wrong with a sheet: a sentence for each problem."""

    def __init__(self, *problems: str) -> None:
        self.problems = list(dict.fromkeys(problems))
        super().__init__("\n".join(self.problems))


@dataclass(frozen=True)
class Row:
    number: int  # As a spreadsheet shows it, from 1.
    cells: list[str]
    is_hidden: bool = False
    # Where it was unfolded from one cell of a grid, that cell's column.
    column: int | None = None

    def cell(self, index: int) -> str:
        return tidy(self.cells[index]) if 0 <= index < len(self.cells) else ""


@dataclass(frozen=True)
class Sheet:
    """One reading of a file: a workbook's tab, or text split at one kind of separator."""

    rows: list[Row]  # Without the empty ones.
    tab: str = ""
    # Why this reading is unsound. It matters only if this is the reading that fits.
    fault: str = ""
    # Its rows are people whom the text ran together. Only a list of members is read so.
    is_run_on: bool = False

    @cached_property
    def width(self) -> int:
        return max((len(row.cells) for row in self.rows), default=0)
