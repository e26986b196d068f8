"""Gestures, tapped or fidgeted. They are shown and forgotten, and never stored."""

import asyncio
from collections import defaultdict, deque
from collections.abc import Callable, Sequence

from games.engine.match import IllegalMove, Json
from games.engine.signals import (
    GESTURES,
    LONGEST_GAP,
    LONGEST_SIGNAL,
    Gesture,
    harmless_gestures,
    latest_run,
)
from games.live.huddles import Huddles
from games.live.sitting import Stage
from games.live.table import LiveTable

MEAN_SECONDS_BETWEEN_FIDGETS = 9
# Fidgets come in short runs at a thumb's speed, as signals do.
FIDGET_RUNS = (1, 1, 1, 2, 2, 3)
FIDGET_GAP = (0.4, 1.3)
# Each face has habits of its own, so a gesture that it seldom makes need not be a signal.
HABITS = 8


class Faces:
    def __init__(
        self, table: LiveTable, huddles: Huddles, on_seen: Callable[[Gesture], None]
    ) -> None:
        self._table = table
        self._huddles = huddles
        self._on_seen = on_seen
        self._clock = table.fittings.play_clock
        self._recent: dict[int, deque[Gesture]] = defaultdict(lambda: deque(maxlen=LONGEST_SIGNAL))
        self._habits: dict[int, list[str]] = {}
        self._fidgeting: list[asyncio.Task[None]] = []

    def follow(self, news: Sequence[Json]) -> None:
        table, sitting = self._table, self._table.sitting
        wanted = (
            sitting.game.teams and sitting.options.fidgets and sitting.in_play and table.is_attended
        )
        if wanted and not self._fidgeting:
            self._fidgeting = [
                table.tasks.start(self._fidget(s)) for s in range(sitting.match.seats)
            ]
        while self._fidgeting and not wanted:
            self._fidgeting.pop().cancel()

    def make(self, seat: int, name: object) -> None:
        table, sitting = self._table, self._table.sitting
        if not sitting.game.teams or not isinstance(name, str) or name not in GESTURES:
            raise IllegalMove("That is not one of this game's gestures.")
        if sitting.stage is Stage.HUDDLE:
            table.tell(self._huddles.confidants_of(seat), "gesture", seat=seat, name=name)
            return
        table.tell(table.attendance.connections, "gesture", seat=seat, name=name)
        gesture = Gesture(seat, name, self._clock.now())
        self._recent[seat].append(gesture)
        if sitting.in_play:
            self._on_seen(gesture)

    async def _fidget(self, seat: int) -> None:
        rng, slowness = self._table.fittings.rng, self._table.pace.slowness
        while True:
            await self._clock.sleep(rng.expovariate(1 / MEAN_SECONDS_BETWEEN_FIDGETS) * slowness)
            for _ in range(rng.choice(FIDGET_RUNS)):
                if choices := self._harmless_habits(seat):
                    self.make(seat, rng.choice(choices))
                await self._clock.sleep(rng.uniform(*FIDGET_GAP) * slowness)

    def _harmless_habits(self, seat: int) -> list[str]:
        table = self._table
        if seat not in table.attendance.seated and seat not in table.sitting.bots:
            return []
        if seat not in self._habits:
            self._habits[seat] = table.fittings.rng.sample(list(GESTURES), HABITS)
        gap = LONGEST_GAP * table.pace.slowness
        run = latest_run(list(self._recent[seat]), self._clock.now(), gap)
        harmless = harmless_gestures(self._huddles.signals_of(seat), run)
        return [gesture for gesture in self._habits[seat] if gesture in harmless]
