"""Slow work, kept out of the serving process: one busy thread there would stall every table."""

import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from functools import cache
from typing import Any, TypeVar

import django
from django.db import connections

Answer = TypeVar("Answer")
logger = logging.getLogger(__name__)


def submit(work: Callable[..., Answer], *arguments: Any) -> Future[Answer]:
    """Runs a module-level function in a worker process, which may use the ORM."""
    future = _send(work, *arguments)
    future.add_done_callback(_log_failure)
    return future


def wait_for(work: Callable[..., Answer], *arguments: Any) -> Answer:
    """As `submit`, for a page that needs the answer. Whatever `work` raises is raised here."""
    return _send(work, *arguments).result()


def _send(work: Callable[..., Answer], *arguments: Any) -> Future[Answer]:
    try:
        return _pool().submit(_run, work, *arguments)
    except BrokenExecutor:
        _pool.cache_clear()
        return _pool().submit(_run, work, *arguments)


@cache
def _pool() -> ProcessPoolExecutor:
    # At least two, so that a long rebuild of ratings never keeps a bot waiting.
    size = min(4, max(2, os.cpu_count() or 2))
    return ProcessPoolExecutor(size, multiprocessing.get_context("spawn"), _prepare_worker)


def _prepare_worker() -> None:
    if hasattr(os, "nice"):
        os.nice(10)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    django.setup()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def _run(work: Callable[..., Answer], *arguments: Any) -> Answer:
    try:
        return work(*arguments)
    finally:
        connections.close_all()


def _log_failure(future: Future[Any]) -> None:
    if not future.cancelled() and (error := future.exception()):
        logger.error("A worker failed", exc_info=error)
