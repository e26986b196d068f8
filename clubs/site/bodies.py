"""Refuses a request that is too large, without keeping any of it.

The connection stays open while the rest is thrown away: a browser reads no answer until it has
sent everything, and would otherwise show only that it was cut off.
"""

from functools import cache
from typing import Any

from django.conf import settings
from django.template.loader import render_to_string

from clubs.files.sheet import LARGEST_FILE, MEGABYTE


def is_too_large(length: int) -> bool:
    return length > settings.DATA_UPLOAD_MAX_MEMORY_SIZE


@cache
def refusal() -> tuple[list[tuple[bytes, bytes]], bytes]:
    """The headers and the page of a 413."""
    advice = (
        f"A file can be up to {LARGEST_FILE // MEGABYTE} MB, and a whole form up to "
        f"{settings.DATA_UPLOAD_MAX_MEMORY_SIZE // MEGABYTE} MB. Nothing was saved. "
        "Go back, and send something smaller."
    )
    page = render_to_string("trouble.html", {"title": "That is too large", "advice": advice})
    body = page.encode()
    headers = [
        (b"content-type", b"text/html; charset=utf-8"),
        (b"content-length", b"%d" % len(body)),
    ]
    return headers, body


def refusing_large_bodies(pages: Any) -> Any:
    async def application(scope: Any, receive: Any, send: Any) -> None:
        received = 0

        async def receive_within_limit() -> Any:
            """A body that comes in chunks states no length."""
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if is_too_large(received):
                await _refuse(send)
                return {"type": "http.disconnect"}
            return message

        if is_too_large(int(dict(scope["headers"]).get(b"content-length", 0))):
            await _refuse(send)
        else:
            await pages(scope, receive_within_limit, send)

    return application


async def _refuse(send: Any) -> None:
    headers, body = refusal()
    await send({"type": "http.response.start", "status": 413, "headers": headers})
    await send({"type": "http.response.body", "body": body})
