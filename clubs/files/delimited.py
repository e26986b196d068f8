"""Reading CSV, TSV and pasted text."""

import codecs
import csv
import io
import re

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
# UTF-32's marks begin like UTF-16's, so they come first.
MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
# What other alphabets' old encodings look like when read as Windows-1252.
GARBLED = re.compile(
    r"[\x80-\x9f\xa1-\xff]{4}|\b[\xc0-\xff]{3}\b|[a-z][£³¹¿¯ŽŠ][a-z]|£[a-z]{3}|[a-z]Ž"
)
NOT_A_SHEET = re.compile(r'\s*(<[!?]|<html|<table|\{\s*"|\[\s*[{\["])', re.IGNORECASE)
SEPARATOR_LINE = re.compile(r'\A"?sep=(.)"?[^\S\n]*$', re.IGNORECASE | re.MULTILINE)
CODE_FENCE = re.compile(r"^```\w*$", re.MULTILINE)
# The apostrophe that `clubs.files.writing` puts before text that looks like a formula.
FORMULA_GUARD = re.compile(r"'(?='*[=+\-@])")


def read(data: bytes) -> list[Sheet]:
    text = _decode(data).replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    if NOT_A_SHEET.match(text):
        raise SheetError("This is a web page or a data file. Save it as .xlsx or CSV.")
    if text.count("\n") > LAST_ROW:
        raise SheetError(TOO_LONG)
    separators = [s for s in SEPARATORS if s in text] + [NO_SEPARATOR]
    if stated := SEPARATOR_LINE.match(text):
        separators, text = [stated[1]], text[stated.end() :]
    text = CODE_FENCE.sub("", text).replace("\0", "").rstrip("\x1a")
    return [_split(text, separator) for separator in separators]


def _decode(data: bytes) -> str:
    """Guessers garble short lists of names, so: a mark, then UTF-8, then Windows-1252."""
    encoding = next((name for mark, name in MARKS.items() if data.startswith(mark)), None)
    if encoding := encoding or _unmarked_utf16(data):
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            raise SheetError("The file is damaged or cut short. Save it again.") from None
    if len(re.findall(rb"[\x01-\x08\x0e-\x19]", data[:1000])) > 3:
        raise SheetError("This is not a spreadsheet. Save it as .xlsx or CSV.")
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        return data.decode()
    except UnicodeDecodeError:
        # Line by line, since a file that two programs have added to can hold both.
        lines = enumerate(data.splitlines(keepends=True), start=1)
        return "".join(_decode_line(number, line) for number, line in lines)


def _unmarked_utf16(data: bytes) -> str | None:
    start = data[:1000]
    for encoding, high_bytes in (("utf-16-le", start[1::2]), ("utf-16-be", start[::2])):
        if high_bytes.count(0) > len(high_bytes) / 2:
            return encoding
    return None


def _decode_line(number: int, line: bytes) -> str:
    try:
        return line.decode()
    except UnicodeDecodeError:
        text = line.decode("cp1252", errors="replace")
    if "\ufffd" in text or GARBLED.search(text):
        raise SheetError(
            f"Row {number} is in an encoding that cannot be told for sure. "
            "Save the file as “CSV UTF-8” or .xlsx, and try again."
        )
    return text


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
