from argparse import ArgumentParser
from typing import Any

from clubs.files.dates import DateOrder
from clubs.files.layout import Choices, find_layout
from clubs.files.sheet import Sheet
from clubs.files.writing import csv_text
from clubs.games.catalogue import STATIONERY
from clubs.management.importing import ImportCommand, club_called
from clubs.sheets.imports.results import import_results, season_named
from clubs.sheets.imports.standings import sheet_standings


class Command(ImportCommand):
    help = "Adds the results in a sheet to a season. With --dry-run, prints their standings as CSV."

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--game", choices=STATIONERY, required=True)
        parser.add_argument("--league", default="", help="its name; by default the club's first")
        parser.add_argument("--season", default="", help="its name; it is started if it is new")
        parser.add_argument(
            "--dates", choices=[order.value for order in DateOrder], help="how to read 03/04/2026"
        )

    def handle_sheets(self, sheets: list[Sheet], **options: Any) -> None:
        form = STATIONERY[options["game"]]
        layout = find_layout(sheets, form.columns, Choices(tab=options["tab"]))
        sheet = form.read(layout, options["dates"] and DateOrder(options["dates"]), "")
        self.remark(layout, sheet.skipped if options["dry_run"] else ())
        if options["dry_run"]:
            self.stdout.write(csv_text(sheet_standings(sheet, options["game"]), line_end="\n"))
        else:
            club = club_called(options["club"])
            season = season_named(
                club, options["game"], options["league"], options["season"], sheet
            )
            self.report(import_results(season, sheet, answers={}, by=None))
