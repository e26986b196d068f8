"""Loo results as clubs keep them, brought to a row for each player, in chips."""

import re
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal

from clubs.files import values
from clubs.files.grids import MARGIN, unfolded
from clubs.files.layout import HEADER_DEPTH, Layout
from clubs.files.nights import is_night
from clubs.files.records import Records
from clubs.files.sheet import Row
from clubs.league.seating import SMALLEST_TABLE

KEYS = ("date", "player", "chips", "table", "round", "stake")
ABSENT = {*values.NOTHING, "x", "a", "abs", "absent", "away", "dnp", "."}
COINS = [Decimal(pence) / 100 for pence in (1, 2, 5, 10, 20, 25, 50, 100)]
MONEY = re.compile(r"[£$€]|\dp$")


def in_rows(layout: Layout) -> Layout:
    has = layout.columns.keys()
    if "chips" in has and has & {"player", "first name"} and has & {"date", "week"}:
        return layout
    for place, header in enumerate(layout.sheet.rows[:HEADER_DEPTH]):
        body = layout.sheet.rows[place + 1 :]
        if rows := list(_a_column_a_night(layout, header, body)):
            return unfolded(layout, KEYS[:3], rows, "a grid, with a column for each night")
        if rows := list(_a_row_a_night(layout, header, body)):
            return unfolded(layout, KEYS, rows, "a grid, with a row for each night")
    # A heading such as “£” or “+/-” has no word to be known by.
    signs = [
        n
        for n in range(layout.sheet.width)
        if re.fullmatch(r"\W+", layout.heading(n)) and layout.heading(n) != "#"
    ]
    return replace(layout, columns={"chips": signs[0], **layout.columns}) if signs else layout


def _a_column_a_night(layout: Layout, header: Row, body: list[Row]) -> Iterator[Row]:
    nights = [n for n in range(1, len(header.cells)) if is_night(header.cell(n))]
    if (
        not nights
        or is_night(header.cell(0))
        or (layout.header not in (None, header) and len(nights) < 2)
    ):
        return
    if layout.header and layout.header.number < header.number and "player" in layout.columns:
        return  # These are numbers under the header, and no weeks.
    parts = [layout.columns[key] for key in ("first name", "last name") if key in layout.columns]
    named = [layout.columns["player"]] if "player" in layout.columns else parts or [nights[0] - 1]
    players = [(row, " ".join(map(row.cell, named)).strip()) for row in body]
    if (
        sum(bool(re.match(r"[^\W\d]", name)) and not is_night(name) for _, name in players)
        < SMALLEST_TABLE
    ):
        return
    for column in nights:
        for row, name in players:
            if name and not MARGIN.fullmatch(name) and row.cell(column).lower() not in ABSENT:
                yield Row(row.number, [header.cell(column), name, row.cell(column)], column=column)


def _a_row_a_night(layout: Layout, header: Row, body: list[Row]) -> Iterator[Row]:
    known = layout.columns if header == layout.header else {}
    when = known.get("date", known.get("week", 0))
    players = [
        column
        for column in range(len(header.cells))
        if column not in {when, *known.values()}
        and re.match(r"[^\W\d]", header.cell(column))
        and not MARGIN.fullmatch(header.cell(column))
        and any(re.fullmatch(r"\W*\d[\d.,eE+-]*\W*p?", row.cell(column)) for row in body)
    ]
    if len(players) < SMALLEST_TABLE or "player" in known:
        return
    for row in body:
        if MARGIN.fullmatch(row.cell(when)) or row.cells == header.cells:
            continue
        rest = [row.cell(known[key]) if key in known else "" for key in KEYS[3:]]
        for column in (one for one in players if row.cell(one).lower() not in ABSENT):
            cells = [row.cell(when), header.cell(column), row.cell(column), *rest]
            yield Row(row.number, cells, column=column)


def count_in_chips(records: Records) -> None:
    """Takes what was lost from what was won, and turns any money into chips."""
    amounts = {}
    has_losses = records.layout.is_headed("chips", "won") and "lost" in records.layout.columns
    for place, record in enumerate(records.all):
        lost = record["lost"] if has_losses else ""
        try:
            if record["chips"] or lost:
                amounts[place] = _amount(record["chips"] or "0") - abs(_amount(lost or "0"))
        except ValueError:
            continue  # It is refused, with its row and column, when it is read.
    worth = Decimal(1)
    is_whole = not any(amount % 1 for amount in amounts.values())
    coins = [coin for coin in COINS if not any(amount % coin for amount in amounts.values())]
    if coins and (not is_whole or any(MONEY.search(record["chips"]) for record in records.all)):
        options = {f"{coin:.2f}": f"{coin:.2f}" for coin in coins}
        likely = f"{coins[-1 if is_whole else 0]:.2f}"
        question = "The sheet is in money. What is one chip worth?"
        worth = Decimal(records.doubts.choose(question, options, likely))
    if coins and (has_losses or worth != 1 or any(r["chips"].endswith("p") for r in records.all)):
        for place, amount in amounts.items():
            records.all[place].cells["chips"] = str(int(amount / worth))


def _amount(text: str) -> Decimal:
    return values.number(text[:-1]) / 100 if text.endswith("p") else values.number(text)
