"""Runs the chores' clocks."""

from collections.abc import Callable
from functools import partial

from games.engine.match import IllegalMove, Json
from games.live.chores import Chore, chores
from games.live.clock import Clock, Timer
from games.live.pace import Pace
from games.live.sitting import Sitting


class Timekeeper:
    def __init__(
        self,
        clock: Clock,
        pace: Pace,
        grace: Callable[[int], float],
        on_due: Callable[[Chore], None],
    ) -> None:
        self._clock = clock
        self._pace = pace
        self._grace = grace
        self._on_due = on_due
        self._chores: list[Chore] = []
        # A chore keeps its deadline through a moment, even while it is not pending.
        self._deadlines: dict[Chore, float] = {}
        self._moment = ""
        self._troubled_at = float("-inf")
        self._timer: Timer | None = None
        self._awaiting_verdict = False
        self._took_at: dict[int, float] = {}

    def follow(self, sitting: Sitting, attended: bool, troubled_at: float) -> None:
        """Clocks stop while a table is paused or deserted. An outage starts them afresh."""
        self.stop()
        running = attended and sitting.paused_by is None
        moment = f"{sitting.stage} {sitting.match.moment}" if running else ""
        if (moment, troubled_at) != (self._moment, self._troubled_at):
            self._moment, self._troubled_at, self._deadlines = moment, troubled_at, {}
        self._chores = chores(sitting, self._pace) if running else []
        now = self._clock.now()
        for chore in self._chores:
            self._deadlines.setdefault(chore, now + chore.delay)
        if self._chores and not self._awaiting_verdict:
            first = min(self._chores, key=self._due_at)
            self._timer = self._clock.call_later(
                self._due_at(first) - now, partial(self._ring, first)
            )

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def entry_for(self, chore: Chore, sitting: Sitting, troubled_at: float) -> Json | None:
        """None if a player got in first, or if an outage used up some of their time."""
        self._awaiting_verdict = False
        stands = troubled_at == self._troubled_at and chore in chores(sitting, self._pace)
        return chore.entry(sitting) if stands else None

    def pace_takes(self, move: Json) -> None:
        """At a relaxed table, the quickest hands must draw breath between two takes."""
        if not self._pace.between_takes or move.get("do") != "take" or move.get("by") == "clock":
            return
        now, last = self._clock.now(), self._took_at.get(move["seat"])
        if last is not None and now - last < self._pace.between_takes:
            raise IllegalMove("This is a relaxed table: wait a moment before you take again.")
        self._took_at[move["seat"]] = now

    def readings(self, sitting: Sitting) -> list[Json]:
        now = self._clock.now()
        return [
            {
                "seat": seat,
                "left": round(max(0, self._deadlines[chore] - now), 1),
                "of": chore.delay,
            }
            for chore in self._chores
            for seat in chore.waits_for(sitting)
        ]

    def _due_at(self, chore: Chore) -> float:
        return self._deadlines[chore] + sum(map(self._grace, chore.seats))

    def _ring(self, chore: Chore) -> None:
        self._awaiting_verdict = True
        self._on_due(chore)
