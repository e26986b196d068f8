"""Finding the header among a file's readings, and which column holds what."""

import re
import unicodedata
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property, lru_cache

from openpyxl.utils import get_column_letter

from clubs.files.dates import DateOrder
from clubs.files.doubts import Answers
from clubs.files.sheet import Row, Sheet, SheetError
from clubs.files.values import folded

# How far down a header is looked for, below titles and notes.
HEADER_DEPTH = 30


@dataclass(frozen=True)
class Column:
    """Something that an importer wants, and the headings it goes by, the surest first."""

    key: str
    spellings: str = ""  # Separated by commas. The key is one too.
    required: bool = False
    # Whether it is worth offering even to a sheet that seems not to have it.
    usual: bool = False
    # Headings that will do if none is spelt as expected, such as a form's questions.
    pattern: str = ""
    # Columns that a sheet may have in place of one that is required.
    unless: tuple[str, ...] = ()
    # It helps where a sheet has it, but shows no row to be the header, and may be there twice.
    is_hint: bool = False

    @cached_property
    def _known(self) -> list[str]:
        return [s.replace(" ", "") for s in (self.key, *self.spellings.split(",")) if s]

    def doubt(self, heading: str) -> int | None:
        """0 for the surest heading, more for others, and None for one that is not this column."""
        words, known = _words(heading), self._known
        if (squashed := words.replace(" ", "")) in known:
            return known.index(squashed)
        return len(known) if self.pattern and re.fullmatch(self.pattern, words) else None


@dataclass(frozen=True)
class Choices:
    """What an organiser has said, to overrule or complete what a file shows."""

    tab: str = ""
    columns: Mapping[str, int | None] = field(default_factory=dict)
    date_order: DateOrder | None = None
    # Whether a sheet with no known headings starts with a row of unknown ones.
    has_header: bool = False
    # To the questions that reading it raises.
    answers: Answers = field(default_factory=dict)
    # Those of the season that it is meant for, by which weeks are dated.
    nights: Sequence[date] = ()


@dataclass(frozen=True)
class Layout:
    sheet: Sheet
    header: Row | None
    columns: Mapping[str, int]
    wanted: Sequence[Column]
    tabs: Sequence[str] = ()
    # Columns that two headings claim with equal right.
    contested: Sequence[str] = ()
    choices: Choices = field(default_factory=Choices)
    # What it was before it was unfolded, such as a cross-table.
    shape: str = ""

    @cached_property
    def body(self) -> list[Row]:
        return [r for r in self.sheet.rows if not self.header or r.number > self.header.number]

    def heading(self, index: int) -> str:
        return self.header.cell(index) if self.header else ""

    def is_headed(self, key: str, words: str) -> bool:
        return _words(self.heading(self.columns.get(key, -1))) == words

    def describe(self, index: int) -> str:
        letter, heading = get_column_letter(index + 1), self.heading(index)
        return f"column {letter} ({heading[:40]})" if heading else f"column {letter}"

    def check(self) -> None:
        if self.sheet.fault:
            raise SheetError(self.sheet.fault)
        if self.contested:
            raise SheetError(
                f"Two columns could be “{self.contested[0]}”. Choose one, or rename the other."
            )
        needed = [
            c.key for c in self.wanted if c.required and self.columns.keys().isdisjoint(c.unless)
        ]
        if missing := [f"“{key}”" for key in needed if key not in self.columns]:
            raise SheetError(
                f"No column is headed {' or '.join(missing)}. "
                f"The sheet needs a header row with: {', '.join(needed)}."
            )


def find_layout(sheets: Sequence[Sheet], wanted: Sequence[Column], choices: Choices) -> Layout:
    """The reading and the row that best fit `wanted`, with the organiser's choices applied."""
    tabs = [sheet.tab for sheet in sheets if sheet.tab]
    if choices.tab and choices.tab not in tabs:
        raise SheetError(f"The file has no tab called “{choices.tab}”.")
    sheets = [sheet for sheet in sheets if choices.tab in ("", sheet.tab) and not sheet.is_run_on]
    fits = [fit for sheet in sheets for fit in _fits(sheet, wanted)]
    if fits:
        layout = max(fits, key=lambda fit: fit[0])[1]
    else:
        sheet = sheets[0] if tabs else max(sheets, key=_regularity)
        layout = Layout(sheet, sheet.rows[0] if choices.has_header else None, {}, wanted)
    chosen = {**layout.columns, **choices.columns}
    return replace(
        layout,
        tabs=tabs,
        choices=choices,
        columns={k: i for k, i in chosen.items() if i is not None and i < layout.sheet.width},
        contested=[key for key in layout.contested if key not in choices.columns],
    )


@lru_cache(maxsize=64)
def _words(heading: str) -> str:
    """Without case, accents, punctuation, or any aside in brackets."""
    plain = unicodedata.normalize("NFD", folded(re.sub(r"\(.*?\)|\[.*?\]", "", heading)))
    return " ".join(re.findall(r"[^\W_]+", re.sub(r"[\u0300-\u036f]", "", plain)))


def _fits(sheet: Sheet, wanted: Sequence[Column]) -> list[tuple[tuple[int, ...], Layout]]:
    """Each row near the top that could be the header, with how well it would do."""
    top = sheet.rows[:HEADER_DEPTH]
    distinct = {tuple(row.cells) for row in top}
    # “Member” all the way down a column is somebody's role, and no heading.
    seen = Counter(place for cells in distinct for place in enumerate(cells))
    fits: list[tuple[tuple[int, ...], Layout]] = []
    for row in top:
        if any(re.search(r"\w@\w", cell) for cell in row.cells):
            continue
        cells = {i: c for i, c in enumerate(row.cells) if c.strip() and len(c) < 200}
        claims = sorted(
            (doubt, index, order)
            for index, cell in cells.items()
            for order, column in enumerate(wanted)
            if seen[index, cell] == 1 and (doubt := column.doubt(cell)) is not None
        )
        if not all(wanted[order].is_hint for *_, order in claims):
            layout, doubt = _settle(Layout(sheet, row, {}, wanted), claims)
            required = sum(column.required and column.key in layout.columns for column in wanted)
            overflows = any(len(r.cells) > len(row.cells) for r in top if r.number > row.number)
            merit = (required, len(layout.columns), -doubt, len(cells))
            fits.append(((*merit, not (overflows and not sheet.tab), not sheet.fault), layout))
    return fits


def _settle(layout: Layout, claims: list[tuple[int, int, int]]) -> tuple[Layout, int]:
    """Give each column its surest heading. Also says how much doubt that leaves in all."""
    columns: dict[str, int] = {}
    doubts: dict[str, int] = {}
    contested = []
    for doubt, index, order in claims:
        key = layout.wanted[order].key
        if index in columns.values():
            continue
        if key not in columns:
            columns[key], doubts[key] = index, doubt
        elif not layout.wanted[order].is_hint and folded(layout.heading(index)) == folded(
            layout.heading(columns[key])
        ):
            contested.append(key)
    return replace(layout, columns=columns, contested=contested), sum(doubts.values())


def _regularity(sheet: Sheet) -> float:
    """With no header to go by: a separator must be in most rows, or each line is one cell."""
    if sheet.width == 1:
        return 0.5
    if any("@" in cell for row in sheet.rows[:HEADER_DEPTH] for cell in row.cells[1:]):
        return 1
    return sum(len(row.cells) > 1 for row in sheet.rows) / max(len(sheet.rows), 1) - 0.01
