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
    division_of,
)
from clubs.league.errors import LeagueError
from clubs.league.loser import ALL_LETTERS, WORD, LoserMatch

SIDES = ("home", "away")
LARGEST_TEAM = 3
BYES = {"bye", "(bye)", "rest", "resting"}

# “Home score” is left for the organiser to choose: a sheet that says 5–2 may mean that 5 won.
COLUMNS = (
    DATE,
    Column("home", "home team, team 1, team a", required=True),
    Column("away", "away team, visitors, team 2, team b", required=True),
    Column("home letters", "letters home, home team letters, team 1 letters", required=True),
    Column("away letters", "letters away, away team letters, team 2 letters", required=True),
    Column("forfeit", "forfeits, forfeited, forfeited by"),
    Column("home forfeit", "home forfeited"),
    Column("away forfeit", "away forfeited"),
    Column("home players", "home line up"),
    Column("away players", "away line up"),
    *EXTRAS,
)


def read(layout: Layout, date_order: DateOrder | None = None) -> SeasonSheet:
    records = Records(layout, date_order)
    records.fill_down("date", lambda record: bool(record["away"]))
    teams = Spellings(record[side] for record in records.all for side in SIDES)
    players, rounds, sheet = Spellings([]), Rounds(), SeasonSheet()
    for record in records.all:
        with records.noting_problems():
            if record.flag("annulled"):
                records.skip(record.row, "the match was annulled")
            elif any(record[side].lower() in BYES for side in SIDES) and not _has_score(record):
                records.skip(record.row, "it is a bye")
            elif record["away"] or _has_score(record):
                match = _match(record, rounds, teams, players)
                sheet.matches.append(match)
                for team in match.sides:
                    sheet.enter(team, record)
            elif record["home"] and (record["deduction"] or not record["date"]):
                sheet.note_entrant(teams.who(record.name("home")), record)
            elif record["home"]:
                raise record.error("away", "this is empty.")
            else:
                records.skip(record.row, "it names no teams")
    return sheet.finish(records)


def _has_score(record: Record) -> bool:
    return any(record[f"{side} letters"] for side in SIDES)


def _match(record: Record, rounds: Rounds, teams: Spellings, players: Spellings) -> SheetMatch:
    slot = rounds.slot(record)
    home, away = (teams.who(record.name(side)) for side in SIDES)
    if home == away:
        raise record.error("away", f"{home} cannot play themselves.")
    if record["deduction"] and record.number("deduction"):
        raise record.error("deduction", "a deduction needs a row of its own, with no opponent.")
    forfeits = _forfeited(record, "home"), _forfeited(record, "away")
    line_ups = _line_up(record, "home", players), _line_up(record, "away", players)
    named = [*line_ups[0], *line_ups[1]]
    if twice := [who for who in named if named.count(who) > 1]:
        raise record.error("away players", f"{twice[0]} is in this match twice.")
    return SheetMatch(
        record.row,
        slot,
        (home, away),
        _scores(record, forfeits),
        division_of(record),
        record.flag("playoff"),
        forfeits,
        line_ups,
    )


def _scores(record: Record, forfeits: tuple[bool, bool]) -> tuple[int, int] | None:
    if not _has_score(record):
        return (ALL_LETTERS * forfeits[0], ALL_LETTERS * forfeits[1]) if any(forfeits) else None
    home, away = (record.read(f"{side} letters", _letters) for side in SIDES)
    try:
        LoserMatch(0, 1, home, away, *forfeits)
    except LeagueError as error:
        problem = f"{home} letters to {away} is not a result. {error}"
        raise record.error("home letters", problem) from None
    return home, away


def _letters(text: str) -> int:
    """A count, or the letters themselves."""
    spelt = re.sub(r"[ .-]", "", text.upper())
    letters = len(spelt) if spelt and WORD.startswith(spelt) else values.whole_number(text)
    if not 0 <= letters <= ALL_LETTERS:
        raise ValueError("is not a number of letters from 0 to 5")
    return letters


def _forfeited(record: Record, side: str) -> bool:
    said = values.folded(record["forfeit"])
    if said in (*SIDES, "both"):
        return said in (side, "both")
    if said in (values.folded(record["home"]), values.folded(record["away"])):
        return said == values.folded(record[side])
    if said in values.YES and _has_score(record):
        return record.read(f"{side} letters", _letters) == ALL_LETTERS
    if said not in values.NO:
        raise record.error("forfeit", "say who forfeited: “home”, “away” or “both”.")
    return record.flag(f"{side} forfeit")


def _line_up(record: Record, side: str, players: Spellings) -> tuple[Who, ...]:
    def people(text: str) -> tuple[Who, ...]:
        names = values.several(text) if ";" in text else re.split(r"[,&/+]| and ", text)
        found = [re.fullmatch(r"(.+?)(?: #(\w+))?", name.strip()) for name in names]
        if sum(map(bool, found)) > LARGEST_TEAM:
            raise ValueError("names more than three players")
        return tuple(players.who(values.name(f[1], LONGEST_NAME), f[2] or "") for f in found if f)

    return record.read(f"{side} players", people) if record[f"{side} players"] else ()
