from datetime import timedelta

import time_machine

from clubs.backups import shelf
from clubs.site.management.commands.serve import Command as Serve
from tests.cast import FIRST_NIGHT
from tests.clubs.backups.installation import contents


def test_one_backup_a_day_and_the_last_seven_are_kept(installation):
    with time_machine.travel(FIRST_NIGHT, tick=False) as clock:
        shelf.keep_backup(shelf.Kind.ON_REQUEST)
        for _ in range(9):
            assert shelf.is_daily_backup_due()
            shelf.keep_backup(shelf.Kind.DAILY)
            assert not shelf.is_daily_backup_due()
            clock.shift(timedelta(days=1))
    kept = [(backup.kind, backup.made_at.day) for backup in shelf.kept_backups()]
    assert kept == [*(("daily", day) for day in range(16, 9, -1)), ("on-request", 8)]


def test_an_empty_installation_waits_for_its_first_backup(db):
    assert not shelf.is_daily_backup_due()


def test_serve_backs_up_before_it_migrates_and_only_then(installation, upgrade, monkeypatch):
    monkeypatch.setattr(shelf, "is_automatic", lambda: True)  # The suite also runs on PostgreSQL.
    Serve().migrate()
    assert shelf.kept_backups() == []
    upgrade()
    Serve().migrate()
    [backup] = shelf.kept_backups()
    assert backup.kind == shelf.Kind.BEFORE_UPGRADE
    assert "Lantern Street Card Club" in contents(backup.file)["clubs.club.jsonl"][0]
