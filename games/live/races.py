"""The one queue through which every move passes, ordered by how fast its player reacted.

A seat sees the table half a round trip late, and its answer takes the other half, so a move is
dated by its arrival less that round trip. It is then held only while an earlier one from a slower
seat could still be on its way.

Pings give only the usual round trip. So a client also says how long its player took, which gives
this very one, and is believed up to what its pings have shown.
"""

import asyncio
import heapq
from collections.abc import Callable, Mapping
from itertools import count
from typing import Generic, TypeVar

from msgspec import Struct

from games.engine.match import Json
from games.engine.reading import is_whole
from games.live.clock import Clock

# Seats on one Wi-Fi differ by less than this, which is also less than anyone can react.
NEGLIGIBLE = 0.005
LONGEST_REACTION_MS = 600_000

Item = TypeVar("Item")


class Stopwatch:
    """When each change in the present turn or laying was sent."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._moment = ""
        self._sent_at: dict[int, float] = {}

    def note_sent(self, seq: int, moment: str) -> None:
        if moment != self._moment:
            self._moment, self._sent_at = moment, {}
        self._sent_at[seq] = self._clock.now()

    def claimed_trip(self, message: Json) -> float | None:
        """The time since the change that a move answers, less what its player says they took."""
        seen, waited = message.get("seen"), message.get("waited")
        if not isinstance(seen, int) or seen not in self._sent_at:
            return None
        if not is_whole(waited, 0, LONGEST_REACTION_MS):
            return None
        return max(0.0, self._clock.now() - self._sent_at[seen] - int(message["waited"]) / 1000)


class _Place(Struct, Generic[Item], order=True):
    made_at: float
    # Unique, so that the fields after it are never compared.
    arrival: int
    held_until: float
    item: Item


class RaceQueue(Generic[Item]):
    def __init__(self, clock: Clock, trips: Callable[[], Mapping[int, float]]) -> None:
        """`trips` gives the longest round trip allowed to each seat that is racing now."""
        self._clock = clock
        self._trips = trips
        self._places: list[_Place[Item]] = []
        self._arrivals = count()
        self._latest: dict[int | None, float] = {}
        self._stirred = asyncio.Event()

    def __len__(self) -> int:
        return len(self._places)

    def put(self, item: Item, seat: int | None = None, trip: float = 0.0) -> None:
        """The table's own moves have no seat, and, like a bot's, no round trip."""
        trips, now = self._trips(), self._clock.now()
        own_trip = 0.0 if seat is None else min(trip, trips.get(seat, 0.0))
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
