"""Django, as the pages' process runs it: one page at a time, on threads that are used again.

Python runs one thread at a time in any case. Taking turns keeps a page that holds a lock from
sharing the GIL with a hundred others.
"""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextvars import Context
from io import BytesIO
from typing import Any

from django.core.handlers.asgi import ASGIHandler
from django.core.signals import request_started
from django.http.response import HttpResponseBase
from django.urls import get_resolver

from clubs.site.garbage import make_collections_rare
from games.stack import with_room

# A page that takes longer is probably waiting, for a worker or a lock, and the next may begin.
LONGEST_TURN = 0.25
MOST_UNDER_WAY = 64


class Pages(ASGIHandler):
    """Django's own would start a thread for each page, and so a connection."""

    def __init__(self) -> None:
        self.load_middleware(is_async=False)
        self._threads = ThreadPoolExecutor(MOST_UNDER_WAY, "page")
        self._turn = asyncio.Lock()
        # Loads every view, so that collections can skip them too.
        get_resolver().url_patterns  # noqa: B018
        make_collections_rare()

    async def answer(self, scope: Any, body: bytes, send: Any) -> None:
        async with self._turn:
            loop = asyncio.get_running_loop()
            page = loop.run_in_executor(self._threads, Context().run, self._render, scope, body)
            await asyncio.wait([page], timeout=LONGEST_TURN)
        await self.send_response(await page, send)

    def _render(self, scope: Any, body: bytes) -> HttpResponseBase:
        request_started.send(sender=type(self), scope=scope)
        request, refusal = self.create_request(scope, BytesIO(body))
        response = refusal if request is None else with_room(self.get_response, request)
        assert response is not None
        response.close()
        return response
