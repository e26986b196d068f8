"""Making a backup, while tables are in play."""

from pathlib import Path

from django.conf import settings
from django.db import connection
from django.utils import timezone

from clubs.backups import archive, tables
from clubs.refusal import Refused
from games.live import overflow


def make_backup(file: Path) -> Path:
    """It is of the database as it stands, even if this release has yet to migrate it."""
    if file.is_file() and file.stat().st_size and not archive.is_backup(file):
        raise Refused(f"{file} exists and is not a backup. Choose another name.")
    keys = {"signals": settings.SIGNAL_BOOK_KEY, "secret": settings.SECRET_KEY}
    overflow.recover()
    with tables.snapshot(connection):
        migrations = tables.applied_migrations(connection)
        if not migrations:
            raise Refused(f"There is nothing to back up: {settings.DATA_FOLDER} has no data yet.")
        manifest = archive.Manifest(timezone.now().isoformat(), list(map(list, migrations)), keys)
        with archive.writing(file, manifest) as backup:
            for label, table in tables.tables_at(migrations).items():
                backup.add(label, tables.columns(table), tables.read(connection, table))
    return file
