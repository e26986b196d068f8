"""Runs the pages in a process of their own, where they cannot hold the GIL against the tables.

The serving process sends each request whole, and passes on the ASGI messages that come back. So a
form is seen through even if its sender hangs up, as a browser does at a second tap.
"""

import asyncio
import atexit
import logging
import multiprocessing
import pickle
import socket
from collections.abc import AsyncIterator
from contextlib import suppress
from itertools import count
from typing import Any

from games.workers import Crew, become_worker

# Behind the tables, and ahead of the bots.
NICENESS = 2
LENGTH_BYTES = 4
FAILURE = (
    {"type": "http.response.start", "status": 503, "headers": [(b"content-type", b"text/plain")]},
    {"type": "http.response.body", "body": b"That page failed. Please try again."},
)
logger = logging.getLogger(__name__)


class PageProcess:
    """An ASGI application. If its process dies, the next request starts another."""

    def __init__(self) -> None:
        self._numbers = count()
        self._line: _Line | None = None

    def start(self) -> "_Line":
        if self._line is None or self._line.is_dead:
            self._line = _Line()
        return self._line

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if (body := await _whole_body(receive)) is None:
            return
        async for message in self.start().ask(next(self._numbers), scope, body):
            await send(message)


class _Line:
    """One process, and the requests that it is answering."""

    def __init__(self) -> None:
        self._socket, theirs = socket.socketpair()
        process = multiprocessing.get_context("spawn").Process(target=_run, args=[theirs])
        with theirs:
            process.start()
        # Python would wait for it.
        atexit.register(process.terminate)
        self._answers: dict[int, asyncio.Queue[Any]] = {}
        self._outbox: asyncio.Queue[Any] = asyncio.Queue()
        self._running: asyncio.Task[None] | None = None

    @property
    def is_dead(self) -> bool:
        return bool(self._running and self._running.done())

    async def ask(self, number: int, scope: Any, body: bytes) -> AsyncIterator[Any]:
        self._running = self._running or asyncio.create_task(self._run())
        answers = self._answers[number] = asyncio.Queue()
        self._outbox.put_nowait((number, scope, body))
        has_begun = False
        try:
            while message := await answers.get():
                has_begun = True
                yield message
        finally:
            del self._answers[number]
        for message in () if has_begun else FAILURE:
            yield message

    async def _run(self) -> None:
        from clubs.jobs.queue import rouse

        reader, writer = await asyncio.open_connection(sock=self._socket)
        sending = asyncio.create_task(self._keep_sending(writer))
        async for about, message in _received(reader):
            if isinstance(about, Crew):
                asyncio.get_running_loop().run_in_executor(None, rouse, about)
            elif about in self._answers:
                self._answers[about].put_nowait(message)
        logger.error("The pages’ process has ended. The next request will start another.")
        sending.cancel()
        writer.close()
        for answers in self._answers.values():
            answers.put_nowait(None)

    async def _keep_sending(self, writer: asyncio.StreamWriter) -> None:
        while True:
            _write(writer, *await self._outbox.get())


def _run(line: socket.socket) -> None:
    become_worker(NICENESS)
    asyncio.run(_answer_requests(line))


async def _answer_requests(line: socket.socket) -> None:
    # These use models, which need Django to be set up.
    from clubs.jobs.queue import leave_rousing_to
    from clubs.site.pages import Pages

    pages, loop = Pages(), asyncio.get_running_loop()
    reader, writer = await asyncio.open_connection(sock=line)
    leave_rousing_to(lambda crew: loop.call_soon_threadsafe(_write, writer, crew, None))

    async def answer(number: int, scope: Any, body: bytes) -> None:
        async def send(message: Any) -> None:
            _write(writer, number, message)
            await writer.drain()

        try:
            await pages.answer(scope, body, send)
        except Exception:
            logger.exception("A page could not be answered")
        _write(writer, number, None)

    async with asyncio.TaskGroup() as tasks:
        async for request in _received(reader):
            tasks.create_task(answer(*request))


async def _whole_body(receive: Any) -> bytes | None:
    """None if its sender hung up first."""
    chunks = []
    while (message := await receive())["type"] == "http.request":
        chunks.append(message.get("body", b""))
        if not message.get("more_body"):
            return b"".join(chunks)
    return None


def _write(writer: asyncio.StreamWriter, *parts: Any) -> None:
    packed = pickle.dumps(parts)
    writer.write(len(packed).to_bytes(LENGTH_BYTES) + packed)


async def _received(reader: asyncio.StreamReader) -> AsyncIterator[Any]:
    with suppress(asyncio.IncompleteReadError, ConnectionError):
        while True:
            length = int.from_bytes(await reader.readexactly(LENGTH_BYTES))
            yield pickle.loads(await reader.readexactly(length))
