"""Notices who has kept the others waiting, where no clock would ever move for them."""

from collections.abc import Collection

from games.live.clock import Clock
from games.live.pace import Pace
from games.live.sitting import Sitting, Stage

SECONDS_UNTIL_IDLE = 90
SECONDS_UNTIL_IDLE_IN_HUDDLE = 300


class Idlers:
    def __init__(self, clock: Clock, pace: Pace) -> None:
        self._clock = clock
        self._has_clocks = pace.move_clock is not None
        # By seat: what it is awaited for, and when it will count as idle.
        self._waits: dict[int, tuple[object, float]] = {}

    def follow(self, sitting: Sitting, attended: bool) -> None:
        before, self._waits = self._waits, {}
        in_huddle = sitting.stage is Stage.HUDDLE
        patience = SECONDS_UNTIL_IDLE_IN_HUDDLE if in_huddle else SECONDS_UNTIL_IDLE
        for seat in self._awaited(sitting) if attended else ():
            past = sitting.histories[seat]
            occasion = (sitting.stage, past.last_move, past.second_thoughts)
            goes_on = seat in before and before[seat][0] == occasion
            self._waits[seat] = (
                before[seat] if goes_on else (occasion, self._clock.now() + patience)
            )

    @property
    def seats(self) -> set[int]:
        return {seat for seat, (_, idle_at) in self._waits.items() if idle_at <= self._clock.now()}

    def _awaited(self, sitting: Sitting) -> Collection[int]:
        has_clock = self._has_clocks and sitting.stage is not Stage.GATHERING
        if has_clock or sitting.paused_by is not None or sitting.stage is Stage.OVER:
            return ()
        if sitting.in_play:
            return sitting.people.intersection(sitting.match.waiting_for)
        return sitting.people - sitting.ready if sitting.ready else ()
