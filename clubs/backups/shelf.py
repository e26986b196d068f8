"""The backups that an installation keeps for itself, in its data folder."""

import re
from dataclasses import dataclass
from datetime import UTC, datetime
from enum import StrEnum
from pathlib import Path

from django.conf import settings
from django.db import connection
from django.utils import timezone

from clubs.backups import tables
from clubs.backups.making import make_backup
from clubs.jobs.queue import add_job, is_waiting
from clubs.jobs.repeating import every
from clubs.models import Club, User

STAMP = "%Y-%m-%d-%H%M%S"
# A laptop that is on only for club night must still get that day's backup, and one that sleeps
# through a timer must not miss it. So the day's backup is looked for often, not scheduled.
SECONDS_BETWEEN_LOOKS = 15 * 60


class Kind(StrEnum):
    DAILY = "daily"
    BEFORE_UPGRADE = "before-upgrade"
    ON_REQUEST = "on-request"


HOW_MANY = {Kind.DAILY: 7, Kind.BEFORE_UPGRADE: 3, Kind.ON_REQUEST: 3}
NAME = re.compile(rf"clubnight-(\d{{4}}-\d\d-\d\d-\d{{6}})-({'|'.join(Kind)})\.zip")


@dataclass(frozen=True)
class Kept:
    file: Path
    kind: Kind
    made_at: datetime
    size: int

    @property
    def occasion(self) -> str:
        return self.kind.replace("-", " ").capitalize()


def folder() -> Path:
    return settings.DATA_FOLDER / "backups"


def kept_backups() -> list[Kept]:
    """The latest first."""
    names = ((file, NAME.fullmatch(file.name)) for file in folder().glob("*.zip"))
    return [
        Kept(
            file,
            Kind(name[2]),
            datetime.strptime(name[1], STAMP).replace(tzinfo=UTC),
            file.stat().st_size,
        )
        for file, name in sorted(names, key=lambda pair: pair[0], reverse=True)
        if name
    ]


def keep_backup(kind: Kind) -> Path:
    """Makes one, and only then lets the oldest of its kind go."""
    folder().mkdir(mode=0o700, exist_ok=True)
    file = make_backup(folder() / f"clubnight-{timezone.now():{STAMP}}-{kind}.zip")
    others = [kept.file for kept in kept_backups() if kept.kind == kind and kept.file != file]
    for old in others[HOW_MANY[kind] - 1 :]:
        old.unlink(missing_ok=True)
    return file


def is_automatic() -> bool:
    """Whoever runs PostgreSQL has their own way of backing it up."""
    return connection.vendor == "sqlite"


def back_up_before_migrating() -> Path | None:
    if not is_automatic() or not tables.needs_migrating(connection):
        return None
    return keep_backup(Kind.BEFORE_UPGRADE) if tables.applied_migrations(connection) else None


def is_daily_backup_due() -> bool:
    today = timezone.now().date()
    if any(kept.kind == Kind.DAILY and kept.made_at.date() == today for kept in kept_backups()):
        return False
    # A new installation's first backup waits for something to put in it.
    return User.objects.exists() or Club.objects.exists()


def keep_daily_backup() -> None:
    # Asked again, since the job is in the backup that it makes, and so comes back with it.
    if is_automatic() and is_daily_backup_due():
        keep_backup(Kind.DAILY)


def start_daily_backups() -> None:
    if is_automatic():
        every(SECONDS_BETWEEN_LOOKS, _add_job_if_due)


def _add_job_if_due() -> None:
    if is_daily_backup_due() and not is_waiting(keep_daily_backup):
        add_job(keep_daily_backup)
