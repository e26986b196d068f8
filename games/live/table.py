"""The actor that owns one table: queue → rules → journal → everyone's outbox."""

import asyncio
import logging
import weakref
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Any, Protocol

from msgspec import Struct

from games.engine.match import IllegalMove, Json
from games.host import Sitter
from games.live.attendance import Attendance
from games.live.chores import Chore, next_at_once
from games.live.clock import Clock
from games.live.connection import Connection, Goodbye
from games.live.idlers import Idlers
from games.live.journal import Journal
from games.live.messages import Screens, announced, encode, message
from games.live.outages import Outages
from games.live.pace import Pace
from games.live.pages import LineUpChanged, Overtaken, Page
from games.live.quorum import Quorum
from games.live.races import RaceQueue, Stopwatch
from games.live.requests import Dropped
from games.live.sitting import Sitting, Stage
from games.live.tasks import Tasks
from games.live.timekeeper import Timekeeper
from games.models import Table
from games.tables import TableGone

# After an outage, or on waking in mid-match, a table waits this long for those not yet back.
SECONDS_TO_RETURN = 8
SLOW_COMMIT = 1.0
DONE: Json = {"type": "done"}
logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Fittings:
    """What all the tables of one process share."""

    journal: Journal
    outages: Outages
    # Measures the network.
    clock: Clock
    # Measures the game, and can be made to run fast.
    play_clock: Clock
    rng: Random


class Request(Struct, frozen=True):
    # Gives the entry to store, or None. May raise IllegalMove or Dropped.
    judge: Callable[[Sitting], Json | None]
    # Whose it is, and what they call it. The server's own requests have neither.
    sender: Connection | None = None
    id: str | None = None
    settled: asyncio.Event | None = None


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
        needs_quorum: bool,
    ) -> None:
        self.row = row
        # Always what the journal holds: nobody is shown a state that is not yet stored.
        self.sitting = sitting
        self.fittings = fittings
        self.pace = Pace.of(sitting.game, sitting.options)
        self.attendance = Attendance(fittings.play_clock, line_up)
        self.stopwatch = Stopwatch(fittings.clock)
        self.followers: list[Follower] = []
        self.tasks = Tasks()
        # As of the last change. Clocks, bots and faces run only while it is.
        self.is_attended = False
        self.is_busy = False
        self.is_closed = False
        # A cycle would outlast the table until a full collection, which holds up all the others.
        me = weakref.proxy(self)
        self._queue = RaceQueue[Request](fittings.clock, lambda: me.attendance.trips(me.sitting))
        self._timekeeper = Timekeeper(
            fittings.play_clock, self.pace, self.attendance.grace, lambda chore: me.set_chore(chore)
        )
        self._quorum = Quorum(fittings.clock, self.attendance, needs_quorum)
        self._idlers = Idlers(fittings.play_clock, self.pace)
        self._screens = Screens()
        self._epoch = epoch
        self._troubled_at = fittings.outages.troubled_at
        self._woke_at = fittings.clock.now() if row.started_at else float("-inf")

    @property
    def awaits_return(self) -> bool:
        """Whether someone may be missing through no fault of their own."""
        since = self.fittings.clock.now() - max(self._woke_at, self.fittings.outages.troubled_at)
        return since < SECONDS_TO_RETURN and not self.sitting.people.issubset(
            self.attendance.seated
        )

    def missing(self, sitting: Sitting) -> frozenset[int]:
        return frozenset() if self.awaits_return else self.attendance.missing(sitting)

    def replaceable(self, sitting: Sitting) -> frozenset[int]:
        """The seats whose players are missing or idle. Bots cannot make up a quorum."""
        if self.awaits_return or (sitting.stage is not Stage.GATHERING and self.shortfall(sitting)):
            return frozenset()
        timed_out = (seat for seat in sitting.people if sitting.histories[seat].timeouts)
        return self.missing(sitting).union(timed_out, self._idlers.seats)

    def kept(self, sitting: Sitting) -> frozenset[int]:
        return self.attendance.kept if sitting.stage is Stage.GATHERING else frozenset()

    def shortfall(self, sitting: Sitting) -> int:
        return self._quorum.shortfall(sitting)

    def agrees_to_stop(self, sitting: Sitting) -> bool:
        """Those who are here need not wait for the missing, so long as they could play on."""
        votes = sitting.stop_votes
        if not votes or not (silent := sitting.people - votes):
            return bool(votes)
        is_asked_now = not votes.isdisjoint(self.attendance.seated)
        return is_asked_now and silent <= self.missing(sitting) and not self.shortfall(sitting)

    def look_again(self) -> None:
        """Between hands, what happens next can turn on who has come or gone."""
        if self.sitting.stage not in (Stage.PLAYING, Stage.OVER):
            self.submit(Request(lambda _: None))

    def submit(self, request: Request, seat: int | None = None, trip: float = 0.0) -> None:
        self._queue.put(request, seat, trip)

    async def ask(self, judge: Callable[[Sitting], Json | None], seat: int | None = None) -> None:
        """Submits a request of the server's own, and waits until it has been settled."""
        settled = asyncio.Event()
        self.submit(Request(judge, settled=settled), seat)
        await settled.wait()

    async def run(self) -> None:
        """Serves the queue. After any failure, the journal is the truth and the table reloads."""
        try:
            await self._settle([])
            while True:
                await self._settle(await self._queue.take())
        except TableGone:
            self.close(Goodbye.NOT_ALLOWED)
        except (LineUpChanged, Overtaken):
            logger.info("Table %s… was changed from outside, and will reload", self.row.pk[:4])
        except Exception:
            logger.exception("Table %s… failed, and will reload from its journal", self.row.pk[:4])
        finally:
            self.close()

    def close(self, goodbye: Goodbye = Goodbye.TRY_AGAIN) -> None:
        self.is_closed = True
        self._timekeeper.stop()
        self.tasks.cancel()
        self.followers.clear()
        for connection in self.attendance.connections:
            connection.close(goodbye)

    def tell(self, listeners: Sequence[Connection], type_: str, **fields: Any) -> None:
        text = message(type_, self.sitting.seq, **fields)
        for connection in listeners:
            connection.send(text)

    def answer(self, sender: Connection, id_: str | None, verdict: Json) -> None:
        if id_ is not None or verdict["type"] == "refused":
            sender.send(encode({**verdict, "seq": self.sitting.seq, "id": id_}))

    def show_state(self) -> None:
        clocks = self._timekeeper.readings(self.sitting)
        self._screens.show_all(self.attendance.connections, self.sitting, clocks)

    def note_change(self, news: Sequence[Json] = ()) -> None:
        if self.is_closed:
            return
        self._quorum.follow(self.sitting)
        self.is_attended, self._troubled_at = self._conditions()
        self._idlers.follow(self.sitting, self.is_attended)
        self._timekeeper.follow(self.sitting, self.is_attended, self._troubled_at)
        for follower in self.followers:
            follower.follow(news)

    def check_for_outage(self) -> None:
        """An outage begins and ends with no move made, yet it stops and restarts the clocks."""
        if self._conditions() != (self.is_attended, self._troubled_at):
            self.note_change()
            self.show_state()

    def _conditions(self) -> tuple[bool, float]:
        is_held = self.sitting.stage is not Stage.GATHERING and self.shortfall(self.sitting)
        attended = bool(self.attendance.seated) and not self.awaits_return and not is_held
        return attended, self.fittings.outages.troubled_at

    async def _settle(self, requests: Sequence[Request]) -> None:
        self.is_busy = True
        entries: list[Json] = []
        verdicts = []
        draft = self._catch_up(self.sitting, entries)
        for request in requests:
            draft, verdict = self._judge(request, draft, entries)
            verdicts.append((request, verdict))
        if entries:
            await self._commit(draft, entries)
            self.sitting = draft
        news = [announced(draft, entry) for entry in entries]
        self.note_change(news)
        self._report(news, verdicts)
        self.is_busy = False

    def _report(self, news: Sequence[Json], verdicts: Sequence[tuple[Request, Json]]) -> None:
        """Where there is a change to show, it carries the acknowledgements too."""
        if news:
            done: dict[Connection, list[str]] = {}
            for request, verdict in verdicts:
                if verdict is DONE and request.sender and request.id:
                    done.setdefault(request.sender, []).append(request.id)
            clocks = self._timekeeper.readings(self.sitting)
            self.stopwatch.note_sent(self.sitting.seq, self.sitting.match.moment)
            self._screens.show_change(self.attendance.connections, self.sitting, clocks, news, done)
        for request, verdict in verdicts:
            if request.sender and not (news and verdict is DONE):
                self.answer(request.sender, request.id, verdict)
            if request.settled:
                request.settled.set()

    async def _commit(self, draft: Sitting, entries: Sequence[Json]) -> None:
        starts = self.sitting.stage is Stage.GATHERING and draft.stage is not Stage.GATHERING
        starters = [sitter.user_id for sitter in self.attendance.line_up] if starts else None
        page = Page(
            self.row, self.sitting.seq, entries, starts, draft.ending, self._epoch, starters
        )
        began = self.fittings.clock.now()
        await self.fittings.journal.commit(page)
        # A wait for one club's lock is no outage for the rest.
        if self.fittings.clock.now() - began > SLOW_COMMIT and not page.concerns_host:
            self.fittings.outages.note_trouble()

    def set_chore(self, chore: Chore) -> None:
        self.submit(Request(partial(self._judge_chore, chore)))

    def _judge_chore(self, chore: Chore, sitting: Sitting) -> Json | None:
        entry = self._timekeeper.entry_for(chore, sitting, self.fittings.outages.troubled_at)
        if entry and chore.kind == "clock" and entry["seat"] not in self.attendance.seated:
            return {**entry, "v": 2, "away": True}
        return entry

    def _judge(self, request: Request, draft: Sitting, entries: list[Json]) -> tuple[Sitting, Json]:
        try:
            if (entry := request.judge(draft)) is None:
                return draft, DONE
            after = draft.after(entry)
            self._timekeeper.pace_takes(entry)
        except IllegalMove as refusal:
            return draft, {"type": "refused", "reason": str(refusal)}
        except Dropped as dropped:
            return draft, {"type": "dropped", "winner": dropped.winner}
        entries.append(entry)
        return self._catch_up(after, entries), DONE

    def _catch_up(self, draft: Sitting, entries: list[Json]) -> Sitting:
        while entry := next_at_once(draft, self, self.fittings.rng):
            entries.append(entry)
            draft = draft.after(entry)
        return draft
