"""A club's members, fixtures, results and standings as tables that the importers can read back."""

import io
import zipfile
from collections.abc import Callable
from fractions import Fraction

from django.utils import timezone
from django.utils.text import slugify

from clubs.alphabet import sort_key
from clubs.deals.tables import THE_EXPERT
from clubs.files.members import FORMER
from clubs.files.standings import standings_table
from clubs.files.writing import Cell, Table, in_one_cell, to_csv
from clubs.games.catalogue import stationery_for
from clubs.games.loo.sheet_rows import LooRows
from clubs.games.loser.sheet_rows import LoserRows
from clubs.games.season_rows import SHARED as SHARED
from clubs.games.season_rows import Cells as Cells
from clubs.games.season_rows import SeasonRows
from clubs.models import Club, DealAttempt, Season
from clubs.models.deals import GRACE
from clubs.money.ledger import PAYMENTS
from clubs.sheets.imports.names import namesake_ids
from clubs.standings.rows import season_standings

# Names that release 0.1 had here.
LOSER_COLUMNS, LOO_COLUMNS = LoserRows.columns, LooRows.columns


def members(club: Club) -> Table:
    ids = namesake_ids(club)
    rows: list[list[Cell]] = [
        [
            one.name,
            one.email,
            FORMER if one.left_at else one.role,
            ids.get(one.pk),
            in_one_cell(team.name for team in one.teams.all()),
            one.phone,
        ]
        for one in club.players.filter(is_erased=False, visiting_from="")
        .prefetch_related("teams")
        .order_by("pk")
    ]
    # Namesakes stay in their order of joining, which is what their ids stand for.
    rows.sort(key=lambda row: sort_key(str(row[0])))
    table = Table("Members", ["name", "email", "role", "id", "teams", "phone"], rows)
    return table.without_empty(["id", "teams", "phone"])


def money(club: Club) -> Table:
    """Every line, for the treasurer. A reversal is a negative amount in its line's column."""
    rows: list[list[Cell]] = []
    for line in club.money.select_related("player", "by").order_by("pk"):
        amount, is_paid = Fraction(line.amount, 100), line.kind in PAYMENTS
        charged, paid = (None, -amount) if is_paid else (amount, None)
        by = str(line.by or "")
        rows.append([line.day, str(line.player), str(line), charged, paid, line.note, by])
    return Table("Money", ["date", "name", "what", "charged", "paid", "note", "entered by"], rows)


def notices(club: Club) -> Table:
    rows: list[list[Cell]] = [
        [one.posted_at.astimezone(club.zone).date(), str(one.by or ""), one.text]
        for one in club.notices.select_related("by").order_by("pk")
    ]
    return Table("Notices", ["date", "by", "text"], rows)


def deals(club: Club) -> Table:
    """The deals of the day, once nobody can play them any more."""
    over = DealAttempt.objects.filter(deal__club=club, deal__ends_at__lte=timezone.now() - GRACE)
    attempts = over.order_by("deal__day", "deal__number", "pk")
    names = club.players.names()
    rows: list[list[Cell]] = [
        [day, number, names[player] if player else str(THE_EXPERT), chips]
        for day, number, player, chips in attempts.values_list(
            "deal__day", "deal__number", "player", "chips"
        )
    ]
    return Table("Deals", ["date", "deal", "player", "chips"], rows)


def standings(season: Season) -> Table:
    tables = season_standings(season)
    return standings_table(
        (
            (table.division.name if len(tables) > 1 else "", row.entry.entrant.name, row.line.row)
            for table in tables
            for row in table.rows
        ),
        season.ranking.figures,
    )


def fixtures(season: Season) -> Table:
    """Every match with its score left empty: a sheet to fill in, and then import."""
    return _rows(season, with_results=False).table("Fixtures")


def results(season: Season) -> Table:
    """All that the standings come from, so also what is unplayed, and any deductions."""
    return _rows(season, with_results=True).table("Results")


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
        for kept in (money(club), notices(club), deals(club)):
            if kept.rows:
                archive.writestr(f"{kept.title.lower()}.csv", to_csv(kept))
        seasons = Season.objects.filter(league__club=club).select_related("league__club")
        for number, season in enumerate(seasons.order_by("pk"), start=1):
            for name, table in OF_A_SEASON.items():
                path = f"{number:02}-{file_name(season)}/{name}.csv"
                archive.writestr(path, to_csv(table(season)))
    return file.getvalue()


def file_name(thing: object) -> str:
    return slugify(str(thing).replace("–", "-"), allow_unicode=True) or "clubnight"


def _rows(season: Season, *, with_results: bool) -> SeasonRows:
    ids = namesake_ids(season.league.club)
    return stationery_for(season).rows(season, ids, with_results=with_results)
