"""Stores entries. One thread commits the waiting pages of all tables in a single transaction."""

import asyncio
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import chain

from django.db import OperationalError, connection, transaction
from django.utils import timezone
from msgspec import Struct

from games.engine.match import Json
from games.host import Ending
from games.live.cluster import leases
from games.live.messages import encode
from games.live.tasks import Tasks, drop_dead_connections
from games.models import JournalEntry, Table
from games.tables import host_of

INSERT = f"INSERT INTO {JournalEntry._meta.db_table} (table_id, seq, body) VALUES "
# An older SQLite takes at most 999 parameters.
ROWS_AT_ONCE = 300


class Page(Struct, frozen=True):
    """One table's new entries, which follow entry number `after`."""

    table: Table
    after: int
    entries: Sequence[Json]
    starts_match: bool = False
    ending: Ending | None = None
    # Of the lease that it was written under, where there are several processes.
    epoch: int | None = None


class Journal:
    def __init__(self) -> None:
        # Not Django's shared thread, where one slow query would stall every table.
        self._thread = ThreadPoolExecutor(1, "journal")
        self._waiting: list[tuple[Page, asyncio.Future[None]]] = []
        self._tasks = Tasks()

    async def commit(self, page: Page) -> None:
        """Returns once the page is on disk. If it raises, the page may or may not be."""
        committed = asyncio.get_running_loop().create_future()
        self._waiting.append((page, committed))
        if not self._tasks:
            self._tasks.start(self._write_all())
        await committed

    async def close(self) -> None:
        await asyncio.wrap_future(self._thread.submit(lambda: connection.close()))
        self._thread.shutdown()

    async def _write_all(self) -> None:
        while batch := self._waiting:
            self._waiting = []
            pages = [page for page, _ in batch]
            errors = await asyncio.get_running_loop().run_in_executor(self._thread, _write, pages)
            for (_, committed), error in zip(batch, errors, strict=True):
                if committed.cancelled():
                    continue
                if error:
                    committed.set_exception(error)
                else:
                    committed.set_result(None)


def _write(pages: Sequence[Page]) -> list[Exception | None]:
    try:
        write_pages(pages)
    except Exception as error:
        drop_dead_connections()
        if len(pages) == 1 or isinstance(error, OperationalError):
            return [error] * len(pages)
        # One table's conflict rolls back everyone's pages, so each gets a try of its own.
        return [_write([page])[0] for page in pages]
    return [None] * len(pages)


@transaction.atomic
def write_pages(pages: Sequence[Page]) -> None:
    if epochs := {page.table.pk: page.epoch for page in pages if page.epoch is not None}:
        leases.hold(epochs)
    rows: list[tuple[str | int, ...]] = [
        (page.table.pk, seq, encode(entry))
        for page in pages
        for seq, entry in enumerate(page.entries, start=page.after + 1)
    ]
    # Every move comes this way, and `bulk_create` would cost it more than the rules do.
    # `executemany` would give up the GIL, and have to win it back, for each row.
    with connection.cursor() as cursor:
        for start in range(0, len(rows), ROWS_AT_ONCE):
            some = rows[start : start + ROWS_AT_ONCE]
            cursor.execute(INSERT + ", ".join(["(%s, %s, %s)"] * len(some)), [*chain(*some)])
    for page in pages:
        if page.starts_match:
            Table.objects.filter(pk=page.table.pk).update(started_at=timezone.now())
            host_of(page.table).match_started(page.table)
        if page.ending:
            Table.objects.filter(pk=page.table.pk).update(ended_at=timezone.now())
            host_of(page.table).match_ended(page.table, page.ending)
