"""Notices the server's own outages, so that no player's clock pays for them."""

from games.live.clock import Clock

OVERDUE = 2.5
SECONDS_BETWEEN_BEATS = 1


class Outages:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._beats: dict[str, float] = {}
        self._overdue_at = float("inf")
        self._troubled_at = float("-inf")

    @property
    def troubled_at(self) -> float:
        """The end of the last outage, or now if one is going on."""
        if (now := self._clock.now()) > self._overdue_at:
            self._troubled_at = now
        return self._troubled_at

    def note_heartbeat(self, source: str) -> None:
        """Once a source has beaten, its silence counts as an outage."""
        self._troubled_at = self.troubled_at
        self._beats[source] = self._clock.now()
        self._overdue_at = min(self._beats.values()) + OVERDUE

    def note_trouble(self) -> None:
        self._troubled_at = self._clock.now()

    async def send_heartbeats(self) -> None:
        """This falls silent if the process is frozen, or its machine sleeps."""
        while True:
            self.note_heartbeat("process")
            await self._clock.sleep(SECONDS_BETWEEN_BEATS)
