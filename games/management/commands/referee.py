import json
import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from games.engine.record import BadRecord, verdict
from games.engine.record_file import LARGEST_FILE, Unreadable, read_records
from games.engine.wording import counted


class Command(BaseCommand):
    help = "Replays game records, and prints a line of JSON with the verdict on each."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="one record, or one per line; - is standard input")

    def handle(self, *args: Any, file: str, **options: Any) -> None:
        unreadable = 0
        try:
            for record in read_records(_contents(file)):
                if isinstance(record, Unreadable):
                    unreadable += 1
                    self.stdout.write(json.dumps({"ok": False, "reason": record.reason}))
                else:
                    self.stdout.write(json.dumps(verdict(record)))
        except BadRecord as error:
            raise CommandError(f"{file}: {error}") from error
        if unreadable:
            raise CommandError(f"{file}: {counted(unreadable, 'record')} could not be read.")


def _contents(file: str) -> bytes:
    """Reads no more than it takes to tell that a file is too large."""
    if file == "-":
        return sys.stdin.buffer.read(LARGEST_FILE + 1)
    try:
        with Path(file).open("rb") as opened:
            return opened.read(LARGEST_FILE + 1)
    except OSError as error:
        raise CommandError(f"Cannot read {file}: {error.strerror}.") from error
