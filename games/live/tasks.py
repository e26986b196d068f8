"""Running things beside a table: long-lived tasks, and queries on other threads."""

import asyncio
import contextvars
import logging
from collections.abc import Callable, Coroutine
from concurrent.futures import Executor, ThreadPoolExecutor
from typing import Any, ParamSpec, TypeVar

from django.db import close_old_connections, connection

Arguments = ParamSpec("Arguments")
Answer = TypeVar("Answer")
logger = logging.getLogger(__name__)
_reader = ThreadPoolExecutor(1, "reader")


class Tasks:
    def __init__(self) -> None:
        self._running: set[asyncio.Task[Any]] = set()

    def __bool__(self) -> bool:
        return any(not task.done() for task in self._running)

    def start(self, work: Coroutine[Any, Any, Answer]) -> asyncio.Task[Answer]:
        # A fresh context, or the task would die with the request that happened to start it.
        task = asyncio.create_task(work, context=contextvars.Context())
        self._running.add(task)
        task.add_done_callback(self._finish)
        return task

    def cancel(self) -> None:
        for task in self._running:
            task.cancel()

    def _finish(self, task: asyncio.Task[Any]) -> None:
        self._running.discard(task)
        if not task.cancelled() and (error := task.exception()):
            logger.error("A table's task failed", exc_info=error)


def drop_dead_connections() -> None:
    """After a restart of PostgreSQL, its pool would find them one by one, backing off each time."""
    connection.close()
    if pool := getattr(connection, "pool", None):
        pool.check()


async def query(
    work: Callable[Arguments, Answer], *args: Arguments.args, **kwargs: Arguments.kwargs
) -> Answer:
    """`database_sync_to_async` would leave kilobytes of its thread's context with each socket."""
    return await query_on(None, work, *args, **kwargs)


async def look_up(
    work: Callable[Arguments, Answer], *args: Arguments.args, **kwargs: Arguments.kwargs
) -> Answer:
    """As `query`, for work that only reads, and so waits for no lock.

    It takes its turn on one thread. Sockets arrive in crowds, and each thread at work for them
    would take as much of the GIL as all the tables get.
    """
    return await query_on(_reader, work, *args, **kwargs)


async def query_on(
    threads: Executor | None,
    work: Callable[Arguments, Answer],
    *args: Arguments.args,
    **kwargs: Arguments.kwargs,
) -> Answer:
    def tidily() -> Answer:
        close_old_connections()
        try:
            return work(*args, **kwargs)
        finally:
            close_old_connections()

    return await asyncio.get_running_loop().run_in_executor(threads, tidily)
