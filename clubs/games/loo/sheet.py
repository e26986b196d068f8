"""Reading a sheet of Loo results, a row for each player at each table."""

from collections import defaultdict
from dataclasses import replace

from clubs.files import values
from clubs.files.dates import DateOrder
from clubs.files.layout import Column, Layout
from clubs.files.records import TOTAL, Record, Records
from clubs.files.season_sheet import (
    DATE,
    EXTRAS,
    Rounds,
    SeasonSheet,
    SheetMatch,
    Slot,
    Spellings,
    Who,
    dated,
    division_of,
)
from clubs.files.sheet import SheetError
from clubs.games.loo import sheet_shapes
from clubs.games.sheet_kinds import begin_sheet
from clubs.league.seating import LARGEST_TABLE, SMALLEST_TABLE

COLUMNS = (
    replace(DATE, required=True),
    Column("table", "table number, table no", usual=True),
    Column("player", "name, player name, full name, member", required=True),
    Column(
        "chips",
        "net chips, net, chips won, score, won lost, won or lost, win loss,"
        "winnings, profit loss, profit, amount, result, up down, won",
        required=True,
    ),
    Column("lost", is_hint=True),
    Column("stake"),
    Column("duplicate"),
    Column("player id", "id, member id"),
    Column("role"),
    Column("first name", "first, given name, forename"),
    Column("last name", "last, surname, family name"),
    *EXTRAS,
)


def read(layout: Layout, date_order: DateOrder | None = None, draw: str = "") -> SeasonSheet:
    records = _records(dated(sheet_shapes.in_rows(layout)), date_order)
    players = Spellings(record["player"] for record in records.all)
    rounds, (sheet, kind) = Rounds(), begin_sheet(records, "loo", draw)
    tables: dict[tuple[Slot, str], list[Record]] = defaultdict(list)
    for record in records.all:
        with records.noting_problems():
            if TOTAL.fullmatch(record["player"]):
                records.skip(record.row, "it is a total")
            elif record["chips"] or (record["player"] and record["table"]):
                _check_seat(record)
                tables[rounds.slot(record), _label(record)].append(record)
            elif record["player"]:
                _note_player(sheet, record, players)
            elif record["round"] and not record["table"]:
                sheet.empty_rounds.append(rounds.slot(record))
            else:
                records.skip(record.row, "it names no player")
    # A table that has lost a row to a mistake would only be refused again for its sum.
    records.refuse_if_problems()
    for (slot, label), rows in tables.items():
        for seats in _by_division(rows):
            with records.noting_problems():
                sheet.matches.append(_match(sheet, slot, label, seats, players))
    with records.noting_problems():
        stated = "round" in layout.columns
        sheet.matches = (
            sheet.matches if kind.is_any_time else _in_rounds(sheet.matches, stated=stated)
        )
    sheet.guests -= sheet.entrants.keys()
    sheet.withdrawn -= sheet.entrants.keys()
    return sheet.finish(records)


def _records(layout: Layout, date_order: DateOrder | None) -> Records:
    if "player" not in layout.columns and "first name" in layout.columns:
        columns = {**layout.columns, "player": layout.columns["first name"]}
        layout = replace(layout, columns=columns)
    records = Records(layout, date_order)
    sheet_shapes.count_in_chips(records)
    for key in ("date", "round", "table"):
        records.fill_down(key, lambda record: bool(record["chips"]))
    has_tables = "table" in layout.columns and (
        not layout.shape or any(r["table"] for r in records.all)
    )
    for record in records.all:
        if record["chips"] and not has_tables:
            record.cells["table"] = "1"
        if not values.folded(record["player"]).endswith(values.folded(record["last name"])):
            record.cells["player"] = f"{record['player']} {record['last name']}".strip()
    return records


def _check_seat(record: Record) -> None:
    record.name("table")
    record.name("player")
    if record["chips"]:
        record.number("chips")
    if record["deduction"] and record.number("deduction"):
        raise record.error("deduction", "a deduction needs a row of its own, with no table.")


def _label(record: Record) -> str:
    label = values.folded(record["table"]).removeprefix("table").strip()
    try:
        return str(values.whole_number(label))
    except ValueError:
        return label


def _by_division(rows: list[Record]) -> list[list[Record]]:
    """Each division may have its own table 1, and on a thin night divisions may share a table."""
    parts: dict[str, list[Record]] = defaultdict(list)
    for record in rows:
        parts[record["division"]].append(record)
    stand_alone = all(
        len(part) >= SMALLEST_TABLE
        and all(r["chips"] for r in part)
        and not sum(_chips(part) or ())
        for part in parts.values()
    )
    return list(parts.values()) if stand_alone or len(rows) > LARGEST_TABLE else [rows]


def _chips(seats: list[Record]) -> tuple[int, ...] | None:
    return tuple(r.number("chips") for r in seats) if any(r["chips"] for r in seats) else None


def _who(record: Record, players: Spellings) -> Who:
    return players.who(record.name("player"), record["player id"].removesuffix(".0"))


def _note_player(sheet: SeasonSheet, record: Record, players: Spellings) -> None:
    if record["date"] and not record["deduction"]:
        record.records.skip(record.row, f"{record['player']} has no table and no chips")
    else:
        sheet.note_entrant(_who(record, players), record)


def _match(
    sheet: SeasonSheet, slot: Slot, label: str, seats: list[Record], players: Spellings
) -> SheetMatch:
    first = seats[0]
    table = f"table {label} on {slot.day} (rows {first.row} to {seats[-1].row})"
    sides: list[Who] = []
    for record in seats:
        who = _who(record, players)
        if who in sides:
            raise record.error(
                "player",
                f"{who} is twice at {table}. If these are two rounds, add a “round” column; "
                "if two people, a “player id” column.",
            )
        sides.append(who)
        sheet.note_player(who, record)
    if not SMALLEST_TABLE <= len(seats) <= LARGEST_TABLE:
        problem = f"Loo is for five to ten players, and {table} has {len(seats)}."
        if len(seats) > LARGEST_TABLE:
            problem += " Say who sat at which table, in a “table” column."
        raise first.error("table", problem)
    chips = _chips(seats)
    if out := sum(chips or ()):
        problem = f"{table} is {abs(out)} out: its chips add up to {out}, and must add up to 0."
        raise first.error("chips", problem)
    return SheetMatch(
        first.row,
        slot,
        tuple(sides),
        chips,
        division_of(first),
        first.flag("playoff"),
        table=int(label) if label.isdecimal() and 0 < int(label) < 1000 else None,
        stake=_stake(seats),
        duplicate=str(first.number("duplicate")) if first["duplicate"] and chips else "",
    )


def _stake(seats: list[Record]) -> int | None:
    stake = None
    for record in (record for record in seats if record["stake"]):
        if record.number("stake") < 1:
            raise record.error("stake", "a stake is at least one chip.")
        if stake not in (None, record.number("stake")):
            raise record.error("stake", f"the rest of this table played for {stake}.")
        stake = record.number("stake")
    return stake


def _in_rounds(matches: list[SheetMatch], *, stated: bool) -> list[SheetMatch]:
    """Nobody is at two tables at once, so unless rounds are stated, a second table starts one."""
    seated: dict[Slot, set[Who]] = defaultdict(set)
    placed = []
    for match in matches:
        slot, people = match.slot, set(match.sides)
        while twice := seated[slot] & people:
            if stated:
                raise SheetError(
                    f"Row {match.row}: {min(twice)} is at two tables in round {slot.round} on "
                    f"{slot.day}. If these are two people, give each a “player id”."
                )
            slot = replace(slot, round=slot.round + 1)
        seated[slot] |= people
        placed.append(replace(match, slot=slot))
    return placed
