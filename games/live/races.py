"""The one queue through which every move passes, ordered by how fast its player reacted.

A seat sees the table half a round trip late, and its answer takes the other half, so a move is
dated by its arrival less the seat's round trip. It is then held only while an earlier one from a
slower seat could still be on its way.
"""

import asyncio
import heapq
from collections.abc import Callable, Mapping
from itertools import count
from typing import Generic, TypeVar

from msgspec import Struct

from games.live.clock import Clock

# Seats on one Wi-Fi differ by less than this, which is also less than anyone can react.
NEGLIGIBLE = 0.005

Item = TypeVar("Item")


class _Place(Struct, Generic[Item], order=True):
    made_at: float
    # Unique, so that the fields after it are never compared.
    arrival: int
    held_until: float
    item: Item


class RaceQueue(Generic[Item]):
    def __init__(self, clock: Clock, trips: Callable[[], Mapping[int, float]]) -> None:
        """`trips` gives the round trip of each seat that is racing now."""
        self._clock = clock
        self._trips = trips
        self._places: list[_Place[Item]] = []
        self._arrivals = count()
        self._latest: dict[int | None, float] = {}
        self._stirred = asyncio.Event()

    def __len__(self) -> int:
        return len(self._places)

    def put(self, item: Item, seat: int | None = None) -> None:
        """The table's own moves have no seat, and, like a bot's, no round trip."""
        trips, now = self._trips(), self._clock.now()
        own_trip = 0.0 if seat is None else trips.get(seat, 0.0)
        # A seat's moves keep their order even if its round trip grows between them.
        made_at = self._latest[seat] = max(now - own_trip, self._latest.get(seat, float("-inf")))
        slowest = max((trip for rival, trip in trips.items() if rival != seat), default=0.0)
        held_until = made_at + slowest if made_at + slowest > now + NEGLIGIBLE else now
        heapq.heappush(self._places, _Place(made_at, next(self._arrivals), held_until, item))
        self._stirred.set()

    async def take(self) -> list[Item]:
        """Waits until something can no longer be overtaken, and gives all such, earliest first."""
        while not (released := self._release()):
            self._stirred.clear()
            timer = None
            if self._places:
                wait = self._places[0].held_until - self._clock.now()
                timer = self._clock.call_later(wait, self._stirred.set)
            await self._stirred.wait()
            if timer:
                timer.cancel()
        return released

    def _release(self) -> list[Item]:
        now, released = self._clock.now(), []
        while self._places and self._places[0].held_until <= now:
            released.append(heapq.heappop(self._places).item)
        return released
