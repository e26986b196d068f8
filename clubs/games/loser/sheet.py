"""Reading a sheet of Loser results, a row for each match."""

import re

from clubs.files import values
from clubs.files.dates import DateOrder
from clubs.files.layout import Column, Layout
from clubs.files.records import LONGEST_NAME, Record, Records
from clubs.files.season_sheet import (
    DATE,
    EXTRAS,
    Rounds,
    SeasonSheet,
    SheetMatch,
    Spellings,
    Who,
    dated,
    division_of,
)
from clubs.formats.format import Format, Timing
from clubs.games.loser import sheet_shapes
from clubs.games.loser.sheet_shapes import letters
from clubs.games.sheet_kinds import begin_sheet
from clubs.league.errors import LeagueError
from clubs.league.loser import ALL_LETTERS, LoserMatch

SIDES = ("home", "away")
LARGEST_TEAM = 3
BYES = {"bye", "(bye)", "rest", "resting"}

COLUMNS = (
    DATE,
    Column("home", "home team, team 1, team a, heim", required=True),
    Column("away", "away team, visitors, team 2, team b, gast, opponents, opponent", required=True),
    *(
        Column(
            f"{side} letters",
            f"letters {side}, {side} team letters, team {n} letters, letters {n}, {side} score,"
            f"score {side}, team {n} score, score {n}",
            required=True,
            unless=("score",),
        )
        for n, side in enumerate(SIDES, start=1)
    ),
    Column("winner", "winners, won by, won, winning team", is_hint=True),
    Column("loser", "losers, losing team, beat, lost, runner up"),
    Column(
        "score",
        "winner letters, winners letters, letters, letters taken, scores, final score, result,"
        "ergebnis",
        is_hint=True,
    ),
    Column("team", "teams, pair, match, fixture", is_hint=True),
    Column("forfeit", "forfeits, forfeited, forfeited by"),
    Column("home forfeit", "home forfeited"),
    Column("away forfeit", "away forfeited"),
    Column("home players", "home line up"),
    Column("away players", "away line up"),
    Column("role"),
    *EXTRAS,
)


def read(layout: Layout, date_order: DateOrder | None = None, draw: str = "") -> SeasonSheet:
    records = Records(dated(sheet_shapes.in_rows(layout)), date_order)
    records.fill_down("date", lambda record: bool(record["away"]))
    sheet_shapes.spell_out(records)
    reader = _Reader(records, *begin_sheet(records, "loser", draw))
    for record in records.all:
        with records.noting_problems():
            reader.read(record)
    sheet = reader.sheet
    for who in sheet.guests | sheet.withdrawn:
        sheet.entrants.pop(who, None)
    return sheet.finish(records)


class _Reader:
    def __init__(self, records: Records, sheet: SeasonSheet, kind: Format) -> None:
        self.records, self.sheet, self.kind = records, sheet, kind
        self.teams = Spellings(record[side] for record in records.all for side in SIDES)
        self.players, self.rounds = Spellings([]), Rounds()

    def read(self, record: Record) -> None:
        sheet = self.sheet
        if record.flag("annulled"):
            self.records.skip(record.row, "the match was annulled")
        elif any(record[side].lower() in BYES for side in SIDES) and not _has_score(record):
            self._bye(record)
        elif record["away"] or _has_score(record):
            sheet.matches.append(match := self._match(record))
            for who in match.sides:
                sheet.enter(who, record)
        elif record["home"] and (record["deduction"] or not record["date"]):
            sheet.note_entrant(self._entrant(record, "home"), record)
        elif record["home"]:
            raise record.error("away", "this is empty.")
        elif record["round"] and record["date"] and self.kind.timing is not Timing.FIXTURES:
            sheet.empty_rounds.append(self.rounds.slot(record))
        else:
            self.records.skip(record.row, "it names no teams")

    def _bye(self, record: Record) -> None:
        resting = [side for side in SIDES if record[side].lower() not in {*BYES, ""}]
        if resting and self.kind.is_drawn_each_round:
            self.sheet.enter(who := self._entrant(record, resting[0]), record)
            self.sheet.rests.append((self.rounds.slot(record), who))
        else:
            self.records.skip(record.row, "it is a bye")

    def _entrant(self, record: Record, column: str) -> Who:
        if self.kind.has_teams:
            return self.teams.who(record.name(column))
        return record.read(column, lambda text: _people(f"{text};", self.players))[0]

    def _match(self, record: Record) -> SheetMatch:
        slot = self.rounds.slot(record)
        sides = self._teams(record) if self.kind.has_teams else self._partners(record)
        if record["deduction"] and record.number("deduction"):
            raise record.error("deduction", "a deduction needs a row of its own, with no opponent.")
        forfeits = _forfeited(record, "home"), _forfeited(record, "away")
        return SheetMatch(
            record.row,
            slot,
            sides,
            _scores(record, forfeits),
            division_of(record),
            record.flag("playoff"),
            forfeits,
            self._line_ups(record, "{} players") if self.kind.has_teams else ((), ()),
        )

    def _teams(self, record: Record) -> tuple[Who, ...]:
        home, away = (self._entrant(record, side) for side in SIDES)
        if home == away:
            raise record.error("away", f"{home} cannot play themselves.")
        return home, away

    def _partners(self, record: Record) -> tuple[Who, ...]:
        home, away = self._line_ups(record, "{}")
        if len(home) != len(away) or len(home) < 2:
            raise record.error("home", "name two or three players on each side, as in “Ann & Bob”.")
        return tuple(who for turn in zip(home, away, strict=True) for who in turn)

    def _line_ups(self, record: Record, heading: str) -> tuple[tuple[Who, ...], tuple[Who, ...]]:
        home, away = (
            record.read(column, lambda text: _people(text, self.players)) if record[column] else ()
            for column in map(heading.format, SIDES)
        )
        if twice := [who for who in home + away if (home + away).count(who) > 1]:
            raise record.error(heading.format("away"), f"{twice[0]} is in this match twice.")
        return home, away


def _has_score(record: Record) -> bool:
    return any(record[f"{side} letters"] for side in SIDES)


def _scores(record: Record, forfeits: tuple[bool, bool]) -> tuple[int, int] | None:
    if not _has_score(record):
        return (ALL_LETTERS * forfeits[0], ALL_LETTERS * forfeits[1]) if any(forfeits) else None
    home, away = (record.read(f"{side} letters", letters) for side in SIDES)
    try:
        LoserMatch(0, 1, home, away, *forfeits)
    except LeagueError as error:
        problem = f"{home} letters to {away} is not a result. {error}"
        raise record.error("home letters", problem) from None
    return home, away


def _forfeited(record: Record, side: str) -> bool:
    said = values.folded(record["forfeit"])
    if said in (*SIDES, "both"):
        return said in (side, "both")
    if said in (values.folded(record["home"]), values.folded(record["away"])):
        return said == values.folded(record[side])
    if said in values.YES and _has_score(record):
        return record.read(f"{side} letters", letters) == ALL_LETTERS
    if said not in values.NO:
        raise record.error("forfeit", "say who forfeited: “home”, “away” or “both”.")
    return record.flag(f"{side} forfeit")


def _people(text: str, players: Spellings) -> tuple[Who, ...]:
    names = values.several(text) if ";" in text else re.split(r"[,&/+]| and ", text)
    found = [re.fullmatch(r"(.+?)(?: #(\w+))?", name.strip()) for name in names]
    if sum(map(bool, found)) > LARGEST_TEAM:
        raise ValueError("names more than three players")
    return tuple(players.who(values.name(f[1], LONGEST_NAME), f[2] or "") for f in found if f)
