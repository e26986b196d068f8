"""The one thread on which `serve` looks for work that time brings. Workers do the work itself."""

import logging
import threading
import time
from collections.abc import Callable

from django.db import connection

Look = Callable[[], object]
logger = logging.getLogger(__name__)

# For each look, the seconds between two, and when the next is due.
_looks: dict[Look, tuple[float, float]] = {}


def every(seconds: float, look: Look, *, after: float = 0) -> None:
    """`look` must be quick, since the others wait for it. If it fails, it is still repeated."""
    _looks[look] = seconds, time.monotonic() + after
    if not _thread.is_alive():
        _thread.start()


def take_due_looks(now: float) -> None:
    for look, (seconds, due) in list(_looks.items()):
        if due <= now:
            _looks[look] = seconds, now + seconds
            try:
                look()
            except Exception:
                logger.exception("Looking for work failed")


def _keep_looking() -> None:
    while True:
        take_due_looks(time.monotonic())
        connection.close()
        time.sleep(1)


_thread = threading.Thread(target=_keep_looking, name="looking for work", daemon=True)
