from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError

from clubs.backups.restoring import restore_backup
from clubs.refusal import Refused


class Command(BaseCommand):
    help = "Brings a backup into an empty installation, on SQLite or PostgreSQL."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            manifest = restore_backup(file)
        except (Refused, DatabaseError, OSError) as error:
            raise CommandError(f"{error} Nothing was restored.") from error
        self.stdout.write(
            f"Restored the backup of {manifest.made_at[:10]}. Start Clubnight, or restart it."
        )
