from typing import Any

from clubs.files.layout import Choices
from clubs.files.members import members_layout, read_members
from clubs.files.sheet import Sheet
from clubs.management.importing import ImportCommand, club_called
from clubs.sheets.imports.members import import_members


class Command(ImportCommand):
    help = "Adds the people in a sheet to a club. With --dry-run, prints name<TAB>email for each."

    def handle_sheets(self, sheets: list[Sheet], **options: Any) -> None:
        layout = members_layout(sheets, Choices(tab=options["tab"]))
        members = read_members(layout)
        if options["dry_run"]:
            self.remark(layout, members.skipped, members.doubts)
            for person in members.people:
                self.stdout.write(f"{person.name}\t{person.email}")
        else:
            self.remark(layout)
            self.report(import_members(club_called(options["club"]), members, answers={}))
