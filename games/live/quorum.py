"""A match that counts starts, or goes on after a break, only with its people there."""

from games.live.attendance import Attendance
from games.live.clock import Clock
from games.live.sitting import Sitting, Stage

# A table outlives its last socket by this much, so that a reload finds it still warm.
SECONDS_DESERTED = 10


class Quorum:
    def __init__(self, clock: Clock, attendance: Attendance, is_required: bool) -> None:
        self._clock = clock
        self._attendance = attendance
        self._is_required = is_required
        # Since everyone left. A table that has just woken cannot know how long ago that was.
        self._is_broken_up = True
        self._emptied_at: float | None = None

    def follow(self, sitting: Sitting) -> None:
        if not self._attendance.seated:
            self._emptied_at = self._emptied_at or self._clock.now()
            return
        if self._emptied_at and self._clock.now() - self._emptied_at >= SECONDS_DESERTED:
            self._is_broken_up = True
        self._emptied_at = None
        self._is_broken_up = self._is_broken_up and self.shortfall(sitting) > 0

    def shortfall(self, sitting: Sitting) -> int:
        """How many more sides must have a person here before play can go on."""
        if not self._is_required or sitting.is_allowed or sitting.stage is Stage.OVER:
            return 0
        if sitting.stage is Stage.GATHERING:
            needed = sitting.quorum
        elif self._is_broken_up or sitting.paused_by is not None:
            # Nobody waits for a side that had gone over to bots while play was going on.
            needed = min(sitting.quorum, sitting.count_sides(sitting.people))
        else:
            return 0
        here = sitting.people.intersection(self._attendance.seated)
        return max(0, needed - sitting.count_sides(here))
