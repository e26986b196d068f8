"""The tables that this process has awake. The rest exist only in their journals."""

import asyncio
from random import Random, SystemRandom

from django.conf import settings

from games.host import Sitter
from games.live.clock import Clock, FastClock
from games.live.journal import Journal
from games.live.room import Room
from games.live.sitting import Sitting
from games.live.table import Fittings, LiveTable
from games.live.tasks import Tasks, query
from games.models import Table
from games.tables import host_of


class Hall:
    def __init__(self, clock: Clock | None = None, rng: Random | None = None) -> None:
        clock = clock or Clock()
        play_clock = FastClock(clock, settings.TABLE_SPEED)
        self.fittings = Fittings(Journal(), clock, play_clock, rng or SystemRandom())
        self._rooms: dict[str, asyncio.Task[Room | None]] = {}
        self._tasks = Tasks()

    def __len__(self) -> int:
        return len(self._rooms)

    async def room(self, table_id: str) -> Room | None:
        """Wakes the table if need be. None if there is no such table."""
        if table_id not in self._rooms:
            self._rooms[table_id] = self._tasks.start(self._wake(table_id))
        return await asyncio.shield(self._rooms[table_id])

    async def close(self) -> None:
        self._tasks.cancel()
        await self.fittings.journal.close()

    async def _wake(self, table_id: str) -> Room | None:
        stored = None
        try:
            stored = await query(_load, table_id)
        finally:
            if stored is None:
                del self._rooms[table_id]
        if stored is None:
            return None
        table = LiveTable(*stored, self.fittings)
        table.tasks.start(table.run()).add_done_callback(lambda _: self._rooms.pop(table_id))
        return Room(table)


def _load(table_id: str) -> tuple[Table, Sitting, list[Sitter]] | None:
    row = Table.objects.select_related("rematch").filter(pk=table_id).first()
    if row is None:
        return None
    return row, Sitting.of(row, row.entries()), list(host_of(row).line_up(row))
