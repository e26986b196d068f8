"""Reading CSV, TSV and pasted text."""

import csv
import io
import re

from bs4 import UnicodeDammit

from clubs.files import contacts
from clubs.files.sheet import (
    LAST_ROW,
    LONGEST_CELL,
    MOST_COLUMNS,
    MOST_ROWS,
    TOO_LONG,
    TOO_WIDE,
    Row,
    Sheet,
    SheetError,
)

SEPARATORS = "\t;,|"
# Never found in a sheet, so it reads each line as one cell: a list of names may hold commas.
NO_SEPARATOR = "\x1f"
ENCODINGS = ["utf-8", "windows-1252"]
CONTROL = re.compile(r"[\x01-\x08\x0e-\x19]")
NOT_A_SHEET = re.compile(r'\s*(<[!?]|<html|<table|\{\s*"|\[\s*[{\["])', re.IGNORECASE)
SEPARATOR_LINE = re.compile(r'\A"?sep=(.)"?[^\S\n]*$', re.IGNORECASE | re.MULTILINE)
CODE_FENCE = re.compile(r"^```\w*$", re.MULTILINE)
# The apostrophe that `clubs.files.writing` puts before text that looks like a formula.
FORMULA_GUARD = re.compile(r"'(?='*[=+\-@])")


def read(data: bytes) -> list[Sheet]:
    text = UnicodeDammit(data, user_encodings=ENCODINGS).unicode_markup or ""
    text = re.sub(r"\r{1,2}\n|\r", "\n", text.replace("\0", ""))
    if len(CONTROL.findall(text[:1000])) > 3:
        raise SheetError("This is not a spreadsheet. Save it as .xlsx or CSV.")
    if NOT_A_SHEET.match(text):
        raise SheetError("This is a web page or a data file. Save it as .xlsx or CSV.")
    if text.count("\n") > LAST_ROW:
        raise SheetError(TOO_LONG)
    if contacts.CARDS.match(text):
        return [contacts.read_cards(text)]
    separators = [s for s in SEPARATORS if s in text] + [NO_SEPARATOR]
    if stated := SEPARATOR_LINE.match(text):
        separators, text = [stated[1]], text[stated.end() :]
    text = CODE_FENCE.sub("", text).rstrip("\x1a")
    sheets = [_split(text, separator) for separator in separators]
    return [*sheets, run_on] if (run_on := contacts.read_run_on(text)) else sheets


def _split(text: str, separator: str) -> Sheet:
    rows = []
    # A quotation mark that is never closed swallows this last line, which is how it is noticed.
    lines = io.StringIO(f"{text}\n\0")
    number = 0
    try:
        for number, cells in enumerate(
            csv.reader(lines, delimiter=separator, skipinitialspace=True), start=1
        ):
            if len(cells) > MOST_COLUMNS and not "".join(cells[MOST_COLUMNS:]).strip():
                cells = cells[:MOST_COLUMNS]  # A spreadsheet can pad rows out to its last column.
            if "".join(cells).strip():
                rows.append(Row(number, [_unguarded(cell[:LONGEST_CELL]) for cell in cells]))
            if len(rows) > MOST_ROWS + 1:
                raise SheetError(TOO_LONG)
    except csv.Error:
        return Sheet(rows, fault=f"Row {number + 1} is too long. Is a quotation mark left open?")
    if rows[-1].cells != ["\0"]:
        return Sheet(rows, fault=f"Row {number} opens a quotation mark that is never closed.")
    if (sheet := Sheet(rows[:-1])).width > MOST_COLUMNS:
        raise SheetError(TOO_WIDE)
    return sheet


def _unguarded(cell: str) -> str:
    return cell[1:] if cell[:1] == "'" and FORMULA_GUARD.match(cell) else cell
