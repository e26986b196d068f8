"""Restoring a backup of any age.

It is first loaded into a scratch database in its own release's shape, and migrated there. So any
damage shows before the installation is touched, and what is then copied in is up to date.
"""

import os
from pathlib import Path

from django.conf import settings
from django.core.management import call_command
from django.db import connection, transaction

from clubs.backups import archive, tables
from clubs.backups.new_database import lay_out_if_empty
from clubs.refusal import Refused

# A first start leaves only a link for the host, which a restore may replace.
SIGNS_OF_USE = ("clubs.user", "clubs.club", "games.table")


def restore_backup(file: Path) -> archive.Manifest:
    if not file.is_file():
        raise Refused(f"There is no file at {file}.")
    _check_unused()
    with tables.scratch_database(settings.DATA_FOLDER) as scratch:
        manifest = _load(file, scratch)
        if os.environ.get("CLUBNIGHT_SIGNAL_KEY") not in (None, "", manifest.keys["signals"]):
            raise Refused(
                "CLUBNIGHT_SIGNAL_KEY is not the key that this backup’s signal notes are sealed "
                f"with. Unset it, or set it to the “signals” key in its {archive.MANIFEST}."
            )
        tables.migrate(scratch)
        lay_out_if_empty(connection)
        call_command("migrate", verbosity=0, interactive=False)
        with transaction.atomic():
            _check_unused()
            _copy(scratch)
            # Before the commit, so that there are never sealed notes without their key.
            _keep_keys(manifest.keys)
    return manifest


def _check_unused() -> None:
    migrations = tables.applied_migrations(connection)
    present = tables.tables_at(migrations) if migrations else {}
    if any(present[label]._base_manager.exists() for label in SIGNS_OF_USE if label in present):
        raise Refused(
            "This installation is in use, and a backup goes only into an empty one. "
            "Set CLUBNIGHT_DATA to a new folder, or DATABASE_URL to a new database."
        )


def _load(file: Path, scratch: tables.Database) -> archive.Manifest:
    try:
        with archive.reading(file) as backup:
            manifest = backup.manifest
            if not all(isinstance(manifest.keys[name], str) for name in ("signals", "secret")):
                raise ValueError("a key is missing")
            migrations = [(app, name) for app, name in manifest.migrations]
            if tables.are_latest(migrations):
                lay_out_if_empty(scratch)
            tables.migrate(scratch, migrations)
            with transaction.atomic(scratch.alias):
                for label, table in tables.tables_at(migrations).items():
                    tables.write(scratch, table, backup.rows(label))
            return manifest
    except (Refused, PermissionError):
        raise
    except Exception as error:  # Damage can surface anywhere from the zip to a foreign key.
        raise archive.Damaged(file, error) from error


def _copy(scratch: tables.Database) -> None:
    kept = tables.tables_at(tables.applied_migrations(scratch)).values()
    tables.empty(connection, kept)
    for table in kept:
        names = tables.columns(table)
        rows = (dict(zip(names, row, strict=True)) for row in tables.read(scratch, table))
        tables.write(connection, table, rows)
    tables.resume_numbering(connection, kept)


def _keep_keys(keys: dict[str, str]) -> None:
    for name in ("signals", "secret"):
        file = settings.DATA_FOLDER / f"{name}.key"
        file.touch(mode=0o600)
        with file.open("w") as stream:
            stream.write(keys[name])
            stream.flush()
            os.fsync(stream.fileno())
