"""The one way in for a file. Its kind is told by its contents, since names often lie."""

from clubs.files import delimited, workbook
from clubs.files.sheet import LARGEST_FILE, TOO_LARGE, Sheet, SheetError

SAVE_AGAIN = "Save it as .xlsx or CSV, and try again."
OTHER_KINDS = {
    b"%PDF": "a PDF",
    b"\x1f\x8b": "a compressed file",
    b"{\\rtf": "a word processor’s document",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
}


def read_sheets(data: bytes) -> list[Sheet]:
    """Every reading of the file that has rows. `clubs.files.layout` picks the one that fits."""
    if len(data) > LARGEST_FILE:
        raise SheetError(TOO_LARGE)
    for signature, kind in OTHER_KINDS.items():
        if data.startswith(signature):
            raise SheetError(f"This is {kind}. {SAVE_AGAIN}")
    reader = workbook.read if data.startswith(workbook.SIGNATURES) else delimited.read
    if sheets := [sheet for sheet in reader(data) if sheet.rows or sheet.fault]:
        return sheets
    raise SheetError("The file is empty.")
