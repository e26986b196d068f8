"""Slow work, kept out of the serving process: one busy thread there would stall every table."""

import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from enum import StrEnum
from multiprocessing.context import SpawnContext, SpawnProcess
from typing import Any, TypeVar, cast

import django
from django.conf import settings
from django.db import connection, connections

from games.stack import with_room

Answer = TypeVar("Answer")
logger = logging.getLogger(__name__)


class Crew(StrEnum):
    """Each has processes of its own, started when first needed, so none waits for another."""

    BOTS = "bots"
    # Whatever a page is waiting for: an export, a file being read, a review.
    PAGES = "pages"
    JOBS = "jobs"
    MAIL = "mail"
    PUSH = "push"
    # People are watching these, so they queue behind no backup.
    LOBBIES = "lobbies"


SIZES = {
    Crew.BOTS: min(4, max(2, os.cpu_count() or 2)),
    Crew.PAGES: 2,
    Crew.JOBS: 1,
    Crew.MAIL: 1,
    Crew.PUSH: 1,
    Crew.LOBBIES: 1,
}
# Tables come first, and then the bots that they are waiting for.
BOTS_NICENESS, OTHERS_NICENESS = 5, 10

_pools: dict[Crew, ProcessPoolExecutor] = {}
_hiring = threading.Lock()


def submit(work: Callable[..., Answer], *arguments: Any, crew: Crew = Crew.BOTS) -> Future[Answer]:
    """Runs a module-level function in a worker process, which may use the ORM."""
    future = _send(crew, work, *arguments)
    future.add_done_callback(_log_failure)
    return future


def wait_for(work: Callable[..., Answer], *arguments: Any, crew: Crew = Crew.PAGES) -> Answer:
    """As `submit`, for a page that needs the answer. Whatever `work` raises is raised here."""
    release_database()
    return _send(crew, work, *arguments).result()


def release_database() -> None:
    """Before a long wait. The next query takes a connection again."""
    if not connection.in_atomic_block:
        connection.close()


def dismiss_all() -> None:
    """Python would not exit until every due job had been tried. Jobs are stored, and can wait."""
    with _hiring:
        pools = list(_pools.values())
        _pools.clear()
        for worker in multiprocessing.active_children():
            worker.terminate()
    # Or Python, on its way out, might write to a pipe that a pool is just closing.
    for pool in pools:
        pool.shutdown()


def become_worker(niceness: int) -> None:
    """The first thing that a child process does. It ends when its parent does."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    django.setup()
    _give_way(niceness)


def _give_way(niceness: int, pid: int = 0) -> None:
    """Puts a process, or else this one, that much behind where this one stands."""
    if hasattr(os, "nice"):
        os.setpriority(os.PRIO_PROCESS, pid, os.nice(0) + niceness)


class _Worker(SpawnProcess):
    def start(self) -> None:
        """Starting is most of a second's work, much of it before a worker could give way itself.

        Any nicer, and on a busy machine it could take a minute.
        """
        super().start()
        _give_way(BOTS_NICENESS, cast(int, self.pid))


class _Spawning(SpawnContext):
    Process = _Worker


def _send(crew: Crew, work: Callable[..., Answer], *arguments: Any) -> Future[Answer]:
    with _hiring:
        if crew not in _pools:
            _pools[crew] = _hire(crew)
        try:
            return _pools[crew].submit(_run, work, *arguments)
        except BrokenExecutor:
            _pools[crew] = _hire(crew)
            return _pools[crew].submit(_run, work, *arguments)


def _hire(crew: Crew) -> ProcessPoolExecutor:
    return ProcessPoolExecutor(SIZES[crew], _Spawning(), _prepare_worker, (crew,))


def _prepare_worker(crew: Crew) -> None:
    # A pool would keep its connections open between errands.
    settings.DATABASES["default"]["OPTIONS"].pop("pool", None)
    become_worker(0 if crew is Crew.BOTS else OTHERS_NICENESS - BOTS_NICENESS)


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def _run(work: Callable[..., Answer], *arguments: Any) -> Answer:
    try:
        return with_room(work, *arguments)
    finally:
        connections.close_all()


def _log_failure(future: Future[Any]) -> None:
    # With no pools left, its worker was dismissed.
    if _pools and not future.cancelled() and (error := future.exception()):
        logger.error("A worker failed", exc_info=error)
