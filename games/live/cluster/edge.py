"""The near end of a relay: our sockets, at tables that another process runs."""

from collections.abc import Iterable
from dataclasses import astuple, dataclass

from games.live.cluster.wire import Note, Wire
from games.live.connection import Connection, Goodbye


class Edge:
    def __init__(self, wire: Wire) -> None:
        self.wire = wire
        self.sockets: dict[int, tuple[str, Connection]] = {}

    def peers(self) -> Iterable[str]:
        return (owner for owner, _ in self.sockets.values())

    def read(self, peer: str, note: Note) -> None:
        match note:
            case ["send", number, text] if number in self.sockets:
                self.sockets[number][1].send(text)
            case ["close", number, code] if number in self.sockets:
                self.sockets.pop(number)[1].close(Goodbye(code))

    def lose(self, peer: str) -> None:
        for number, (owner, connection) in list(self.sockets.items()):
            if owner == peer:
                del self.sockets[number]
                connection.close(Goodbye.TRY_AGAIN)
                self.wire.post(owner, "cut off", number)


@dataclass(frozen=True)
class FarRoom:
    """Stands in for the `Room` that is in the owner's process."""

    edge: Edge
    owner: str
    table_id: str

    async def join(self, connection: Connection) -> None:
        viewer, number = connection.viewer, connection.number
        self.edge.sockets[number] = (self.owner, connection)
        self.edge.wire.post(self.owner, "join", number, self.table_id, *astuple(viewer))

    async def hear(self, connection: Connection, text: str) -> None:
        self.edge.wire.post(self.owner, "hear", connection.number, text)

    def leave(self, connection: Connection) -> None:
        if self.edge.sockets.pop(connection.number, None):
            self.edge.wire.post(self.owner, "leave", connection.number)
