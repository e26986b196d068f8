"""Stores entries. One thread commits the waiting moves of all tables in a single transaction.

A page that starts or ends a match needs its host's lock, which may be held for seconds, so it
has a transaction and a thread of its own.
"""

import asyncio
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from weakref import WeakValueDictionary

from django.db import OperationalError, connection

from games.live.pages import Page, is_worth_retrying, write_alone, write_together
from games.live.tasks import Tasks, drop_dead_connections, query, query_on
from games.tables import host_of

# Each takes one of the pool's connections while it waits.
HOSTS_AT_ONCE = 8


class Journal:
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

    async def close(self) -> None:
        await asyncio.wrap_future(self._thread.submit(lambda: connection.close()))
        self._thread.shutdown()
        await asyncio.to_thread(self._host_threads.shutdown)

    def _commit_together(self, page: Page) -> asyncio.Future[bool]:
        written = asyncio.get_running_loop().create_future()
        self._waiting.append((page, written))
        if not self._tasks:
            self._tasks.start(self._write_all())
        return written

    async def _commit_alone(self, page: Page) -> None:
        if connection.vendor == "sqlite":
            # It has one writer, and a second thread could only poll for its turn.
            return await asyncio.get_running_loop().run_in_executor(self._thread, write_alone, page)
        # Pages queue here for a host, so that a busy one ties up one thread and not all.
        lock_name = await query(host_of(page.table).lock_name, page.table)
        async with self._host_queues.setdefault(lock_name, asyncio.Lock()):
            return await query_on(self._host_threads, write_alone, page)

    async def _write_all(self) -> None:
        while batch := self._waiting:
            self._waiting = []
            pages = [page for page, _ in batch]
            done = await asyncio.get_running_loop().run_in_executor(self._thread, _write, pages)
            for page, written in batch:
                if written.cancelled():
                    continue
                if isinstance(done, Exception):
                    written.set_exception(done)
                else:
                    written.set_result(page.table.pk in done)


def _write(pages: Sequence[Page]) -> set[str] | Exception:
    try:
        return write_together(pages)
    except Exception as error:
        drop_dead_connections()
        if isinstance(error, OperationalError) and not is_worth_retrying(error):
            return error
        # One table's conflict rolls back everyone's pages, so each gets a try of its own.
        return set()
