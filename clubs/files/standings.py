"""Standings as a table to write out."""

from collections.abc import Iterable, Mapping
from typing import Any

from clubs.files.writing import Cell, Table


def standings_table(rows: Iterable[tuple[str, str, Any]], figures: Mapping[str, str]) -> Table:
    """From (division, name, row), in order. `figures` has a heading for each attribute of a row."""
    lines: list[list[Cell]] = [
        [row.place.rank, name, *(getattr(row, figure) for figure in figures), division]
        for division, name, row in rows
    ]
    table = Table("Standings", ["rank", "name", *figures.values(), "division"], lines)
    return table.without_empty(["division"])
