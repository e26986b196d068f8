"""What calamine does not tell of a zipped workbook: its size before it is read, and hidden rows."""

import io
import re
from pathlib import PurePosixPath
from zipfile import ZipFile

from defusedxml.ElementTree import fromstring
from openpyxl.utils import column_index_from_string

from clubs.files.sheet import (
    LARGEST_UNPACKED,
    LAST_ROW,
    MEGABYTE,
    MOST_COLUMNS,
    MOST_ROWS,
    TOO_LONG,
    TOO_WIDE,
    SheetError,
)

# calamine keeps a tab as one rectangle, so a stray cell in a far corner costs all between.
MOST_CELLS = 5_000_000
FILLED_CELL = re.compile(rb"<(?:\w+:)?c\s[^<>]*?\br=[\"']([A-Z]+)(\d+)[\"'][^<>]*(?<!/)>(?!</)")
HIDDEN_ROW = re.compile(rb'<(?:\w+:)?row\s(?=[^<>]*\bhidden="(?:1|true)")[^<>]*?\br="(\d+)"')
RELATION = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}id"
TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"


def survey(data: bytes) -> dict[str, set[int]]:
    """The numbers of each tab's hidden rows. A workbook past the limits is refused."""
    with ZipFile(io.BytesIO(data)) as archive:
        # zipfile never yields more than a member's stated size, so these can be relied on.
        if sum(member.file_size for member in archive.infolist()) > LARGEST_UNPACKED:
            limit = LARGEST_UNPACKED // MEGABYTE
            raise SheetError(f"The workbook unpacks to more than the limit of {limit} MB.")
        parts = {name: archive.read(name) for name in archive.namelist()}
    return _open_document(parts["content.xml"]) if "content.xml" in parts else _excel(parts)


def check_extent(rows: int, columns: int) -> None:
    if columns > MOST_COLUMNS:
        raise SheetError(TOO_WIDE)
    if rows > LAST_ROW or rows * columns > MOST_CELLS:
        raise SheetError(TOO_LONG)


def _excel(parts: dict[str, bytes]) -> dict[str, set[int]]:
    for part in parts.values():
        # Counting takes milliseconds, where parsing up to the limit would take seconds.
        if part.count(b"</c></row>") > MOST_ROWS:
            raise SheetError(TOO_LONG)
        if cells := FILLED_CELL.findall(part):
            columns, rows = map(set, zip(*cells, strict=True))
            widest = max(column_index_from_string(letters.decode()) for letters in columns)
            check_extent(max(map(int, rows)), widest)
    by_file = {PurePosixPath(name).name: part for name, part in parts.items()}
    files = {
        link.get("Id"): PurePosixPath(link.get("Target", "")).name
        for link in fromstring(by_file["workbook.xml.rels"])
    }
    return {
        tab.get("name", ""): set(
            map(int, HIDDEN_ROW.findall(by_file.get(files.get(tab.get(RELATION), ""), b"")))
        )
        for tab in fromstring(by_file["workbook.xml"]).iterfind(".//{*}sheet")
    }


def _open_document(content: bytes) -> dict[str, set[int]]:
    hidden: dict[str, set[int]] = {}
    for tab in fromstring(content).iter(f"{TABLE}table"):
        numbers = hidden[tab.get(f"{TABLE}name", "")] = set()
        last = widest = 0
        for row in tab.iter(f"{TABLE}table-row"):
            first, last = last + 1, last + int(row.get(f"{TABLE}number-rows-repeated", 1))
            column = filled = 0
            for cell in row:
                column += int(cell.get(f"{TABLE}number-columns-repeated", 1))
                if len(cell) or any(name.endswith("value-type") for name in cell.attrib):
                    filled = column
            if filled:
                check_extent(last, widest := max(widest, filled))
                if row.get(f"{TABLE}visibility", "visible") != "visible":
                    numbers.update(range(first, last + 1))
    return hidden
