"""The one way in for a file. Its kind is told by its contents, since names often lie."""

from clubs.files import delimited, workbook
from clubs.files.sheet import LARGEST_FILE, TOO_LARGE, Sheet, SheetError

SAVE_AGAIN = "Save it as .xlsx or CSV, and try again."
OTHER_KINDS = {
    b"\xd0\xcf\x11\xe0": "an old .xls workbook, or one with a password",
    b"%PDF": "a PDF",
    b"\x1f\x8b": "a compressed file",
    b"{\\rtf": "a word processor’s document",
    b"BEGIN:VCARD": "a file of contact cards",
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
    reader = workbook.read if data.startswith((b"PK\x03\x04", b"PK\x05\x06")) else delimited.read
    if sheets := [sheet for sheet in reader(data) if sheet.rows or sheet.fault]:
        return sheets
    raise SheetError("The file is empty.")
