"""The actor that owns one table: queue → rules → journal → everyone's outbox."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Protocol

from games.engine.match import IllegalMove, Json
from games.host import Sitter
from games.live.agenda import Chore, next_at_once
from games.live.clock import Clock
from games.live.company import Company
from games.live.connection import Connection, Goodbye
from games.live.journal import Journal, Page
from games.live.messages import StateMessage, announced, message
from games.live.pace import Pace
from games.live.pulse import Pulse
from games.live.races import RaceQueue
from games.live.requests import Dropped
from games.live.sitting import Sitting, Stage
from games.live.tasks import Tasks
from games.live.timekeeper import Timekeeper
from games.models import Table

# After an outage, or on waking in mid-match, a table waits this long for those not yet back.
SECONDS_TO_RETURN = 8
SLOW_COMMIT = 1.0
logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Fittings:
    """What all the tables of one process share."""

    journal: Journal
    pulse: Pulse
    # Measures the network.
    clock: Clock
    # Measures the game, and can be made to run fast.
    play_clock: Clock
    rng: Random


@dataclass(frozen=True)
class Request:
    # Gives the entry to store, or None. May raise IllegalMove or Dropped.
    judge: Callable[[Sitting], Json | None]
    answer: Callable[[Json], object] = lambda verdict: None


class Follower(Protocol):
    def follow(self, news: Sequence[Json]) -> None:
        """The table's state, or who is at it, has changed."""


class LiveTable:
    def __init__(
        self,
        row: Table,
        sitting: Sitting,
        line_up: Sequence[Sitter],
        fittings: Fittings,
        epoch: int | None,
    ) -> None:
        self.row = row
        # Always what the journal holds: nobody is shown a state that is not yet stored.
        self.sitting = sitting
        self.fittings = fittings
        self.pace = Pace.of(sitting.game, sitting.options)
        self.company = Company(fittings.play_clock, line_up)
        self.followers: list[Follower] = []
        self.tasks = Tasks()
        self.is_busy = False
        self.is_closed = False
        self._queue = RaceQueue[Request](fittings.clock, lambda: self.company.trips(self.sitting))
        self._timekeeper = Timekeeper(fittings.play_clock, self.pace, self._submit_chore)
        self._epoch = epoch
        self._conditions = (False, fittings.pulse.troubled_at)
        self._woke_at = fittings.clock.now() if row.started_at else float("-inf")

    @property
    def awaits_return(self) -> bool:
        """Whether someone may be missing through no fault of their own."""
        since = self.fittings.clock.now() - max(self._woke_at, self.fittings.pulse.troubled_at)
        return since < SECONDS_TO_RETURN and not self.sitting.people.issubset(self.company.seated)

    @property
    def is_attended(self) -> bool:
        return bool(self.company.seated) and not self.awaits_return

    def replaceable(self, sitting: Sitting) -> frozenset[int]:
        return frozenset() if self.awaits_return else self.company.replaceable(sitting)

    def submit(self, request: Request, seat: int | None = None) -> None:
        self._queue.put(request, seat)

    async def ask(self, judge: Callable[[Sitting], Json | None], seat: int | None = None) -> None:
        """Submits a request of the server's own, and waits until it has been settled."""
        settled = asyncio.Event()
        self.submit(Request(judge, lambda verdict: settled.set()), seat)
        await settled.wait()

    async def run(self) -> None:
        """Serves the queue. After any failure, the journal is the truth and the table reloads."""
        try:
            await self._settle([])
            while True:
                await self._settle(await self._queue.take())
        except Exception:
            logger.exception("Table %s… failed, and will reload from its journal", self.row.pk[:4])
        finally:
            self.close()

    def close(self) -> None:
        self.is_closed = True
        self._timekeeper.stop()
        self.tasks.cancel()
        for connection in self.company.connections:
            connection.close(Goodbye.TRY_AGAIN)

    def tell(self, listeners: Sequence[Connection], type_: str, **fields: Any) -> None:
        text = message(type_, self.sitting.seq, **fields)
        for connection in listeners:
            connection.send(text)

    def show_state(self, listeners: Sequence[Connection], news: Sequence[Json] = ()) -> None:
        state = StateMessage(self.sitting, news, self._timekeeper.readings(self.sitting))
        for connection in listeners:
            connection.send(state.for_seat(connection.seat))

    def note_change(self, news: Sequence[Json] = ()) -> None:
        if self.is_closed:
            return
        self._conditions = (self.is_attended, self.fittings.pulse.troubled_at)
        self._timekeeper.follow(self.sitting, *self._conditions)
        for follower in self.followers:
            follower.follow(news)

    def check_for_outage(self) -> None:
        """An outage begins and ends with no move made, yet it stops and restarts the clocks."""
        if self._conditions != (self.is_attended, self.fittings.pulse.troubled_at):
            self.note_change()
            self.show_state(self.company.connections)

    async def _settle(self, requests: Sequence[Request]) -> None:
        self.is_busy = True
        entries: list[Json] = []
        verdicts = []
        draft = self._catch_up(self.sitting, entries)
        for request in requests:
            draft, verdict = self._judge(request, draft, entries)
            verdicts.append(verdict)
        if entries:
            await self._commit(draft, entries)
            self.sitting = draft
        news = [announced(draft, entry) for entry in entries]
        self.note_change(news)
        if news:
            self.show_state(self.company.connections, news)
        for request, verdict in zip(requests, verdicts, strict=True):
            request.answer(verdict)
        self.is_busy = False

    async def _commit(self, draft: Sitting, entries: Sequence[Json]) -> None:
        starts = self.sitting.stage is Stage.GATHERING and draft.stage is not Stage.GATHERING
        page = Page(self.row, self.sitting.seq, entries, starts, draft.ending, self._epoch)
        began = self.fittings.clock.now()
        await self.fittings.journal.commit(page)
        if self.fittings.clock.now() - began > SLOW_COMMIT:
            self.fittings.pulse.note_trouble()

    def _submit_chore(self, chore: Chore) -> None:
        pulse = self.fittings.pulse
        self.submit(Request(lambda now: self._timekeeper.entry_for(chore, now, pulse.troubled_at)))

    def _judge(self, request: Request, draft: Sitting, entries: list[Json]) -> tuple[Sitting, Json]:
        try:
            if (entry := request.judge(draft)) is None:
                return draft, {"type": "done"}
            after = draft.after(entry)
            self._timekeeper.pace_takes(entry)
        except IllegalMove as refusal:
            return draft, {"type": "refused", "reason": str(refusal)}
        except Dropped as dropped:
            return draft, {"type": "dropped", "winner": dropped.winner}
        entries.append(entry)
        return self._catch_up(after, entries), {"type": "done"}

    def _catch_up(self, draft: Sitting, entries: list[Json]) -> Sitting:
        while entry := next_at_once(draft, self.fittings.rng):
            entries.append(entry)
            draft = draft.after(entry)
        return draft
