"""Loser results as clubs keep them, brought to a row for each match, with each side's letters."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from clubs.files import dates, values
from clubs.files.grids import MARGIN, unfolded
from clubs.files.layout import HEADER_DEPTH, Layout
from clubs.files.records import Record, Records
from clubs.files.sheet import Row
from clubs.league.loser import ALL_LETTERS, WORD

LETTERS = ("home letters", "away letters")
PAIR = re.compile(r"(\w+) ?(?:[-–—−:/]| v | to ) ?(\w+)")
POSTPONED = re.compile(r"p|pp|p ?[-–:/] ?p|ppd|postp(oned)?\.?", re.IGNORECASE)
RESULT = re.compile(r"5 ?[-–—−:/] ?[0-5]|[0-4] ?[-–—−:/] ?5")
TALLY = re.compile(r"\b(won|lost|letters|for|against|record|total)\b")
MOST_TEAMS = 50
UNPLAYED = {*values.NOTHING, "v", "vs", "x", "tba", "tbd"}


def in_rows(layout: Layout) -> Layout:
    columns = dict(layout.columns)
    if "home" not in columns:
        if "away" not in columns and (table := _cross_table(layout)).shape:
            return table
        columns = _sides(layout) | columns
    if columns.keys() >= {"home", "away"} and not columns.keys() & {*LETTERS}:
        home, away = columns["home"], columns["away"]
        unheaded = [n for n in range(home + 1, away) if layout.header and not layout.heading(n)]
        scores = _twins(layout, "score") or unheaded
        if len(scores) == 2:
            columns |= dict(zip(LETTERS, sorted(scores, reverse=away < home), strict=True))
    if columns.keys() >= {*LETTERS}:
        columns.pop("score", None)
    return replace(layout, columns=columns)


def _sides(layout: Layout) -> dict[str, int]:
    """Where the teams are, if not under “home” and “away”. One column may say “Owls v Foxes”."""
    columns, teams = layout.columns, _twins(layout, "team")
    if columns.keys() >= {"winner", "loser"}:
        return {"home": columns["winner"], "away": columns["loser"]}
    return {"home": teams[0], "away": teams[-1]} if teams else {}


def _twins(layout: Layout, key: str) -> list[int]:
    """A column, and any others with its heading."""
    if key not in layout.columns:
        return []
    heading = values.folded(layout.heading(index := layout.columns[key]))
    every = range(layout.sheet.width)
    return [
        n for n in every if n == index or (heading and values.folded(layout.heading(n)) == heading)
    ]


def _cross_table(layout: Layout) -> Layout:
    top = layout.sheet.rows[:HEADER_DEPTH]
    has_results = any(RESULT.match(cell.strip()) for row in top for cell in row.cells)
    for place, header in enumerate(top if has_results else ()):
        for side in range(min(len(header.cells), MOST_TEAMS)):
            if rows := list(_meetings(header, layout.sheet.rows[place + 1 :], side)):
                shape = "a cross-table, with each row’s team first in its scores"
                return unfolded(layout, ("home", "away", "score"), rows, shape)
    return layout


def _meetings(header: Row, body: list[Row], side: int) -> Iterator[Row]:
    named = (row for row in body[:MOST_TEAMS] if re.search(r"[^\W\d]", row.cell(side)))
    rows = [row for row in named if not MARGIN.fullmatch(row.cell(side))]
    across = _across(header, rows, side)
    for row in rows:
        team = row.cell(side)
        if team in across.values() or any(RESULT.fullmatch(row.cell(n)) for n in across):
            for column in (n for n, other in across.items() if other != team):
                for score in re.split(r" ?[,;] ?|(?<=\d) (?=\d)", row.cell(column)):
                    if score.lower() not in UNPLAYED:
                        yield Row(row.number, [team, across[column], score], column=column)


def _across(header: Row, rows: list[Row], side: int) -> dict[int, str]:
    """The teams down column `side` are across the top too: by name, its start, or number."""
    teams = {values.folded(row.cell(side)): row.cell(side) for row in rows}
    across, others = {}, {}
    for column in range(min(len(header.cells), MOST_TEAMS) if len(teams) > 1 else 0):
        heading = values.folded(header.cell(column))
        meant = (
            [heading]
            if heading in teams
            else [
                name
                for number, name in enumerate(teams, start=1)
                if heading == str(number) or (len(heading) > 2 and name.startswith(heading))
            ]
        )
        if len(meant) == 1 and column != side:
            across[column] = teams[meant[0]]
        elif re.search(r"\w{3}", heading) and not TALLY.search(heading):
            others[column] = header.cell(column)
    if len(across) < 2:
        return {}
    # In half a table, one team has a column and no row.
    return across | {
        n: name for n, name in others.items() if any(RESULT.fullmatch(row.cell(n)) for row in rows)
    }


def spell_out(records: Records) -> None:
    """Gives each record its letters, and a week if the sheet has no dates."""
    postponed = [record for record in records.all if _clear_if_postponed(record)]
    columns, unplayed = records.layout.columns, {record.row for record in postponed}
    for record in records.all:
        with records.noting_problems():
            if columns["home"] == columns["away"] and record["home"]:
                record.cells["home"], record.cells["away"] = record.read("home", _both_teams)
            if columns["home"] == columns.get("winner") and record.row not in unplayed:
                _give_winner_fewer(record)
            if record["score"].lower() not in UNPLAYED:
                _split_score(record)
    _ask_who_won(records)
    if records.layout.shape:
        _drop_mirrored(records)
    last = {_teams(record): record.row for record in records.all}
    replayed = {record.row for record in postponed if last.get(_teams(record), 0) > record.row}
    records.all = [record for record in records.all if record.row not in replayed]
    for row in replayed:
        records.skip(row, "it was postponed, and a later row has the match")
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


def _both_teams(text: str) -> list[str]:
    if len(both := re.split(r" (?:vs?\.?|versus|[-–]) ", text, flags=re.IGNORECASE)) != 2:
        raise ValueError("does not name two teams, as “Owls v Foxes” does")
    return both


def _give_winner_fewer(record: Record) -> None:
    """With the winner first a row was played, and 5–2 means what 2–5 does."""
    if record[LETTERS[0]] or record[LETTERS[1]]:
        taken = sorted(record.read(key, letters) for key in LETTERS)
        record.cells.update(zip(LETTERS, map(str, taken), strict=True))
    elif record["score"].lower() in ("-", "–", "—", "none"):
        record.cells["score"] = "0"
    elif record["away"] and not record["score"] and record["forfeit"].lower() in values.NO:
        raise record.error("score", "say how many letters the winners took.")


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
            f"{shown[won]}: five letters loses",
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
    busy: dict[str, int] = defaultdict(int)  # A bit for each week.
    for record in (record for record in records.all if record["away"]):
        home, away = _teams(record)
        taken = busy[home] | busy[away]
        week = ~taken & (taken + 1)
        busy[home] |= week
        busy[away] |= week
        record.cells["date"] = str(week.bit_length())
