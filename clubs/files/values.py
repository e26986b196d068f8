"""Reading one cell as people type it. A ValueError's message ends a sentence about the cell."""

import csv
import re
import unicodedata
from decimal import Decimal
from functools import lru_cache

from django.core.exceptions import ValidationError
from django.core.validators import validate_email

from clubs.names import clean_name

LARGEST_NUMBER = 10**9
LONGEST_ADDRESS = 254
# Colour codes, control characters, and the marks that word processors leave but nobody sees.
INVISIBLE = re.compile(
    r"\x1b\[[0-9;]*m|[\x00-\x08\x0e-\x1b\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]"
)
SPREADSHEET_ERROR = re.compile(r"#(N/A|REF!|VALUE!|NAME\?|DIV/0!|NUM!|NULL!|ERROR!|##+)")
SIGNS = str.maketrans(dict.fromkeys("−–—\u2010\u2011\u2012", "-") | dict.fromkeys("£$€", ""))
PUNCTUATION = str.maketrans("’‘“”–", "''\"\"-")
SIGNED = re.compile(r"\((?P<a>.+)\)|-(?P<b>.+)|(?P<c>.+)-|\+?(?P<plain>.+)")
GROUPED = re.compile(r"([1-9]\d{0,2}(?P<mark>[,. '’])\d{3}(?:(?P=mark)\d{3})*)(?:[.,]0+)?")
WITH_PENCE = re.compile(r"([1-9]\d{0,2}(?P<mark>[,. ])\d{3})(?!(?P=mark))[.,](?P<pence>\d\d)")
DECIMAL = re.compile(r"\d{1,12}([.,]\d*)?(e[+-]?\d{1,2})?", re.IGNORECASE)
NOTHING = {"", "-", "–", "—", "?", "n/a", "na", "none", "no", "no email", "null", "unknown", "tbc"}
YES = {"yes", "y", "true", "1", "x", "✓"}
NO = {"no", "n", "false", "0", "-", ""}


def tidy(cell: str) -> str:
    return " ".join(unicodedata.normalize("NFC", INVISIBLE.sub("", cell)).split())


def folded(name: str) -> str:
    """What two spellings of one name have in common."""
    plain = unicodedata.normalize("NFKC", tidy(name)).casefold().translate(PUNCTUATION)
    return plain.rstrip(".") or plain


def name(text: str, longest: int) -> str:
    if SPREADSHEET_ERROR.fullmatch(text):
        raise ValueError("is a spreadsheet’s error, not a name")
    if len(text) > longest:
        raise ValueError(f"is longer than the {longest} characters that a name may have")
    if text and not clean_name(text):
        raise ValueError("has nothing in it that can be seen")
    return clean_name(text)


def several(text: str) -> list[str]:
    """Names between semicolons. One with a semicolon of its own is in quotation marks."""
    names = next(csv.reader([text], delimiter=";", skipinitialspace=True))
    return [one.strip() for one in names if one.strip()]


def whole_number(text: str) -> int:
    if (found := number(text)) % 1:
        raise ValueError("is not a whole number")
    return int(found)


@lru_cache(maxsize=256)
def number(text: str) -> Decimal:
    """Negative numbers may be written -5, −5, 5- or (5), and thousands 1,200, 1.200 or 1 200."""
    signed = SIGNED.fullmatch(unicodedata.normalize("NFKC", text).translate(SIGNS).strip())
    digits = signed[signed.lastgroup or 0].strip() if signed else ""
    if grouped := GROUPED.fullmatch(digits):
        digits = grouped[1].replace(grouped["mark"], "")
    elif priced := WITH_PENCE.fullmatch(digits):
        digits = f"{priced[1].replace(priced['mark'], '')}.{priced['pence']}"
    if not signed or not DECIMAL.fullmatch(digits):
        raise ValueError("is not a number")
    size = Decimal(digits.replace(",", "."))
    if size > LARGEST_NUMBER:
        raise ValueError("is too large")
    return size if signed["plain"] else -size


def address(text: str) -> str:
    """The first email address in the cell, in lower case, or none."""
    text = text.lower()
    if text in NOTHING:
        return ""
    parts = re.split(r"[\s,;<>]+|:::|mailto:", text)
    first = next((part for part in parts if "@" in part), "")
    try:
        validate_email(first)
    except ValidationError:
        raise ValueError("is not an email address") from None
    # “ada quill@example.org” is a slip, and must not become quill@example.org.
    if len(first) > LONGEST_ADDRESS or not re.match(rf"(.*<|mailto:)?{re.escape(first)}", text):
        raise ValueError("is not an email address")
    return first


def yes_or_no(text: str) -> bool:
    if text.lower() not in YES | NO:
        raise ValueError("should be yes or no")
    return text.lower() in YES
