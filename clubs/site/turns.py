"""Pages take turns, so that one that holds a lock is not sharing the GIL with a hundred others.

Python runs one at a time in any case, so they lose nothing by it.
"""

import asyncio
from typing import Any

# A page that takes longer is probably waiting: for a worker or a lock.
LONGEST_TURN = 0.25


def taking_turns(pages: Any) -> Any:
    turn = asyncio.Lock()

    async def application(scope: Any, receive: Any, send: Any) -> None:
        await turn.acquire()
        page = asyncio.create_task(pages(scope, receive, send))
        try:
            await asyncio.wait([page], timeout=LONGEST_TURN)
        finally:
            turn.release()
        await page

    return application
