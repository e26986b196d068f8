"""Reading .xlsx, .xls and .ods workbooks."""

import io
from collections.abc import Collection
from datetime import datetime, time

from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from clubs.files import workbook_parts
from clubs.files.sheet import (
    LONGEST_CELL,
    MOST_ROWS,
    TOO_LONG,
    Row,
    Sheet,
    SheetError,
)

MOST_TABS = 100
ZIPPED = (b"PK\x03\x04", b"PK\x05\x06")
SIGNATURES = (*ZIPPED, b"\xd0\xcf\x11\xe0")


def read(data: bytes) -> list[Sheet]:
    """A sheet for each visible tab. A formula reads as the value that was last worked out."""
    try:
        hidden = workbook_parts.survey(data) if data.startswith(ZIPPED) else {}
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        if len(book.sheet_names) > MOST_TABS:
            raise SheetError(f"The workbook has more than the limit of {MOST_TABS} tabs.")
        return [
            Sheet(_rows(book.get_sheet_by_name(tab.name), hidden.get(tab.name, ())), tab.name)
            for tab in book.sheets_metadata
            if (tab.typ, tab.visible) == (SheetTypeEnum.WorkSheet, SheetVisibleEnum.Visible)
        ]
    except (SheetError, KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # Damage can surface as any error, or as a panic in Rust.
        raise SheetError(
            "This is not a workbook, or it is damaged or has a password. "
            "Save it again as .xlsx or CSV."
        ) from error


def _rows(tab: CalamineSheet, hidden: Collection[int]) -> list[Row]:
    last_row, last_column = tab.end or (0, 0)
    workbook_parts.check_extent(last_row + 1, last_column + 1)
    rows = []
    for number, values in enumerate(tab.to_python(skip_empty_area=False), start=1):
        cells = [_text(value)[:LONGEST_CELL] for value in values]
        if "".join(cells).strip():
            rows.append(Row(number, cells, is_hidden=number in hidden))
        if len(rows) > MOST_ROWS:
            raise SheetError(TOO_LONG)
    return rows


def _text(value: object) -> str:
    match value:
        case float() if (rounded := round(value, 9)).is_integer():
            return str(int(rounded))
        case float():
            # As an exponent, so that 1.125 is not taken for 1,125 with a thousands point.
            digits = str(round(value, 9))
            return f"{digits}e0" if len(digits.partition(".")[2]) == 3 else digits
        case datetime() if value.time() == time():
            return value.date().isoformat()
        case _:
            return str(value)
