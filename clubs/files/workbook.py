"""Reading .xlsx workbooks, without trusting what they say about their own size."""

import io
import warnings
import zipfile
from collections.abc import Iterable, Sequence
from datetime import datetime, time

import openpyxl

from clubs.files.sheet import (
    LARGEST_UNPACKED,
    LAST_ROW,
    LONGEST_CELL,
    MEGABYTE,
    MOST_COLUMNS,
    MOST_ROWS,
    TOO_LONG,
    TOO_WIDE,
    Row,
    Sheet,
    SheetError,
)

MOST_TABS = 100
MOST_CELLS = 5_000_000


def read(data: bytes) -> list[Sheet]:
    """A sheet for each visible tab. A formula reads as the value that was last worked out."""
    try:
        _check_size(data)
        with warnings.catch_warnings(action="ignore"):  # Of styles that openpyxl does not know.
            book = openpyxl.load_workbook(
                io.BytesIO(data), read_only=True, data_only=True, keep_links=False
            )
            if len(book.worksheets) > MOST_TABS:
                raise SheetError(f"The workbook has more than the limit of {MOST_TABS} tabs.")
            sheets = []
            for tab in book.worksheets:
                if tab.sheet_state == "visible":
                    tab.reset_dimensions()
                    sheets.append(Sheet(_rows(tab.iter_rows(values_only=True)), tab.title))
            return sheets
    except SheetError:
        raise
    except Exception as error:  # Damage can surface as nearly any error, from zip, XML or openpyxl.
        raise SheetError(
            "This is not an .xlsx workbook, or it is damaged. Save it again as .xlsx or CSV."
        ) from error


def _check_size(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        # zipfile never yields more than a member's stated size, so these can be relied on.
        if sum(member.file_size for member in archive.infolist()) > LARGEST_UNPACKED:
            limit = LARGEST_UNPACKED // MEGABYTE
            raise SheetError(f"The workbook unpacks to more than the limit of {limit} MB.")
        for member in archive.infolist():
            with archive.open(member) as part:
                # Counting takes milliseconds, where parsing up to the limit would take seconds.
                if part.read(member.file_size).count(b"</c></row>") > MOST_ROWS:
                    raise SheetError(TOO_LONG)


def _rows(grid: Iterable[Sequence[object]]) -> list[Row]:
    rows = []
    seen = 0
    for number, values in enumerate(grid, start=1):
        seen += len(values)
        if seen > MOST_CELLS or any(values[MOST_COLUMNS:]):
            raise SheetError(TOO_WIDE)
        cells = [_text(value)[:LONGEST_CELL] for value in values[:MOST_COLUMNS]]
        if "".join(cells).strip():
            rows.append(Row(number, cells))
        if len(rows) > MOST_ROWS or number > LAST_ROW:
            raise SheetError(TOO_LONG)
    return rows


def _text(value: object) -> str:
    match value:
        case None:
            return ""
        case float() if value.is_integer():
            return str(int(value))
        case float():
            # As an exponent, so that 1.125 is not taken for 1,125 with a thousands point.
            return f"{value}e0" if len(str(value).partition(".")[2]) == 3 else str(value)
        case datetime() if value.time() == time():
            return value.date().isoformat()
        case _:
            return str(value)
