"""The far end of a relay: other processes' sockets, at tables that we run."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable

from games.books import Viewer
from games.live.cluster.wire import SECONDS_BETWEEN_BEATS, Note, Wire
from games.live.connection import Connection, Goodbye
from games.live.outages import OVERDUE, Outages
from games.live.room import Room, UnreadableRoom
from games.live.tasks import Tasks


class Caller(Connection):
    """A connection whose outbox is the wire."""

    # As long as it takes to notice that the wire has failed, which is not the player's fault.
    grace = OVERDUE + 2 * SECONDS_BETWEEN_BEATS

    def __init__(self, viewer: Viewer, wire: Wire, peer: str, number: int) -> None:
        super().__init__(viewer)
        self.number = number
        # None when the socket has gone.
        self.inbox: asyncio.Queue[str | None] = asyncio.Queue()
        self._wire = wire
        self._peer = peer

    def send(self, text: str) -> None:
        if not self.goodbye:
            self._wire.post(self._peer, "send", self.number, text)

    def close(self, goodbye: Goodbye) -> None:
        if not self.goodbye:
            self.goodbye = goodbye
            self._wire.post(self._peer, "close", self.number, goodbye.value)
            self.inbox.put_nowait(None)


class Callers:
    def __init__(
        self, wire: Wire, outages: Outages, find_room: Callable[[str], Awaitable[object]]
    ) -> None:
        self._wire = wire
        self._outages = outages
        self._find_room = find_room
        self._callers: dict[tuple[str, int], Caller] = {}
        self._tasks = Tasks()

    def peers(self) -> Iterable[str]:
        return (peer for peer, _ in self._callers)

    def read(self, peer: str, note: Note) -> None:
        caller = self._callers.get((peer, note[1]))
        match note:
            case ["join", number, table_id, *viewer]:
                caller = Caller(Viewer(*viewer), self._wire, peer, number)
                self._callers[peer, number] = caller
                self._tasks.start(self._attend(peer, caller, table_id))
            case ["hear", _, text] if caller:
                caller.inbox.put_nowait(text)
            case ["leave", _] if caller:
                caller.inbox.put_nowait(None)
            case ["cut off", _] if caller:
                self._outages.note_trouble()
                caller.close(Goodbye.TRY_AGAIN)

    def lose(self, peer: str) -> None:
        for (their_peer, _), caller in self._callers.items():
            if their_peer == peer:
                caller.close(Goodbye.TRY_AGAIN)

    async def _attend(self, peer: str, caller: Caller, table_id: str) -> None:
        room = None
        try:
            if isinstance(room := await self._find_room(table_id), Room | UnreadableRoom):
                await room.join(caller)
                while (text := await caller.inbox.get()) is not None:
                    await room.hear(caller, text)
        finally:
            del self._callers[peer, caller.number]
            caller.close(Goodbye.TRY_AGAIN)
            if isinstance(room, Room):
                room.leave(caller)
