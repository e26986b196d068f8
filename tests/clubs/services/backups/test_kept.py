"""Backups made by earlier releases, restored by the real command line. Never remake one."""

import os
import subprocess
import sys

import pytest

from tests.clubs.services.backups.installation import NOTES, contents
from tests.clubs.services.backups.keep import KEPT
from tests.server import MANAGE
from tests.services import Postgres

LOOK_AROUND = """
from clubs.models import Club, Result, Team
from games.books.contents import Contents
print(Contents.unseal(Team.objects.get(name="Owls").book.sealed).notes)
print(*(result.summary for result in Result.objects.order_by("pk")), sep="\\n")
print(Club.objects.create(name="Newer", slug="newer").pk)
"""
EXPECTED = [NOTES, "Owls beat Foxes, LO to LOSER", "Łukasz Owner won, 9 chips up", "2"]


def manage(folder, *arguments, database=""):
    environment = os.environ | {
        "CLUBNIGHT_DATA": str(folder),
        "DATABASE_URL": database,
        "DJANGO_SETTINGS_MODULE": "clubs.site.settings",
        "PYTHONUTF8": "1",
    }
    command = [sys.executable, MANAGE, *arguments]
    done = subprocess.run(command, env=environment, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done.stdout.splitlines()


@pytest.mark.parametrize("file", sorted(KEPT.glob("*.zip")), ids=lambda file: file.stem)
def test_a_kept_backup_restores_and_its_signal_notes_can_be_read(file, tmp_path):
    manage(tmp_path, "restore", file)
    assert manage(tmp_path, "shell", "-v0", "-c", LOOK_AROUND) == EXPECTED


def test_a_club_moves_from_sqlite_to_postgresql_and_nothing_changes(tmp_path):
    lite, full = tmp_path / "lite", tmp_path / "full"
    manage(lite, "restore", max(KEPT.glob("*.zip")))
    manage(lite, "backup", lite / "out.zip")
    with Postgres(durable=False) as postgres:
        url = postgres.url
        manage(full, "restore", lite / "out.zip", database=url)
        manage(full, "backup", full / "out.zip", database=url)
        assert manage(full, "shell", "-v0", "-c", LOOK_AROUND, database=url) == EXPECTED
    assert contents(full / "out.zip") == contents(lite / "out.zip")
