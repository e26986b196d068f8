"""Loser results as clubs keep them, brought to a row for each match, with each side's letters."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import count

from clubs.files import dates, values
from clubs.files.grids import unfolded
from clubs.files.layout import HEADER_DEPTH, Layout
from clubs.files.records import Record, Records
from clubs.files.sheet import Row
from clubs.league.loser import ALL_LETTERS, WORD

LETTERS = ("home letters", "away letters")
PAIR = re.compile(r"(\w+) ?(?:[-–—−:/]| v | to ) ?(\w+)")
POSTPONED = re.compile(r"p|pp|p ?[-–:/] ?p|ppd|postp(oned)?\.?", re.IGNORECASE)
UNPLAYED = {*values.NOTHING, "v", "vs", "x", "tba", "tbd"}


def in_rows(layout: Layout) -> Layout:
    columns = dict(layout.columns)
    if not columns.keys() & {"home", "away"}:
        if not columns.keys() >= {"winner", "loser"}:
            return _cross_table(layout)
        columns["home"], columns["away"] = columns["winner"], columns["loser"]
    if "score" in columns and not columns.keys() & {*LETTERS}:
        heading = values.folded(layout.heading(columns["score"]))
        twins = [
            n for n in range(layout.sheet.width) if values.folded(layout.heading(n)) == heading
        ]
        if heading and len(twins) == 2:
            columns |= dict(zip(LETTERS, twins, strict=True))
    if columns.keys() >= {*LETTERS}:
        columns.pop("score", None)
    return replace(layout, columns=columns)


def _cross_table(layout: Layout) -> Layout:
    for place, header in enumerate(layout.sheet.rows[:HEADER_DEPTH]):
        for side in range(min(3, len(header.cells))):
            if rows := list(_meetings(header, layout.sheet.rows[place + 1 :], side)):
                shape = "a cross-table, with each row’s team first in its scores"
                return unfolded(layout, ("home", "away", "score"), rows, shape)
    return layout


def _meetings(header: Row, body: list[Row], side: int) -> Iterator[Row]:
    """The teams down column `side` are across the top too: by name, its start, or number."""
    teams = [row for row in body[: len(header.cells)] if re.search(r"[^\W\d]", row.cell(side))]
    across = {}
    for column in range(side + 1, len(header.cells)):
        heading = values.folded(header.cell(column))
        meant = [row for row in teams if values.folded(row.cell(side)) == heading] or [
            row
            for number, row in enumerate(teams, start=1)
            if heading == str(number)
            or (len(heading) > 2 and values.folded(row.cell(side)).startswith(heading))
        ]
        if len(meant) == 1:
            across[column] = meant[0]
    for row in across.values() if len(across) > 1 else ():
        for column, other in across.items():
            scores = re.split(r" ?[,;] ?|(?<=\d) (?=\d)", row.cell(column)) if other != row else []
            for score in (one for one in scores if one.lower() not in UNPLAYED):
                yield Row(row.number, [row.cell(side), other.cell(side), score], column=column)


def spell_out(records: Records) -> None:
    """Gives each record its letters, and a week if the sheet has no dates."""
    postponed = [record for record in records.all if _clear_if_postponed(record)]
    for record in records.all:
        with records.noting_problems():
            if record["score"].lower() not in UNPLAYED:
                _split_score(record)
    _ask_who_won(records)
    if records.layout.shape:
        _drop_mirrored(records)
    for record in postponed:
        if any(_teams(one) == _teams(record) and one.row > record.row for one in records.all):
            records.all.remove(record)
            records.skip(record.row, "it was postponed, and a later row has the match")
    if "date" not in records.layout.columns:
        _spread_over_weeks(records)


def letters(text: str) -> int:
    """A count, or the letters themselves."""
    spelt = re.sub(r"[ .-]", "", text.upper())
    taken = len(spelt) if spelt and WORD.startswith(spelt) else values.whole_number(text)
    if not 0 <= taken <= ALL_LETTERS:
        raise ValueError("is not a number of letters from 0 to 5")
    return taken


def _teams(record: Record) -> tuple[str, str]:
    return values.folded(record["home"]), values.folded(record["away"])


def _clear_if_postponed(record: Record) -> bool:
    said = [record[key] for key in ("score", *LETTERS) if record[key]]
    if is_postponed := bool(said) and all(map(POSTPONED.fullmatch, said)):
        record.cells.update(dict.fromkeys(("score", *LETTERS), ""))
    return is_postponed


def _split_score(record: Record) -> None:
    winner = values.folded(record["winner"])
    if winner and winner not in _teams(record):
        raise record.error("winner", f"{record['winner']} are not in this match.")

    def both(text: str) -> list[int]:
        if dates.readings(text) or re.fullmatch(r"\d+-[A-Z][a-z]{2}|[A-Z][a-z]{2}-\d+", text):
            raise ValueError("is a score that a spreadsheet has turned into a date. Type 5 to 2")
        if found := PAIR.fullmatch(text):
            return [letters(found[1]), letters(found[2])]
        if winner:
            return [letters(text), ALL_LETTERS]
        raise ValueError("is not a score, such as 5-2")

    score = record.read("score", both)
    if winner:
        score.sort(reverse=winner != _teams(record)[0])
    record.cells.update(zip(LETTERS, map(str, score), strict=True))


def _ask_who_won(records: Records) -> None:
    """Under any heading but “letters”, 5–2 may mean that the five won."""
    layout = records.layout
    if any(
        "letter" in layout.heading(layout.columns.get(key, -1)).lower()
        for key in ("score", *LETTERS)
    ):
        return
    five = str(ALL_LETTERS)
    scored = [
        r
        for r in records.all
        if r[LETTERS[0]] and not r["winner"] and r["forfeit"].lower() in values.NO
    ]
    if shown := next((r for r in scored if [r[key] for key in LETTERS].count(five) == 1), None):
        lost, won = ("home", "away") if shown[LETTERS[0]] == five else ("away", "home")
        score = "–".join(shown[key] for key in LETTERS)
        if not records.doubts.agrees(
            f"Who won {shown['home']} {score} {shown['away']}?",
            f"{shown[won]}: scores are letters, and five loses",
            f"{shown[lost]}: five wins",
        ):
            for record in scored:
                record.cells.update(
                    zip(LETTERS, [record[key] for key in LETTERS[::-1]], strict=True)
                )


def _drop_mirrored(records: Records) -> None:
    """A cross-table may give each match twice, once from each side."""
    cells = [(*_teams(r), r[LETTERS[0]], r[LETTERS[1]]) for r in records.all]
    mirrored = sorted(cells) == sorted((b, a, y, x) for a, b, x, y in cells)
    if mirrored and records.doubts.agrees(
        "The two halves of the table mirror each other. Is each match in it twice?",
        "Yes: count each once",
        "No: they met home and away",
    ):
        order = list(dict.fromkeys(cell[0] for cell in cells))
        records.all = [
            r for r in records.all if order.index(_teams(r)[0]) < order.index(_teams(r)[1])
        ]


def _spread_over_weeks(records: Records) -> None:
    """Each match goes in the first week in which both sides are free."""
    busy: dict[int, set[str]] = defaultdict(set)
    for record in (record for record in records.all if record["away"]):
        week = next(week for week in count(1) if busy[week].isdisjoint(_teams(record)))
        busy[week].update(_teams(record))
        record.cells["date"] = str(week)
