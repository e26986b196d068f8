"""The tables that this process has awake. The rest exist only in their journals."""

import asyncio
import logging
import secrets
from collections.abc import Sequence
from random import Random, SystemRandom
from typing import Any

from django.conf import settings
from django.db import Error
from django.utils import timezone

from games.engine.match import Json
from games.host import Sitter
from games.live.access import SocketAccess
from games.live.clock import Clock, FastClock
from games.live.cluster import leases
from games.live.cluster.callers import Callers
from games.live.cluster.edge import Edge, FarRoom
from games.live.cluster.wire import Wire
from games.live.folding import fold
from games.live.journal import open_journal
from games.live.outages import Outages
from games.live.room import Room, UnreadableRoom
from games.live.sitting import Sitting
from games.live.table import Fittings, LiveTable
from games.live.tasks import Tasks, drop_dead_connections, look_up, query
from games.models import Table, UnreadableJournal
from games.tables import host_of

FOLDED_AT_ONCE = 50
logger = logging.getLogger(__name__)

AnyRoom = Room | FarRoom | UnreadableRoom


class Hall:
    """For an installation with one process, which therefore owns every table."""

    def __init__(self, clock: Clock | None = None, rng: Random | None = None) -> None:
        clock = clock or Clock()
        play_clock = clock if settings.TABLE_SPEED == 1 else FastClock(clock, settings.TABLE_SPEED)
        self.fittings = Fittings(
            open_journal(), Outages(clock), clock, play_clock, rng or SystemRandom()
        )
        self.access = SocketAccess(clock)
        self.rooms: dict[str, Room] = {}
        self._finding: dict[str, asyncio.Task[AnyRoom | None]] = {}
        self._tasks = Tasks()

    async def room(self, table_id: str) -> AnyRoom | None:
        """Wakes the table if need be. None if there is no such table."""
        # daphne has no lifespan events, so the first socket starts the background work.
        if not self._tasks:
            self._open()
        if table_id in self.rooms:
            return self.rooms[table_id]
        if table_id not in self._finding:
            finding = self._finding[table_id] = self._tasks.start(self._find(table_id))
            finding.add_done_callback(lambda _: self._finding.pop(table_id))
        return await asyncio.shield(self._finding[table_id])

    async def close(self) -> None:
        self._tasks.cancel()
        for room in self.rooms.values():
            room.table.close()
        await self.fittings.journal.close()

    def _open(self) -> None:
        self._tasks.start(self.fittings.outages.send_heartbeats())
        self._tasks.start(self.access.keep_checking())

    async def _find(self, table_id: str) -> AnyRoom | None:
        return await self._wake(table_id, epoch=None)

    async def _wake(self, table_id: str, epoch: int | None) -> Room | UnreadableRoom | None:
        await self.fittings.journal.before_reading(table_id)
        await query(_note_visit, table_id)
        try:
            if (stored := await look_up(_load, table_id)) is None:
                return None
            row, entries, line_up, needs_quorum = stored
            sitting = await _fold(row, entries)
        except UnreadableJournal as error:
            logger.warning("Table %s… cannot be opened: %s", table_id[:4], error)
            return UnreadableRoom()
        table = LiveTable(row, sitting, line_up, self.fittings, epoch, needs_quorum)
        table.tasks.start(table.run()).add_done_callback(lambda _: self.rooms.pop(table_id))
        room = self.rooms[table_id] = Room(table)
        return room


class SharedHall(Hall):
    """For one of several processes. Any of them can take a socket for any table."""

    def __init__(self, layer: Any, clock: Clock | None = None, rng: Random | None = None) -> None:
        super().__init__(clock, rng)
        clock, outages = self.fittings.clock, self.fittings.outages
        self._wire = Wire(f"clubnight.{secrets.token_hex(8)}", layer, clock, outages)
        self._edge = Edge(self._wire)
        self._wire.parties += [self._edge, Callers(self._wire, outages, self.room)]

    def _open(self) -> None:
        super()._open()
        self._wire.start(self._tasks)
        self._tasks.start(self._keep_leases())

    async def _find(self, table_id: str) -> AnyRoom | None:
        # Its owner may be dead, and a relay would take longer to find that out than to wait.
        if wait := await query(leases.seconds_to_lapse, table_id, self._wire.name):
            await self.fittings.clock.sleep(wait)
        lease = await query(leases.claim, table_id, self._wire.name)
        if lease is None:
            return None
        if lease.owner != self._wire.name:
            return FarRoom(self._edge, lease.owner, table_id)
        logger.info("%s runs table %s…, epoch %d", lease.owner, table_id[:4], lease.epoch)
        return await self._wake(table_id, lease.epoch)

    async def _keep_leases(self) -> None:
        while True:
            await self.fittings.clock.sleep(leases.SECONDS_BETWEEN_RENEWALS)
            rooms = dict(self.rooms)
            try:
                kept = await query(leases.renew, list(rooms), self._wire.name)
            except Error as error:
                logger.warning("Cannot renew leases: %s", error)
                self.fittings.outages.note_trouble()
                await query(drop_dead_connections)
                continue
            for table_id in rooms.keys() - kept:
                logger.warning("Table %s… is gone, or with another process", table_id[:4])
                rooms[table_id].table.close()


def _note_visit(table_id: str) -> None:
    Table.objects.filter(pk=table_id).update(visited_at=timezone.now())


def _load(table_id: str) -> tuple[Table, Sequence[Json], Sequence[Sitter], bool] | None:
    row = Table.objects.select_related("rematch").filter(pk=table_id).first()
    if row is None:
        return None
    host = host_of(row)
    return row, row.entries(), host.line_up(row), host.needs_quorum(row)


async def _fold(row: Table, entries: Sequence[Json]) -> Sitting:
    """A little at a time, so that a long journal does not stall the other tables."""
    sitting = Sitting.of(row, [])
    for start in range(0, len(entries), FOLDED_AT_ONCE):
        sitting = fold(sitting, entries[start : start + FOLDED_AT_ONCE])
        await asyncio.sleep(0)
    return sitting
