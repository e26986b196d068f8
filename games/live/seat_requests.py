"""Who has which seat at a casual table, and by what name. The journal knows none of this."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence

from games import tables
from games.engine.match import IllegalMove, Json
from games.forms import GuestForm
from games.host import Sitter
from games.live.claims import Claims
from games.live.connection import Connection
from games.live.huddles import Huddles
from games.live.presence import Presence
from games.live.requests import read_seat
from games.live.sitting import Stage
from games.live.table import LiveTable
from games.live.tasks import query
from games.models import Table


class SeatRequests:
    def __init__(
        self, table: LiveTable, presence: Presence, huddles: Huddles, claims: Claims
    ) -> None:
        self._table = table
        self._presence = presence
        self._huddles = huddles
        self._claims = claims

    @property
    def handlers(self) -> dict[str, Callable[[Connection, Json], Awaitable[None]]]:
        named = (self.sit, self.rename, self.claim, self.grant)
        return {handler.__name__: handler for handler in named}

    async def sit(self, connection: Connection, said: Json) -> None:
        table, row = self._table, self._table.row
        seat = None if said.get("seat") is None else read_seat(table.sitting, said)
        if row.kind == Table.Kind.HOSTED or table.sitting.stage is not Stage.GATHERING:
            raise IllegalMove("The seats at this table are settled.")
        if seat is not None and table.attendance.line_up[seat].user_id is not None:
            raise IllegalMove("Someone is sitting there.")
        if seat is None and connection.seat is None:
            return
        # The journal goes first: with these seats unready, the match cannot start meanwhile.
        entry = {"event": "person", "seats": [n for n in (connection.seat, seat) if n is not None]}
        asking = table.ask(lambda now: entry if now.stage is Stage.GATHERING else None)
        # As one of the table's tasks, it ends even if the table fails and never answers.
        await asyncio.wait([table.tasks.start(asking)])
        if table.is_closed:
            return
        await self._reseat(lambda: tables.sit(row, connection.viewer.user_id, seat))

    async def rename(self, connection: Connection, said: Json) -> None:
        row, name = self._table.row, said.get("name")
        if row.kind == Table.Kind.HOSTED:
            raise IllegalMove("At a league match you go by your name in the club.")
        if connection.seat is None:
            raise IllegalMove("Only the players can do that.")
        # A name can carry a message.
        if not self._table.sitting.chat_open:
            raise IllegalMove("Change your name between two rounds.")
        form = GuestForm({"name": name if isinstance(name, str) else ""})
        if not form.is_valid():
            raise IllegalMove(form.errors["name"][0])
        user_id = connection.viewer.user_id
        await self._reseat(lambda: tables.rename(row, user_id, form.cleaned_data["name"]))

    async def claim(self, connection: Connection, said: Json) -> None:
        await self._claims.lodge(connection, said)
        self._presence.describe_if_changed()

    async def grant(self, connection: Connection, said: Json) -> None:
        if (granted := self._claims.grant(connection, said)) is None:
            self._presence.describe_if_changed()
            return
        claimant, claim = granted
        row, user_id = self._table.row, claimant.viewer.user_id
        await self._reseat(lambda: tables.hand_over(row, claim.seat, claim.holder_id, user_id))
        if row.opened_by_id == claim.holder_id:
            row.opened_by_id = user_id
            for each in self._table.attendance.connections:
                each.is_steward = each.viewer.user_id == user_id
            self._presence.reseat(self._table.attendance.line_up)
        await self._huddles.show_book(claim.seat)

    async def _reseat(self, change: Callable[[], Sequence[Sitter]]) -> None:
        async with self._table.attendance.reseating:
            try:
                line_up = await query(change)
            except tables.SeatRefused as refusal:
                raise IllegalMove(str(refusal)) from refusal
            self._presence.reseat(line_up)
