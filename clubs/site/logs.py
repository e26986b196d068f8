"""Filters that keep the log short, and free of secrets."""

import logging
import threading
import time

QUIET_SECONDS = 60


class WithoutPaths(logging.Filter):
    """Django names a failed request by its path, and a sign-in link's path is a secret."""

    def filter(self, record: logging.LogRecord) -> bool:
        request = getattr(record, "request", None)
        if request and isinstance(record.args, tuple):
            route = f"/{request.resolver_match.route}" if request.resolver_match else "a page"
            # The path is escaped by now, so it is known by its slash.
            record.args = tuple(route if str(arg).startswith("/") else arg for arg in record.args)
        return True


class WithoutRepeats(logging.Filter):
    """A full disk fails every request and table alike. Each trouble is logged once a minute."""

    def __init__(self) -> None:
        super().__init__()
        self._logged_at: dict[tuple[object, ...], float] = {}
        self._lock = threading.Lock()

    def filter(self, record: logging.LogRecord) -> bool:
        if record.levelno < logging.WARNING:
            return True
        trouble, now = (record.name, str(record.msg), _cause(record)), time.monotonic()
        with self._lock:
            if trouble in self._logged_at and now < self._logged_at[trouble] + QUIET_SECONDS:
                return False
            recent = {one: at for one, at in self._logged_at.items() if now < at + QUIET_SECONDS}
            self._logged_at = recent | {trouble: now}
        return True


def _cause(record: logging.LogRecord) -> str:
    things = [*(record.exc_info or ()), *(record.args or ())]
    error = next((thing for thing in things if isinstance(thing, BaseException)), None)
    return repr(error) if error else record.getMessage()
