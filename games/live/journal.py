"""Stores entries. One thread commits the waiting moves of all tables in a single transaction.

A page that starts or ends a match needs its host's lock, which may be held for seconds, so it
has a transaction of its own, and holds up no other table while it waits.
"""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cached_property
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from django.db import OperationalError, connection

from games.live.overflow import Busy, Overflow, without_waiting
from games.live.pages import (
    Overtaken,
    Page,
    is_worth_retrying,
    rows_of,
    write_alone,
    write_together,
)
from games.live.tasks import Tasks, drop_dead_connections, query, query_on
from games.tables import host_of

Answer = TypeVar("Answer")

# Each takes one of the pool's connections while it waits.
HOSTS_AT_ONCE = 8
SECONDS_BETWEEN_TRIES = 0.02
MOST_TRIES = 1000


class Journal:
    """For a database that locks rows."""

    def __init__(self) -> None:
        # Not Django's shared thread, where one slow query would stall every table.
        self._thread = ThreadPoolExecutor(1, "journal")
        self._waiting: list[tuple[Page, asyncio.Future[bool]]] = []
        self._tasks = Tasks()
        self._host_threads = ThreadPoolExecutor(HOSTS_AT_ONCE, "journal-host")
        self._host_queues = WeakValueDictionary[str, asyncio.Lock]()

    async def commit(self, page: Page) -> None:
        """Returns once the page is on disk. If it raises, the page may or may not be."""
        if page.concerns_host or not await self._commit_together(page):
            await self._commit_alone(page)

    async def before_reading(self, table_id: str) -> None:
        """Returns once all that was committed for the table is in the database."""

    async def close(self) -> None:
        await self._on_thread(lambda: connection.close())
        self._thread.shutdown()
        await asyncio.to_thread(self._host_threads.shutdown)

    def _commit_together(self, page: Page) -> asyncio.Future[bool]:
        written = asyncio.get_running_loop().create_future()
        self._waiting.append((page, written))
        if not self._tasks:
            self._tasks.start(self._write_all())
        return written

    async def _commit_alone(self, page: Page) -> None:
        # Pages queue here for a host, so that a busy one ties up one thread and not all.
        lock_name = await query(host_of(page.table).lock_name, page.table)
        async with self._host_queues.setdefault(lock_name, asyncio.Lock()):
            return await query_on(self._host_threads, write_alone, page)

    async def _write_all(self) -> None:
        while batch := self._waiting:
            self._waiting = []
            done = await self._on_thread(self._try_to_write, [page for page, _ in batch])
            for page, written in batch:
                if written.cancelled():
                    continue
                if isinstance(done, Exception):
                    written.set_exception(done)
                else:
                    written.set_result(page.table.pk in done)

    def _try_to_write(self, pages: Sequence[Page]) -> set[str] | Exception:
        try:
            return self._write(pages)
        except Exception as error:
            drop_dead_connections()
            if isinstance(error, OperationalError) and not is_worth_retrying(error):
                return error
            # One table's conflict rolls back everyone's pages, so each gets a try of its own.
            return set()

    def _write(self, pages: Sequence[Page]) -> set[str]:
        return write_together(pages)

    def _on_thread(self, work: Callable[..., Answer], *arguments: Any) -> asyncio.Future[Answer]:
        return asyncio.get_running_loop().run_in_executor(self._thread, work, *arguments)


class SqliteJournal(Journal):
    """SQLite has one writer, which may be a large import. Moves go round it, by the overflow."""

    def __init__(self) -> None:
        super().__init__()
        self._draining = Tasks()
        self._has_overflowed = False
        self._overtaken: set[str] = set()

    async def commit(self, page: Page) -> None:
        await super().commit(page)
        if self._has_overflowed and not self._draining:
            self._draining.start(self._keep_draining())

    async def before_reading(self, table_id: str) -> None:
        await self._when_free(lambda: self._overtaken.discard(table_id))

    async def close(self) -> None:
        self._draining.cancel()
        await self._on_thread(lambda: self._overflow.close())
        await super().close()

    @cached_property
    def _overflow(self) -> Overflow:
        return Overflow()

    async def _commit_alone(self, page: Page) -> None:
        def write() -> None:
            if page.table.pk in self._overtaken:
                raise Overtaken
            write_alone(page)

        await self._when_free(write)

    def _write(self, pages: Sequence[Page]) -> set[str]:
        try:
            return self._in_order(lambda: write_together(self._still_open(pages)))
        except Busy:
            self._overflow.add(rows_of(pages := self._still_open(pages)))
            self._has_overflowed = True
            return {page.table.pk for page in pages}

    def _still_open(self, pages: Sequence[Page]) -> list[Page]:
        return [page for page in pages if page.table.pk not in self._overtaken]

    def _in_order(self, work: Callable[[], Answer]) -> Answer:
        """After whatever is in the overflow. Raises `Busy`."""
        with without_waiting():
            self._overtaken |= self._overflow.drain()
            self._has_overflowed = False
            return work()

    async def _when_free(self, work: Callable[[], None]) -> None:
        for _ in range(MOST_TRIES):
            with suppress(Busy):
                return await self._on_thread(self._in_order, work)
            await asyncio.sleep(SECONDS_BETWEEN_TRIES)
        return await self._on_thread(self._in_order, work)

    async def _keep_draining(self) -> None:
        while self._has_overflowed:
            await self._when_free(lambda: None)


def open_journal() -> Journal:
    return SqliteJournal() if connection.vendor == "sqlite" else Journal()
