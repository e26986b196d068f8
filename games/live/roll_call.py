"""While a hosted table gathers, its host hears who has come, and says whose seats are kept."""

import logging

from django.db import Error

from games.live.sitting import Stage
from games.live.table import LiveTable
from games.live.tasks import query
from games.models import Table
from games.tables import host_of

SECONDS_BETWEEN_CALLS = 10
logger = logging.getLogger(__name__)


class RollCall:
    def __init__(self, table: LiveTable) -> None:
        self._table = table
        self._host = host_of(table.row)

    @property
    def _is_wanted(self) -> bool:
        table = self._table
        return table.row.kind == Table.Kind.HOSTED and table.sitting.stage is Stage.GATHERING

    async def keep_calling(self) -> None:
        while self._is_wanted:
            await self._table.fittings.clock.sleep(SECONDS_BETWEEN_CALLS)
            await self.call()

    async def call(self) -> None:
        table = self._table
        users = [each.viewer.user_id for each in table.attendance.seated.values()]
        if not (users and self._is_wanted):
            return
        try:
            await query(self._host.note_present, table.row, users)
            table.attendance.kept = await query(self._host.kept_seats, table.row)
        except Error as error:
            logger.warning("Cannot call the roll at table %s…: %s", table.row.pk[:4], error)
