"""Who is at a table: whom its seats are for, and which of them are connected."""

import asyncio
from collections.abc import Sequence

from games.engine.match import Json
from games.host import Sitter
from games.live.clock import Clock
from games.live.connection import Connection, Goodbye
from games.live.sitting import Sitting, Stage

# Long enough to reload the page or to walk out of a dead spot.
SECONDS_UNTIL_MISSING = 30


class Attendance:
    def __init__(self, clock: Clock, line_up: Sequence[Sitter]) -> None:
        self._clock = clock
        self.line_up = line_up
        # Held from reading a line-up to using it, so that an older one cannot replace a newer.
        self.reseating = asyncio.Lock()
        self.connections: list[Connection] = []
        self.seated: dict[int, Connection] = {}
        # The seats that the host is keeping for their players, until the match starts.
        self.kept: frozenset[int] = frozenset()
        self._left_at = dict.fromkeys(range(len(line_up)), clock.now())

    def admit(self, connection: Connection) -> None:
        self.connections.append(connection)
        self._seat_everyone()

    def dismiss(self, connection: Connection) -> None:
        if connection in self.connections:
            self.connections.remove(connection)
            self._seat_everyone()

    def change_line_up(self, line_up: Sequence[Sitter]) -> None:
        self.line_up = line_up
        self._seat_everyone()

    def missing(self, sitting: Sitting) -> frozenset[int]:
        """The people who have been gone a while, or have gone and let their clock run out."""
        grace = 0 if sitting.stage is Stage.GATHERING else SECONDS_UNTIL_MISSING
        long_ago = self._clock.now() - grace
        return frozenset(
            seat
            for seat in sitting.people.difference(self.seated)
            if self._left_at[seat] <= long_ago or sitting.histories[seat].timeouts
        )

    def grace(self, seat: int) -> float:
        return self.seated[seat].grace if seat in self.seated else 0.0

    def trips(self, sitting: Sitting) -> dict[int, float]:
        if not (sitting.game.is_race and sitting.in_play):
            return {}
        return {
            seat: connection.trip or 0.0
            for seat, connection in self.seated.items()
            if seat not in sitting.bots
        }

    def describe(
        self, missing: frozenset[int], replaceable: frozenset[int], kept: frozenset[int]
    ) -> Json:
        seats = [
            {
                "name": sitter.name,
                "face": sitter.face,
                "present": seat in self.seated,
                "trip": self._trip_ms(seat),
                "missing": seat in missing,
                "replaceable": seat in replaceable,
                "kept": seat in kept,
                "claimable": sitter.is_claimable,
            }
            for seat, sitter in enumerate(self.line_up)
        ]
        return {"seats": seats, "watchers": len(self.connections) - len(self.seated)}

    def _trip_ms(self, seat: int) -> int | None:
        trip = self.seated[seat].trip if seat in self.seated else None
        # To the nearest ten, so that jitter is not news.
        return None if trip is None else round(trip * 100) * 10

    def _seat_everyone(self) -> None:
        seats = {sitter.user_id: seat for seat, sitter in enumerate(self.line_up)}
        before, self.seated = self.seated, {}
        for connection in list(self.connections):
            connection.seat = seat = seats.get(connection.viewer.user_id)
            if seat is None:
                continue
            if earlier := self.seated.get(seat):
                earlier.close(Goodbye.REPLACED)
                earlier.seat = None
                self.connections.remove(earlier)
            self.seated[seat] = connection
        for seat in before.keys() - self.seated.keys():
            self._left_at[seat] = self._clock.now()
