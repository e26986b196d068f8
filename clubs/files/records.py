"""A sheet's rows as records, whose errors name their row and column."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date, time
from functools import cached_property, partial
from typing import TypeVar

from clubs.files import dates, values
from clubs.files.dates import DateOrder
from clubs.files.doubts import Doubts
from clubs.files.layout import Layout
from clubs.files.nights import AmbiguousDates as AmbiguousDates
from clubs.files.nights import Nights
from clubs.files.sheet import MOST_PROBLEMS, Row, SheetError

T = TypeVar("T")

LONGEST_NAME = 60
TOTAL = re.compile(r"(grand |sub-?)?(totals?|sum)\b[\s:\d]*", re.IGNORECASE)
# A ruled line, or a row of units under the header.
FILLER = re.compile(r"[-–—=_]+|[(\[][^\d@]*[)\]]")
PADDED = re.compile(r"[.,]000\D*$")


@dataclass(frozen=True)
class Skipped:
    row: int
    reason: str

    def __str__(self) -> str:
        return f"Row {self.row} was skipped: {self.reason}."


class Records:
    """Reads a sheet to the end, so that one refusal can list all that needs mending."""

    def __init__(self, layout: Layout, date_order: DateOrder | None = None) -> None:
        layout.check()
        self.layout = layout
        self.skipped: list[Skipped] = []
        self.doubts = Doubts(layout.choices.answers)
        if layout.shape:
            self.doubts.cautions.append(f"The sheet is read as {layout.shape}.")
        self._stated_order = date_order
        self._problems: list[str] = []
        self.all = [record for row in layout.body if (record := self._record(row))]

    @contextmanager
    def noting_problems(self) -> Iterator[None]:
        try:
            yield
        except AmbiguousDates:
            raise
        except SheetError as error:
            self._problems += error.problems
            if len(self._problems) >= MOST_PROBLEMS:
                raise SheetError(*self._problems, "There may be more after these.") from None

    def refuse_if_problems(self) -> None:
        if self._problems:
            raise SheetError(*self._problems)

    def skip(self, row: int, reason: str) -> None:
        self.skipped.append(Skipped(row, reason))

    def fill_down(self, key: str, needs_it: Callable[["Record"], bool]) -> None:
        """Where a sheet gives a value once for each block of rows, give it to the whole block."""
        given = [bool(record[key]) for record in self.all if needs_it(record)]
        if given.count(False) < max(given.count(True), 2):
            return  # A few gaps are slips, and are reported as such.
        above = ""
        for record in self.all:
            above = record[key] or above
            if needs_it(record):
                record.cells[key] = above

    @cached_property
    def nights(self) -> Nights:
        texts = (record["date"] for record in self.all)
        return Nights(texts, self._stated_order, self.doubts, self.layout.choices.nights)

    @cached_property
    def padded(self) -> set[str]:
        """Columns whose every number ends in .000, which may be thousands or empty decimals."""
        return {
            key
            for key in self.layout.columns
            if all(PADDED.search(record[key]) for record in self.all if record[key])
        }

    def _record(self, row: Row) -> "Record | None":
        layout = self.layout
        cells = {key: row.cell(index) for key, index in layout.columns.items()}
        filled = {key: text for key, text in cells.items() if text}
        if all(FILLER.fullmatch(text) for text in filled.values()):
            if any(map(values.tidy, row.cells)):
                self.skip(row.number, "it has nothing in the chosen columns")
        elif self._is_heading(filled):
            self.skip(row.number, "it repeats the headings")
        elif _is_total(row):
            self.skip(row.number, "it is a total")
        else:
            with self.noting_problems():
                self._check_width(row)
                return Record(self, row.number, filled, row.column)
        return None

    def _is_heading(self, cells: dict[str, str]) -> bool:
        layout = self.layout
        return all(
            column.doubt(text) is not None or text == layout.heading(layout.columns[column.key])
            for column in layout.wanted
            if (text := cells.get(column.key))
        )

    def _check_width(self, row: Row) -> None:
        header = self.layout.header
        if header and not self.layout.sheet.tab and "".join(row.cells[len(header.cells) :]).strip():
            raise SheetError(
                f"Row {row.number} has more cells than the header. "
                "A value with a comma in it needs quotation marks round it."
            )


@dataclass(frozen=True)
class Record:
    records: Records
    row: int
    cells: dict[str, str]
    column: int | None = None

    def __getitem__(self, key: str) -> str:
        return self.cells.get(key, "")

    def error(self, key: str, problem: str) -> SheetError:
        index = self.records.layout.columns.get(key) if self.column is None else self.column
        column = "" if index is None else f", {self.records.layout.describe(index)}"
        return SheetError(f"Row {self.row}{column}: {problem}")

    def read(self, key: str, reader: Callable[[str], T]) -> T:
        text = self[key]
        if not text:
            raise self.error(key, "this is empty.")
        try:
            return reader(text)
        except ValueError as error:
            shown = text if len(text) <= 40 else f"{text[:40]}…"
            raise self.error(key, f"“{shown}” {error}.") from None

    def name(self, key: str, longest: int = LONGEST_NAME) -> str:
        return self.read(key, partial(values.name, longest=longest))

    def number(self, key: str) -> int:
        number = self.read(key, values.whole_number)
        if number and number % 1000 == 0 and key in self.records.padded:
            problem = f"“{self[key]}” could be {number} or {number // 1000}. Write digits alone."
            raise self.error(key, problem)
        return number

    def flag(self, key: str) -> bool:
        return bool(self[key]) and self.read(key, values.yes_or_no)

    def day(self) -> date:
        try:
            return self.read("date", self.records.nights.day)
        except AmbiguousDates as doubt:
            placed = AmbiguousDates(*self.error("date", str(doubt)).problems)
            placed.likely = doubt.likely
            raise placed from None

    def time_of_day(self) -> time | None:
        return self.read("time", dates.clock) if self["time"] else self.read("date", dates.time_in)


def _is_total(row: Row) -> bool:
    words = [cell.strip() for cell in row.cells if re.search(r"[^\W\d]|\d[-/]\d", cell)]
    return len(words) == 1 and bool(TOTAL.fullmatch(words[0]))
