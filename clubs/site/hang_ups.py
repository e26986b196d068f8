"""Sees a form through, even if its sender hangs up, as a browser does at a second tap.

Django would let the view finish, but not the middleware that notes where the form led.
"""

import asyncio
from typing import Any


def seeing_forms_through(pages: Any) -> Any:
    # The event loop itself keeps only weak references.
    under_way: set[asyncio.Task[None]] = set()

    async def application(scope: Any, receive: Any, send: Any) -> None:
        is_whole = False

        async def receive_body() -> Any:
            nonlocal is_whole
            if is_whole:
                await asyncio.Event().wait()
            message = await receive()
            is_whole = message["type"] == "http.request" and not message.get("more_body")
            return message

        if scope["method"] == "POST":
            under_way.add(task := asyncio.create_task(pages(scope, receive_body, send)))
            task.add_done_callback(under_way.discard)
            # Shielded, since daphne cancels whatever outlasts its connection by ten seconds.
            await asyncio.shield(task)
        else:
            await pages(scope, receive, send)

    return application
