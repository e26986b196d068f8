import csv
from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError

from clubs.league.draws.drive import MOST_PLAYERS, MOST_ROUNDS, TABLES, movement
from clubs.league.errors import LeagueError


class Command(BaseCommand):
    help = "Prints a Loser drive's plan as CSV. Someone resting has no table or side."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--players", type=int, required=True, help=f"4 to {MOST_PLAYERS}")
        parser.add_argument("--rounds", type=int, required=True, help=f"1 to {MOST_ROUNDS}")
        parser.add_argument(
            "--tables",
            choices=TABLES,
            default="mixed",
            help="mixed, the default, is fours, with one table of six when two are left over",
        )

    def handle(self, *args: Any, players: int, rounds: int, tables: str, **options: Any) -> None:
        try:
            plan = movement(players, rounds, tables)
        except LeagueError as error:
            raise CommandError(error) from error
        sheet = csv.writer(self.stdout, lineterminator="\n")
        sheet.writerow(["round", "table", "side", "player"])
        for number, drawn in enumerate(plan, start=1):
            for table, sides in enumerate(drawn.tables, start=1):
                for side, partners in enumerate(sides, start=1):
                    sheet.writerows([number, table, side, player] for player in sorted(partners))
            sheet.writerows([number, "", "", player] for player in sorted(drawn.resting))
