"""The night that a cell means: a date, a date with no year, or a week of the season."""

import re
from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from functools import cached_property, lru_cache

from django.utils import timezone

from clubs.files import dates
from clubs.files.dates import DateOrder
from clubs.files.doubts import Doubts
from clubs.files.sheet import SheetError

FIRST_NIGHT = "first_night"
WEEK = re.compile(
    r"(?:week|wk|w|night|round|rd|woche|semaine)?[ .]*(?!0+$)(\d\d?)(?:\.0+(?:e\+?0+)?)?",
    re.IGNORECASE,
)
LEAP_YEAR = 2024
# How far a date with no year may fall before the first night, and still be of its year.
LEEWAY = timedelta(days=14)
NOT_A_DATE = "is not a date with a day, a month and a year, such as 2026-03-14"


class AmbiguousDates(SheetError):
    """Nothing in the sheet says whether the day or the month comes first."""

    likely = DateOrder.DAY_FIRST


def is_night(text: str) -> bool:
    return bool(WEEK.fullmatch(text) or dates.readings(text) or dates.readings(_in_any_year(text)))


class Nights:
    """For one column, which is all of one kind. `held` are the nights that its season has."""

    def __init__(
        self, texts: Iterable[str], order: DateOrder | None, doubts: Doubts, held: Sequence[date]
    ) -> None:
        texts = [text for text in dict.fromkeys(texts) if text]
        self._doubts, self._held = doubts, held
        self._has_years = any(map(dates.readings, texts))
        self._are_weeks = not self._has_years and 2 * len([*filter(WEEK.fullmatch, texts)]) > len(
            texts
        )
        self._texts = texts if self._has_years else [_in_any_year(text) for text in texts]
        self._order = order or dates.settled_order(self._texts)

    def day(self, text: str) -> date:
        if self._are_weeks:
            return self._week(text)
        day = self._date(text, text if self._has_years else _in_any_year(text))
        return day if self._has_years else _next(day, self._first_dated - LEEWAY)

    def _date(self, text: str, in_full: str) -> date:
        possible, order = dates.readings(in_full), self._order
        if not possible:
            raise ValueError(NOT_A_DATE)
        if order is None and len(set(possible.values())) > 1:
            spelt = [dates.spelt_out(day) for day in possible.values()]
            either = " or ".join(one if self._has_years else one[:-5] for one in spelt)
            doubt = AmbiguousDates(
                f"“{text}” is ambiguous: it could be {either}. Say which comes first."
            )
            doubt.likely = min(DateOrder, key=self._irregularity)
            raise doubt
        if order and order not in possible:
            raise ValueError(f"is not {order}, as the sheet’s other dates are")
        return possible[order or DateOrder.DAY_FIRST]

    def _days(self, order: DateOrder) -> list[date]:
        return sorted(day for text in self._texts if (day := dates.readings(text).get(order)))

    def _irregularity(self, order: DateOrder) -> tuple[int, int]:
        """A club meets on one day of the week, and its nights are close together."""
        days = self._days(order)
        return len({day.weekday() for day in days}), (days[-1] - days[0]).days

    def _week(self, text: str) -> date:
        if not (found := WEEK.fullmatch(text)):
            raise ValueError("is not a week’s number, as the sheet’s others are")
        first = self._first_week
        nights = self._held if first in self._held[:1] else [first]
        week = max(1, int(found[1]))
        return nights[min(week, len(nights)) - 1] + timedelta(weeks=max(0, week - len(nights)))

    @cached_property
    def _first_week(self) -> date:
        question = "The sheet has no dates, so its nights are a week apart. When was the first?"
        # Until it is answered nothing can be saved, and any day will do for the standings.
        return self._ask(question, next(iter(self._held), None)) or timezone.localdate()

    @cached_property
    def _first_dated(self) -> date:
        days = self._days(self._order or DateOrder.DAY_FIRST)
        # A season may run over New Year, so it starts after its longest break.
        gaps = {day: (day - days[n - 1]).days % 366 for n, day in enumerate(days)}
        start = max(gaps, key=gaps.__getitem__)
        year_ago = timezone.localdate() - timedelta(days=364)
        likely = _next(start, self._held[0] - LEEWAY if self._held else year_ago)
        return self._ask("The dates have no year. When was the first night?", likely) or likely

    def _ask(self, question: str, likely: date | None) -> date | None:
        day = self._doubts.day(FIRST_NIGHT, question, likely)
        if day and day.year not in dates.YEARS:
            raise SheetError(f"The first night cannot have been in the year {day.year}.")
        return day


def _in_any_year(text: str) -> str:
    return f"{text} {LEAP_YEAR}"


@lru_cache(maxsize=512)
def _next(day: date, since: date) -> date:
    """The first time that its day and month come round, from `since` on."""
    ahead = (since + timedelta(days=n) for n in range(8 * 366))
    return next(one for one in ahead if (one.month, one.day) == (day.month, day.day))
