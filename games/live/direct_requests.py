"""What players say that is no move. None of it takes a sequence number or waits in the queue."""

from collections.abc import Awaitable, Callable

from games import tables
from games.bots.bot import Level
from games.engine.match import IllegalMove, Json
from games.live.bot_seats import BotSeats, Mind
from games.live.connection import Connection
from games.live.faces import Faces
from games.live.huddles import Huddles
from games.live.presence import Presence
from games.live.requests import Asker
from games.live.sitting import Stage
from games.live.table import LiveTable
from games.live.tasks import query
from games.models import Table

LONGEST_CHAT = 300


class DirectRequests:
    def __init__(
        self, table: LiveTable, presence: Presence, huddles: Huddles, faces: Faces, bots: BotSeats
    ) -> None:
        self._table = table
        self._presence = presence
        self._huddles = huddles
        self._faces = faces
        self._bots = bots

    @property
    def handlers(self) -> dict[str, Callable[[Connection, Json], Awaitable[None]]]:
        named = (self.pong, self.gesture, self.chat, self.book, self.rematch, self.hint)
        return {handler.__name__: handler for handler in named}

    async def pong(self, connection: Connection, said: Json) -> None:
        self._presence.note_pong(connection, said.get("n"))

    async def gesture(self, connection: Connection, said: Json) -> None:
        seat = _seat_of(connection)
        if seat in self._table.sitting.bots:
            raise IllegalMove("A bot is playing your seat. Take it back first.")
        self._faces.make(seat, said.get("name"))

    async def chat(self, connection: Connection, said: Json) -> None:
        seat, table = _seat_of(connection), self._table
        text, team = said.get("text"), said.get("team") is True
        if not isinstance(text, str) or not 0 < len(text.strip()) <= LONGEST_CHAT:
            raise IllegalMove(f"A chat message has 1 to {LONGEST_CHAT} characters.")
        if team:
            await self._huddles.chat(seat, text.strip())
        elif table.sitting.chat_open:
            listeners = table.attendance.connections
            table.tell(listeners, "chat", seat=seat, text=text.strip(), team=False)
        else:
            raise IllegalMove("There is no talking during a round at this table.")

    async def book(self, connection: Connection, said: Json) -> None:
        await self._huddles.edit(connection, _seat_of(connection), said)

    async def rematch(self, connection: Connection, said: Json) -> None:
        _seat_of(connection)
        row, sitting = self._table.row, self._table.sitting
        if row.kind == Table.Kind.HOSTED or sitting.stage is not Stage.OVER:
            raise IllegalMove("A rematch can follow only a casual match that has ended.")
        row.rematch = await query(tables.rematch, row, sitting.bots)
        self._presence.describe_if_changed()

    async def hint(self, connection: Connection, said: Json) -> None:
        seat, table = _seat_of(connection), self._table
        if table.row.kind != Table.Kind.PRACTICE or not table.sitting.in_play:
            raise IllegalMove("Hints are given only during play at a practice table.")
        decision = await self._bots.think(seat, Level.EXPERT, Mind())
        reason = decision.reason or "There is nothing to do just now. Keep watching."
        table.tell([connection], "hint", move=decision.move, reason=reason)


def _seat_of(connection: Connection) -> int:
    return Asker(connection.seat).own_seat
