"""Where moves are stored while something else has SQLite's one write lock.

It is a second database, as durable as the first. Its rows move into the journal as soon as the
lock is free, and before any later entry.
"""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from django.db import connection, transaction
from django.db.models import Max

from games.live.pages import Row, insert_rows
from games.models import Table

SET_UP = """
    PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON;
    CREATE TABLE IF NOT EXISTS entry (table_id, seq, body, PRIMARY KEY (table_id, seq));
"""


class Overflow:
    """For one thread."""

    def __init__(self) -> None:
        self._store = sqlite3.connect(_file())
        self._store.executescript(SET_UP)
        self.is_empty = not self._rows()

    def add(self, rows: Sequence[Row]) -> None:
        self.is_empty = False
        with self._store:
            self._store.executemany("INSERT INTO entry VALUES (?, ?, ?)", rows)

    def drain(self) -> set[str]:
        """Gives the tables whose entries no longer fit: they were closed or deleted meanwhile.

        It is safe to repeat, and beside another process that is doing the same.
        """
        if self.is_empty:
            return set()
        with transaction.atomic():
            rows = self._rows()
            tables = Table.objects.filter(pk__in={row[0] for row in rows}, ended_at=None)
            last = dict(tables.values_list("pk").annotate(last=Max("journal__seq", default=0)))
            insert_rows(list(_following(rows, last)))
        with self._store:
            self._store.executemany(
                "DELETE FROM entry WHERE table_id = ? AND seq = ?", [row[:2] for row in rows]
            )
        self.is_empty = True
        return {row[0] for row in rows} - last.keys()

    def close(self) -> None:
        self._store.close()

    def _rows(self) -> list[Row]:
        return self._store.execute("SELECT * FROM entry ORDER BY table_id, seq").fetchall()


def recover() -> None:
    """For whatever reads journals from outside the tables, perhaps after a crash."""
    if connection.vendor == "sqlite" and _file().exists():
        with closing(Overflow()) as overflow:
            overflow.drain()


class Busy(Exception):
    """Something else has the write lock."""


@contextmanager
def without_waiting() -> Iterator[None]:
    """Raises `Busy`. The thread's connection stays impatient."""
    connection.ensure_connection()
    connection.connection.execute("PRAGMA busy_timeout=0")
    try:
        yield
    except Exception as error:
        if getattr(error.__cause__, "sqlite_errorname", "").startswith("SQLITE_BUSY"):
            raise Busy("Another write is holding the database.") from error
        raise


def _following(rows: Sequence[Row], last: dict[str, int]) -> Iterator[Row]:
    for row in rows:
        table_id, seq, _ = row
        if last.get(table_id) == seq - 1:
            last[table_id] = seq
            yield row


def _file() -> Path:
    return Path(f"{connection.settings_dict['NAME']}-overflow")
