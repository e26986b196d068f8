"""What the two import commands share."""

import io
import sys
from argparse import ArgumentParser
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError

from clubs.files.doubts import Asked, Doubts
from clubs.files.layout import Layout
from clubs.files.reading import read_sheets
from clubs.files.records import AmbiguousDates, Skipped
from clubs.files.sheet import LARGEST_FILE, Sheet
from clubs.models import Club
from clubs.refusal import Refused
from clubs.sheets.imports.preview import Fate, Preview


class ImportCommand(BaseCommand):
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="a workbook or a text file, or - for standard input")
        parser.add_argument("--dry-run", action="store_true", help="print, and save nothing")
        parser.add_argument("--club", help="the club to save into, as its address names it")
        parser.add_argument("--tab", default="", help="which tab of a workbook to read")

    def handle(self, *args: Any, file: str, **options: Any) -> None:
        # Names are in any alphabet, whatever the terminal's locale says.
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(encoding="utf-8", errors="backslashreplace")
        try:
            self.handle_sheets(read_sheets(_contents(file)), **options)
        except AmbiguousDates as error:
            raise CommandError(f"{error} Add --dates day-first or --dates month-first.") from error
        except Refused as error:
            raise CommandError(error) from error
        except DatabaseError as error:
            raise CommandError(f"Nothing was saved: {error}. Has `serve` been run?") from error

    def handle_sheets(self, sheets: list[Sheet], **options: Any) -> None:
        raise NotImplementedError

    def remark(
        self, layout: Layout, skipped: Iterable[Skipped] = (), doubts: Doubts | None = None
    ) -> None:
        """On standard error, so that standard output is the data alone."""
        if len(layout.tabs) > 1:
            self.stderr.write(f"Read the tab “{layout.sheet.tab}”. Choose another with --tab.", str)
        asked = [one for one in doubts.questions if one.asked is not Asked.TICK] if doubts else []
        for remark in [*skipped, *asked, *(doubts.cautions if doubts else ())]:
            self.stderr.write(str(remark), str)

    def report(self, preview: Preview) -> None:
        for line in sorted(preview.lines):
            if line.fate is Fate.SKIPPED:
                self.stdout.write(f"Row {line.row} was skipped. {line.text}. {line.note}".strip())
        for question in preview.doubtful:
            self.stdout.write(str(question))
        self.stdout.write(
            "\n".join([*preview.cautions, *preview.besides, f"Imported: {preview.summary}."])
        )


def club_called(slug: str | None) -> Club:
    if not slug:
        raise CommandError("Say which --club to import into, or add --dry-run.")
    if club := Club.objects.filter(slug=slug).first():
        return club
    known = ", ".join(Club.objects.values_list("slug", flat=True)) or "none yet"
    raise CommandError(f"There is no club called {slug}. The clubs here: {known}.")


def _contents(file: str) -> bytes:
    try:
        with sys.stdin.buffer if file == "-" else Path(file).open("rb") as stream:
            return stream.read(LARGEST_FILE + 1)
    except OSError as error:
        raise CommandError(f"Cannot read {file}: {error.strerror}.") from error
