from argparse import ArgumentParser
from datetime import date
from typing import Any

from django.core.management import CommandError

from clubs.files.dates import DateOrder
from clubs.files.layout import Choices, find_layout
from clubs.files.nights import FIRST_NIGHT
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
        parser.add_argument(
            "--first-night", type=date.fromisoformat, help="as 2026-03-14, for weeks or no years"
        )

    def handle_sheets(self, sheets: list[Sheet], **options: Any) -> None:
        form = STATIONERY[options["game"]]
        choices = Choices(tab=options["tab"], answers={FIRST_NIGHT: str(options["first_night"])})
        layout = find_layout(sheets, form.columns, choices)
        sheet = form.read(layout, options["dates"] and DateOrder(options["dates"]), "")
        if options["dry_run"]:
            self.remark(layout, sheet.skipped, sheet.doubts)
            self.stdout.write(csv_text(sheet_standings(sheet, options["game"]), line_end="\n"))
        else:
            self.remark(layout)
            for question in sheet.doubts.questions:
                if question.key == FIRST_NIGHT and not options["first_night"]:
                    raise CommandError(f"{question.text} Add --first-night YYYY-MM-DD.")
            club = club_called(options["club"])
            season = season_named(
                club, options["game"], options["league"], options["season"], sheet
            )
            self.report(import_results(season, sheet, answers={}, by=None))
