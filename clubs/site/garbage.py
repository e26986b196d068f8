"""When Python collects cycles. Every table waits while it does."""

import gc
from itertools import count
from typing import Any

# A closed socket leaves old cycles, of some tens of kilobytes, that only a full collection frees.
SOCKETS_BETWEEN_FULL_COLLECTIONS = 300


def make_collections_rare() -> None:
    """What is loaded by now is skipped for good, and all but the youngest objects for long."""
    gc.freeze()
    gc.set_threshold(20_000, 50, 10)


def cleared_up_after(sockets: Any) -> Any:
    closed = count(1)

    async def application(scope: Any, receive: Any, send: Any) -> None:
        try:
            await sockets(scope, receive, send)
        finally:
            if next(closed) % SOCKETS_BETWEEN_FULL_COLLECTIONS == 0:
                gc.collect()

    return application
