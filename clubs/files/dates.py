"""Reading dates. Which of day and month comes first is settled for a whole column, or asked."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from datetime import date, time, timedelta
from enum import StrEnum
from functools import lru_cache

MONTHS = (
    *("january", "february", "march", "april", "may", "june"),
    *("july", "august", "september", "october", "november", "december"),
)
YEARS = range(1900, 2101)
# Spreadsheets count days from here. Only 1954 to 2064 is taken for such a count.
SERIAL_START = date(1899, 12, 30)
SERIALS = range(20_000, 60_000)

CLOCK = re.compile(r"(\d{1,2})(?:[:.h](\d\d))?(?::\d\d(?:\.\d+)?)? ?([ap])?(?:\.?m\.?)?")
TIME_AFTER_DATE = re.compile(
    r"(?:t|,? (?:at )?)(\d{1,2}:\d\d(?::[\d.]+)?(?: ?[ap]\.?m\.?)?)( ?(?:z|utc|gmt|[+-]\d)\S*)?$"
)
FILLER = re.compile(r"\b(mon|tue|wed|thu|fri|sat|sun)[a-z]*|(?<=\d)(st|nd|rd|th)\b|\bof\b")


class DateOrder(StrEnum):
    DAY_FIRST = "day-first"
    MONTH_FIRST = "month-first"


@lru_cache(maxsize=256)
def readings(text: str) -> Mapping[DateOrder, date]:
    """What the text means under each order in which it is a date at all."""
    words = re.findall(r"\d+|[^\W\d]+", FILLER.sub(" ", _without_time(text)))
    found = {order: _date(words, order) for order in DateOrder}
    return {order: day for order, day in found.items() if day and day.year in YEARS}


def settled_order(texts: Iterable[str]) -> DateOrder | None:
    """The order that the first date with only one reading shows the column to be in."""
    for text in dict.fromkeys(texts):
        if len(possible := readings(text)) == 1:
            return next(iter(possible))
    return None


def time_in(text: str) -> time | None:
    """A time of day after a date. One in a stated zone is no club's wall clock, so is left out."""
    found = TIME_AFTER_DATE.search(_plain(text))
    return clock(found[1]) if found and not found[2] else None


def clock(text: str) -> time | None:
    """19:30, 19.30 or 7:30 pm. Midnight is what a spreadsheet writes for no time at all."""
    found = CLOCK.fullmatch(_plain(text))
    if not found or int(found[1]) > (12 if found[3] else 23) or int(found[2] or 0) > 59:
        raise ValueError("is not a time, such as 19:30")
    hour = int(found[1]) % 12 + 12 * (found[3] == "p") if found[3] else int(found[1])
    at = time(hour, int(found[2] or 0))
    return None if at == time() else at


def spelt_out(day: date) -> str:
    return f"{day.day} {MONTHS[day.month - 1].title()} {day.year}"


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).lower()


def _without_time(text: str) -> str:
    text = TIME_AFTER_DATE.sub("", _plain(text))
    return re.sub(r"^(\d{5})[.,]\d+$", r"\1", text)


def _date(words: list[str], order: DateOrder) -> date | None:
    try:
        match words:
            case [serial] if int(serial) in SERIALS:
                return SERIAL_START + timedelta(days=int(serial))
            case [digits] if len(digits) == 8:
                return date.fromisoformat(digits)
            case [year, month, day] if len(year) == 4 and year.isdigit():
                return date(int(year), _month(month), int(day))
            case [month, day, year] if month.isalpha():
                return date(_year(year), _month(month), int(day))
            case [day, month, year] if month.isalpha() or order is DateOrder.DAY_FIRST:
                return date(_year(year), _month(month), int(day))
            case [month, day, year]:
                return date(_year(year), int(month), int(day))
    except (ValueError, OverflowError):
        pass
    return None


def _month(word: str) -> int:
    named = (n for n, month in enumerate(MONTHS, 1) if len(word) > 2 and month.startswith(word))
    return next(named, None) or int(word)


def _year(digits: str) -> int:
    if len(digits) != 2:
        return int(digits)
    return int(digits) + (2000 if int(digits) < 70 else 1900)
