import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError

from clubs.backups import archive
from clubs.backups.making import make_backup
from clubs.refusal import Refused


class Command(BaseCommand):
    help = "Writes the whole installation to one archive. Tables can go on playing meanwhile."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="where to write it, such as clubnight.zip")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        if file.is_file() and sys.stdin.isatty() and archive.is_backup(file):
            # A script that replaces last night's has nobody to ask.
            answer = input(f"{file} is an earlier backup. Replace it? [y/N] ")
            if not answer.lower().startswith("y"):
                raise CommandError("Nothing was written.")
        try:
            make_backup(file)
        except OSError as error:
            raise CommandError(f"Cannot write {file}: {error.strerror}.") from error
        except (Refused, DatabaseError) as error:
            raise CommandError(error) from error
        self.stdout.write(f"Backed up to {file}. It holds the keys too, so keep it private.")
