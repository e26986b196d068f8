"""Sheets with a result in every cell, unfolded to have one in every row."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from clubs.files.layout import Layout
from clubs.files.sheet import MOST_ROWS, TOO_LONG, Row, SheetError

# What a grid has beside and under its results.
MARGIN = re.compile(
    r"((grand|sub|season|running|night)[ -]?)?(totals?|sum|check(sum)?|balance|net|average|avg"
    r"|pot|notes?|comments?|rank|position|pos|place|points|pts|played|players|nights)\b.{0,12}",
    re.IGNORECASE,
)


def unfolded(layout: Layout, keys: Sequence[str], rows: Iterable[Row], shape: str) -> Layout:
    """`rows` have a cell for each of `keys`, and the number and column that they came from."""
    sheet = replace(layout.sheet, rows=list(rows))
    if len(sheet.rows) > MOST_ROWS:
        raise SheetError(TOO_LONG)
    columns = {key: index for index, key in enumerate(keys)}
    return replace(layout, sheet=sheet, header=None, columns=columns, contested=(), shape=shape)
