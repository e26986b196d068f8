"""Standings as a table to write out, and the standings that a sheet gives on its own."""

from collections import Counter
from collections.abc import Iterable, Mapping

from clubs.alphabet import sort_key
from clubs.files.season_sheet import SeasonSheet, SheetMatch, Who
from clubs.files.writing import Cell, Table
from clubs.league.loo import LooMatch, PlayerRow, loo_standings
from clubs.league.loser import LoserMatch, TeamRow, loser_standings

# A heading for each attribute of a row that is written out.
TEAM_FIGURES = {
    "played": "played",
    "won": "won",
    "lost": "lost",
    "forfeited": "forfeited",
    "letters_taken": "letters taken",
    "letters_given": "letters given",
    "letter_difference": "letter difference",
    "deducted": "deducted",
    "points": "points",
}
PLAYER_FIGURES = {
    "played": "played",
    "won": "won",
    "placing": "placing",
    "net_stakes": "net stakes",
    "deducted": "deducted",
    "score": "score",
}


def figures(row: TeamRow | PlayerRow) -> Mapping[str, str]:
    return TEAM_FIGURES if isinstance(row, TeamRow) else PLAYER_FIGURES


def standings_table(rows: Iterable[tuple[str, str, TeamRow | PlayerRow]]) -> Table:
    """From (division, name, row), in order."""
    headings: list[str] = []
    lines: list[list[Cell]] = []
    for division, name, row in rows:
        headings = list(figures(row).values())
        lines.append([row.place.rank, name, *(getattr(row, f) for f in figures(row)), division])
    table = Table("Standings", ["rank", "name", *headings, "division"], lines)
    return table.without_empty(["division"])


def loser_table(sheet: SeasonSheet) -> Table:
    ids = _ids(sheet)
    deductions, decided = _rulings(sheet, ids)
    matches = [
        LoserMatch(ids[m.sides[0]], ids[m.sides[1]], m.scores[0], m.scores[1], *m.forfeits)
        for m in sheet.matches
        if m.scores and not m.is_playoff
    ]
    return standings_table(
        (division, teams[row.team].name, row)
        for division, teams in _divisions(sheet, ids).items()
        for row in loser_standings(list(teams), matches, deductions=deductions, decided=decided)
    )


def loo_table(sheet: SeasonSheet) -> Table:
    ids = _ids(sheet)
    deductions, decided = _rulings(sheet, ids)
    league = [match for match in sheet.matches if not match.is_playoff]
    matches = [_loo_match(match, match.scores, ids) for match in league if match.scores]
    rounds = len({*sheet.empty_rounds, *(match.slot for match in league)})
    return standings_table(
        (division, players[row.player].name, row)
        for division, players in _divisions(sheet, ids).items()
        for row in loo_standings(
            list(players), matches, season_rounds=rounds, deductions=deductions, decided=decided
        )
    )


def _loo_match(match: SheetMatch, chips: tuple[int, ...], ids: dict[Who, int]) -> LooMatch:
    seats = [ids.get(who, -1 - seat) for seat, who in enumerate(match.sides)]
    return LooMatch(match.slot, dict(zip(seats, chips, strict=True)), match.stake or 1)


def _ids(sheet: SeasonSheet) -> dict[Who, int]:
    alphabetical = sorted(sheet.entrants, key=lambda who: (sort_key(who.name), who.id))
    return {who: index for index, who in enumerate(alphabetical)}


def _divisions(sheet: SeasonSheet, ids: dict[Who, int]) -> dict[str, dict[int, Who]]:
    divisions: dict[str, dict[int, Who]] = {name: {} for name in sheet.entrants.values()}
    for who in sorted(sheet.entrants, key=ids.__getitem__):
        divisions[sheet.entrants[who]][ids[who]] = who
    return divisions


def _rulings(sheet: SeasonSheet, ids: dict[Who, int]) -> tuple[Counter[int], list[int]]:
    """The points deducted from each, and the order in which ties were decided."""
    points: Counter[int] = Counter()
    for deduction in sheet.deductions:
        points[ids[deduction.who]] += deduction.points
    return points, [ids[who] for who in sorted(sheet.tie_order, key=sheet.tie_order.__getitem__)]
