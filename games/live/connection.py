"""A table's end of one socket: who it is, how far away, and what is waiting to be sent."""

import asyncio
import statistics
from collections import deque
from enum import IntEnum
from itertools import count

from games.books import Viewer

OUTBOX_SIZE = 256
# Capped, so that delaying one's pongs gains little.
LONGEST_TRIP = 0.185
TRIPS_REMEMBERED = 9
TRIPS_TO_BEGIN_WITH = 5
MOST_UNANSWERED_PINGS = 10
_numbers = count()


class Goodbye(IntEnum):
    """Close codes."""

    REPLACED = 4001
    NOT_ALLOWED = 4003
    OVERRUN = 4008
    TRY_AGAIN = 4012
    UNREADABLE = 4022
    TOO_MANY = 4029


class Connection:
    # Seconds for which its clock may overrun.
    grace = 0.0

    def __init__(self, viewer: Viewer) -> None:
        self.number = next(_numbers)
        self.viewer = viewer
        self.seat: int | None = None
        self.is_steward = False
        self.may_waive_quorum = False
        self.reads_book = False
        # The upper quartile of its pings: what the table is shown, and the most that it is allowed.
        self.trip: float | None = None
        self.usual_trip = 0.0
        self.goodbye: Goodbye | None = None
        self.outbox: deque[str] = deque()
        # Lighter than an asyncio.Queue, in time for each message and in memory for each socket.
        self._loop = asyncio.get_running_loop()
        self._stirred = self._loop.create_future()
        self._trips: tuple[float, ...] = ()
        self._pings: dict[int, float] = {}
        self._pings_sent = 0

    def send(self, text: str) -> None:
        """Never waits: a client that does not keep up is cut off, and can rejoin."""
        if len(self.outbox) >= OUTBOX_SIZE:
            self.close(Goodbye.OVERRUN)
        if not self.goodbye:
            self.outbox.append(text)
            self._stir()

    def close(self, goodbye: Goodbye) -> None:
        self.goodbye = self.goodbye or goodbye
        self._stir()

    async def has_mail(self) -> bool:
        """Waits for something in the outbox. False once it is empty and has been closed."""
        if not self.outbox and not self.goodbye:
            self._stirred = self._loop.create_future()
            await self._stirred
        return bool(self.outbox)

    def note_ping(self, now: float) -> int:
        # daphne buffers without limit for a client that has stopped reading; this is how we know.
        if len(self._pings) >= MOST_UNANSWERED_PINGS:
            self.close(Goodbye.OVERRUN)
        self._pings_sent += 1
        self._pings[self._pings_sent] = now
        return self._pings_sent

    def note_pong(self, number: object, now: float) -> bool:
        """Whether to ping again at once, because too little is known of the round trip."""
        if not isinstance(number, int) or number not in self._pings:
            return False
        self._trips = (*self._trips[1 - TRIPS_REMEMBERED :], now - self._pings.pop(number))
        self.usual_trip = statistics.median(self._trips)
        self.trip = min(sorted(self._trips)[len(self._trips) * 3 // 4], LONGEST_TRIP)
        return len(self._trips) < TRIPS_TO_BEGIN_WITH

    def _stir(self) -> None:
        if not self._stirred.done():
            self._stirred.set_result(None)
