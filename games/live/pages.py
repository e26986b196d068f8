"""Writes tables' new entries, in the one order of locks: the host's, leases, then tables' rows."""

from collections.abc import Sequence
from itertools import chain
from typing import Any

from django.db import OperationalError, connection, transaction
from django.utils import timezone
from msgspec import Struct

from games.engine.match import Json
from games.host import Ending
from games.live.cluster import leases
from games.live.messages import encode
from games.models import JournalEntry, Table
from games.tables import TableGone, host_of

INSERT = f"INSERT INTO {JournalEntry._meta.db_table} (table_id, seq, body) VALUES "
HOLD_TABLES = f"SELECT id FROM {Table._meta.db_table} WHERE id = ANY(%s) FOR KEY SHARE SKIP LOCKED"
# An older SQLite takes at most 999 parameters.
ROWS_AT_ONCE = 300
# PostgreSQL's codes for a serialisation failure and a deadlock.
WORTH_RETRYING = ("40001", "40P01")
MOST_TRIES = 5

# A table, a number and an entry as JSON.
Row = tuple[str, int, str]


class LineUpChanged(Exception):
    """The match was about to start with people who no longer have those seats."""


class Overtaken(Exception):
    """The match has been ended from outside its table."""


class Page(Struct, frozen=True):
    """One table's new entries, which follow entry number `after`."""

    table: Table
    after: int
    entries: Sequence[Json]
    starts_match: bool = False
    ending: Ending | None = None
    # Of the lease that it was written under, where there are several processes.
    epoch: int | None = None
    # By seat: the users for whom the table takes itself to be starting.
    starters: Sequence[int | None] | None = None

    @property
    def concerns_host(self) -> bool:
        return self.starts_match or self.ending is not None


@transaction.atomic
def write_together(pages: Sequence[Page]) -> set[str]:
    """For pages that do not concern a host. Gives the tables whose pages it wrote.

    It waits for no lock, and so cannot deadlock: a page whose lease or table is locked or gone
    is left for `write_alone`.
    """
    if epochs := {page.table.pk: page.epoch for page in pages if page.epoch is not None}:
        leases.limit_idling()
        held = leases.hold(epochs, wait=False)
        pages = [page for page in pages if page.epoch is None or page.table.pk in held]
    free = {page.table.pk for page in pages}
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute(HOLD_TABLES, [list(free)])
            free = {table_id for (table_id,) in cursor}
    insert_rows(rows_of([page for page in pages if page.table.pk in free]))
    return free


def write_alone(page: Page) -> None:
    """Waits for its locks. Raises `TableGone`, `Overtaken`, `LeaseLost` or `LineUpChanged`."""
    for tries_left in reversed(range(MOST_TRIES)):
        try:
            _write_alone(page)
            return
        except OperationalError as error:
            if not (tries_left and is_worth_retrying(error)):
                raise


def is_worth_retrying(error: Exception) -> bool:
    return getattr(error.__cause__, "sqlstate", None) in WORTH_RETRYING


@transaction.atomic
def _write_alone(page: Page) -> None:
    table, host = page.table, host_of(page.table)
    row = Table.objects.filter(pk=table.pk)
    if page.epoch is not None:
        leases.limit_idling()
    host.lock(table)
    is_ours = page.epoch is None or leases.hold({table.pk: page.epoch}, wait=True)
    if not (stored := row.select_for_update().first()):
        raise TableGone
    if stored.ended_at:
        raise Overtaken
    if not is_ours:
        raise leases.LeaseLost
    if page.starters and page.starters != [sitter.user_id for sitter in host.line_up(table)]:
        raise LineUpChanged
    insert_rows(rows_of([page]))
    if page.starts_match:
        row.update(started_at=timezone.now())
        host.match_started(table)
    if page.ending:
        row.update(ended_at=timezone.now())
        host.match_ended(table, page.ending)


def rows_of(pages: Sequence[Page]) -> list[Row]:
    return [
        (page.table.pk, seq, encode(entry))
        for page in pages
        for seq, entry in enumerate(page.entries, start=page.after + 1)
    ]


def insert_rows(rows: Sequence[Row]) -> None:
    # Every move comes this way, and `bulk_create` would cost it more than the rules do.
    # `executemany` would give up the GIL, and have to win it back, for each row.
    with connection.cursor() as cursor:
        for start in range(0, len(rows), ROWS_AT_ONCE):
            some = rows[start : start + ROWS_AT_ONCE]
            values: list[Any] = [*chain(*some)]
            cursor.execute(INSERT + ", ".join(["(%s, %s, %s)"] * len(some)), values)
