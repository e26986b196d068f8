"""The socket at a table. It carries messages both ways, and knows nothing of any game."""

from contextlib import suppress
from typing import Any

from autobahn.exception import Disconnected
from channels.generic.websocket import AsyncWebsocketConsumer

from games.live.access import ticket_for
from games.live.connection import Connection, Goodbye
from games.live.hall import AnyRoom, Hall
from games.live.tasks import Tasks, look_up

MESSAGES_A_SECOND = 30
LONGEST_BURST = 60


class TableConsumer(AsyncWebsocketConsumer):
    _connection: Connection

    def __init__(self, hall: Hall) -> None:
        super().__init__()
        self._hall = hall
        self._room: AnyRoom | None = None
        self._tasks = Tasks()
        self._allowance = float(LONGEST_BURST)
        self._heard_at = 0.0

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        """Channels' own loop makes a task for each message, and hops to a thread that all share."""
        self.scope, self.base_send = scope, send
        try:
            if (await receive())["type"] == "websocket.connect":
                await self.connect()
                while (event := await receive())["type"] == "websocket.receive":
                    await self.receive(event.get("text"))
        finally:
            self._tasks.cancel()
            self._leave()

    async def connect(self) -> None:
        # Accepted first, since a browser is told the close code only of an open socket.
        await self.accept()
        table_id = self.scope["url_route"]["kwargs"]["table_id"]
        user_agent = dict(self.scope["headers"]).get(b"user-agent", b"").decode("latin-1")
        ticket = await look_up(ticket_for, table_id, self.scope["cookies"], user_agent)
        room = ticket and await self._hall.room(table_id)
        if not ticket or not room:
            await self.close(Goodbye.NOT_ALLOWED.value)
            return
        self._connection = Connection(ticket.viewer)
        if not self._hall.access.admit(self._connection, ticket):
            await self.close(Goodbye.TOO_MANY.value, "You have too many tables open.")
            return
        self._room = room
        self._tasks.start(self._send_outbox())
        await room.join(self._connection)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if self._room is None:
            return
        if not self._within_allowance():
            self._connection.close(Goodbye.OVERRUN)
            return
        await self._room.hear(self._connection, text_data or "")

    async def _send_outbox(self) -> None:
        connection = self._connection
        # Past two layers of Channels' wrappers, since this runs for every seat at every move.
        send: Any = self.base_send
        # An ASGI server may raise this for a client that has just gone.
        with suppress(OSError, Disconnected):
            while await connection.has_mail():
                while connection.outbox:
                    await send({"type": "websocket.send", "text": connection.outbox.popleft()})
            self._leave()
            await self.close(int(connection.goodbye or Goodbye.TRY_AGAIN))

    def _leave(self) -> None:
        if self._room:
            self._room.leave(self._connection)
            self._hall.access.forget(self._connection)
            self._room = None

    def _within_allowance(self) -> bool:
        now = self._hall.fittings.play_clock.now()
        earned = (now - self._heard_at) * MESSAGES_A_SECOND
        self._allowance, self._heard_at = min(LONGEST_BURST, self._allowance + earned) - 1, now
        return self._allowance >= 0
