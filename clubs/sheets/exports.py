"""A club's members, fixtures, results and standings as tables that the importers can read back."""

import io
import zipfile
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from datetime import datetime

from django.utils.text import slugify

from clubs.alphabet import sort_key
from clubs.files.members import FORMER
from clubs.files.season_sheet import WITHDRAWN, Who
from clubs.files.standings import standings_table
from clubs.files.writing import Cell, Table, in_one_cell, to_csv
from clubs.models import Club, Entry, Match, Player, Result, Round, Season
from clubs.nights.line_ups import SIDES, players_on
from clubs.sheets.imports.names import namesake_ids
from clubs.standings.rows import season_standings

Cells = Mapping[str, Cell]

# The columns that are always there, and then those that are there only if some row uses them.
SHARED = ("division", "playoff", "deduction", "reason", "tie order", "note")
LOSER_COLUMNS = (
    ("date", "time", "round", "home", "away", "home letters", "away letters"),
    ("forfeit", "home players", "away players", "annulled", *SHARED),
)
LOO_COLUMNS = (
    ("date", "time", "round", "table", "player", "chips"),
    ("stake", "player id", "role", *SHARED),
)


def members(club: Club) -> Table:
    ids = namesake_ids(club)
    rows: list[list[Cell]] = [
        [
            one.name,
            one.email,
            FORMER if one.left_at else one.role,
            ids.get(one.pk),
            in_one_cell(team.name for team in one.teams.all()),
        ]
        for one in club.players.filter(is_erased=False).prefetch_related("teams").order_by("pk")
    ]
    # Namesakes stay in their order of joining, which is what their ids stand for.
    rows.sort(key=lambda row: sort_key(str(row[0])))
    table = Table("Members", ["name", "email", "role", "id", "teams"], rows)
    return table.without_empty(["id", "teams"])


def standings(season: Season) -> Table:
    tables = season_standings(season)
    return standings_table(
        (table.division.name if len(tables) > 1 else "", str(row.entry), row.line.row)
        for table in tables
        for row in table.rows
    )


def fixtures(season: Season) -> Table:
    """Every match with its score left empty: a sheet to fill in, and then import."""
    return _SeasonRows(season, with_results=False).table("Fixtures")


def results(season: Season) -> Table:
    """All that the standings come from, so also what is unplayed, and any deductions."""
    return _SeasonRows(season, with_results=True).table("Results")


OF_A_SEASON: dict[str, Callable[[Season], Table]] = {
    "standings": standings,
    "fixtures": fixtures,
    "results": results,
}


def everything(club: Club) -> bytes:
    """A zip of CSV files: the members with their teams, and a folder for each season."""
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("members.csv", to_csv(members(club)))
        seasons = Season.objects.filter(league__club=club).select_related("league__club")
        for number, season in enumerate(seasons.order_by("pk"), start=1):
            for name, table in OF_A_SEASON.items():
                path = f"{number:02}-{file_name(season)}/{name}.csv"
                archive.writestr(path, to_csv(table(season)))
    return file.getvalue()


def file_name(thing: object) -> str:
    return slugify(str(thing).replace("–", "-"), allow_unicode=True) or "clubnight"


class _SeasonRows:
    def __init__(self, season: Season, *, with_results: bool) -> None:
        self.season, self.with_results = season, with_results
        self.ids = namesake_ids(season.league.club)
        self.has_teams = bool(season.league.game.teams)
        entries = season.entries.select_related("team", "player", "division")
        self.entries = list(
            entries.prefetch_related("deductions").order_by("division__level", "pk")
        )
        self.entry_of = {entry.player_id: entry for entry in self.entries}
        self.has_divisions = season.divisions.count() > 1
        # A playoff whose teams are not yet known has nothing to write.
        self.matches = [
            m for m in season.matches.in_playing_order() if all(m.sides) or not self.has_teams
        ]

    def table(self, title: str) -> Table:
        always, optional = LOSER_COLUMNS if self.has_teams else LOO_COLUMNS
        rows = [
            *self._entrant_rows(),
            *(map(self._fixture_row, self.matches) if self.has_teams else self._table_rows()),
        ]
        headings = [*always, *optional]
        grid = [[row.get(heading) for heading in headings] for row in rows]
        return Table(title, headings, grid).without_empty(optional)

    def _entrant_rows(self) -> Iterator[Cells]:
        """Rows for what no match shows. With divisions everyone has one, to give their order."""
        playing = {entry for match in self.matches for entry in self._ranked_in(match)}
        for entry in self.entries:
            if entry.is_annulled or (entry.player and entry.player.role == Player.Role.GUEST):
                continue
            named = {**self._named(entry)}
            if self.has_divisions or entry not in playing or entry.tie_order is not None:
                yield named | {"tie order": entry.tie_order if self.with_results else None}
            for deduction in entry.deductions.all() if self.with_results else ():
                yield named | {"deduction": deduction.points, "reason": deduction.reason}

    def _ranked_in(self, match: Match) -> Iterable[Entry | None]:
        if self.has_teams:
            return () if match.is_annulled else match.sides
        return (self.entry_of.get(seat.player_id) for seat in match.appearances.all())

    def _named(self, entry: Entry) -> Cells:
        cells = self._player(entry.player) if entry.player else {"home": str(entry)}
        if entry.is_annulled:
            cells["role"] = WITHDRAWN
        return cells | {"division": entry.division.name if self.has_divisions else None}

    def _player(self, player: Player) -> dict[str, str | None]:
        role = player.role if player.role == Player.Role.GUEST else None
        return {"player": player.name, "player id": self.ids.get(player.pk), "role": role}

    def _fixture_row(self, match: Match) -> Cells:
        row: dict[str, Cell] = {
            **self._when(match.starts_at, match.round_number),
            **self._standing_of(match),
            "home": str(match.home),
            "away": str(match.away),
            "annulled": "yes" if match.is_annulled else None,
        }
        if result := self._result(match):
            row["home letters"], row["away letters"] = result.scores
            row["forfeit"] = ("", "home", "away", "both")[
                result.home_forfeited + 2 * result.away_forfeited
            ]
            sides = [players_on(side, match.appearances.all()) for side in SIDES]
            if all(sides):
                row["home players"], row["away players"] = map(self._line_up, sides)
        return row

    def _line_up(self, players: Sequence[Player]) -> str:
        return in_one_cell(str(Who(one.name, self.ids.get(one.pk, ""))) for one in players)

    def _table_rows(self) -> Iterator[Cells]:
        for match in self.matches:
            result, stake = self._result(match), match.house_rules.get("stake", 1)
            starts_at = match.round.night.starts_at if match.round else match.starts_at
            for seat in match.appearances.all():
                entry = self.entry_of.get(seat.player_id)
                yield {
                    **self._when(starts_at, match.round_number),
                    **self._standing_of(match),
                    **(self._named(entry) if entry else self._player(seat.player)),
                    "table": match.number,
                    "chips": result.scores[seat.seat] if result else None,
                    "stake": stake if isinstance(stake, int) and stake != 1 else None,
                }
        unseated = Round.objects.filter(night__season=self.season, matches=None)
        for round_ in unseated.select_related("night").order_by("night__starts_at", "number"):
            yield self._when(round_.night.starts_at, round_.number)

    def _when(self, starts_at: datetime, round_number: int) -> Cells:
        local = starts_at.astimezone(self.season.league.club.zone)
        return {"date": local.date(), "time": f"{local:%H:%M}", "round": round_number}

    def _standing_of(self, match: Match) -> Cells:
        result = getattr(match, "result", None) if self.with_results else None
        return {
            "playoff": "yes" if match.is_playoff else None,
            "note": f"{result.caveat}: {result.summary}" if result and result.caveat else None,
        }

    def _result(self, match: Match) -> Result | None:
        """One that is disputed or abandoned counts for nothing, so it goes in the note alone."""
        result: Result | None = getattr(match, "result", None)
        return result if self.with_results and result and result.counts else None
