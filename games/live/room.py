"""A table with all its attendants, as a socket meets it: join, be heard, and leave."""

import re
import weakref
from functools import partial

from games import tables
from games.engine.match import IllegalMove, Json
from games.live.bot_seats import BotSeats
from games.live.claims import Claims
from games.live.connection import Connection, Goodbye
from games.live.direct_requests import DirectRequests
from games.live.faces import Faces
from games.live.huddles import Huddles
from games.live.messages import read
from games.live.presence import Presence
from games.live.requests import HANDLERS, Asker, Handler, lapse
from games.live.roll_call import RollCall
from games.live.seat_requests import SeatRequests
from games.live.sitting import Sitting, Stage
from games.live.table import DONE, LiveTable, Request
from games.live.tasks import look_up

# Ids are stored, and PostgreSQL refuses some characters. The table's own ids begin with "#".
VALID_ID = re.compile(r"[\w.:-]{1,32}", re.ASCII)


class Room:
    def __init__(self, table: LiveTable) -> None:
        self.table = table
        self.huddles = Huddles(table)
        claims = Claims(table)
        self._presence = Presence(table, claims)
        faces = Faces(table, self.huddles, lambda gesture: onlookers.notice(gesture))
        bots = BotSeats(table, self.huddles, faces.make)
        onlookers: BotSeats = weakref.proxy(bots)
        self._direct = {
            **DirectRequests(table, self._presence, self.huddles, faces, bots).handlers,
            **SeatRequests(table, self._presence, self.huddles, claims).handlers,
        }
        table.followers += [self.huddles, faces, bots, self._presence]
        table.tasks.start(self._presence.keep_watch())
        self._roll = RollCall(table)
        table.tasks.start(self._roll.keep_calling())

    async def join(self, connection: Connection) -> None:
        async with self.table.attendance.reseating:
            user_id = connection.viewer.user_id
            admission = await look_up(tables.admission, self.table.row.pk, user_id)
            if admission is None or self.table.is_closed or connection.goodbye:
                connection.close(Goodbye.TRY_AGAIN if admission else Goodbye.NOT_ALLOWED)
                return
            connection.is_steward = admission.is_steward
            connection.may_waive_quorum = admission.may_waive_quorum
            self.table.attendance.kept = admission.kept_seats
            self._presence.arrive(connection, admission.line_up)
        if connection.seat is not None:
            self.table.tasks.start(self._roll.call())
            await self.huddles.show_book(connection.seat)

    def leave(self, connection: Connection) -> None:
        self._presence.depart(connection)

    async def hear(self, connection: Connection, text: str) -> None:
        if connection.goodbye or connection not in self.table.attendance.connections:
            return
        said = read(text)
        type_, id_ = str(said.get("type")), said.get("id")
        if id_ is not None and not (isinstance(id_, str) and VALID_ID.fullmatch(id_)):
            self._refuse(connection, None, "An id is up to 32 letters, digits or _.:- marks.")
        elif handler := HANDLERS.get(type_):
            self._unready_the_absent()
            judge = partial(self._judge, handler, connection, said)
            claimed = self.table.stopwatch.claimed_trip(said)
            trip = connection.usual_trip if claimed is None else claimed
            self.table.submit(Request(judge, connection, id_), connection.seat, trip)
        elif direct := self._direct.get(type_):
            try:
                await direct(connection, said)
                self.table.answer(connection, id_, DONE)
            except IllegalMove as refusal:
                self._refuse(connection, id_, str(refusal))
            except tables.TableGone:
                self.table.close(Goodbye.NOT_ALLOWED)
        else:
            self._refuse(connection, id_, "The table did not understand that message.")

    def _unready_the_absent(self) -> None:
        """Or the match could start, and its clocks run, days after they had stopped waiting."""
        if self.table.sitting.stage is Stage.GATHERING:
            for seat in self.table.sitting.ready.difference(self.table.attendance.seated):
                self.table.submit(Request(partial(lapse, seat=seat)))

    def _judge(
        self, handler: Handler, connection: Connection, said: Json, sitting: Sitting
    ) -> Json | None:
        table = self.table
        asker = Asker(
            seat=connection.seat,
            is_steward=connection.is_steward,
            may_waive_quorum=connection.may_waive_quorum,
            missing=table.missing,
            replaceable=table.replaceable,
            kept=table.kept(sitting),
            shortfall=table.shortfall(sitting),
        )
        return handler(sitting, asker, said)

    def _refuse(self, connection: Connection, id_: str | None, reason: str) -> None:
        self.table.answer(connection, id_, {"type": "refused", "reason": reason})


class UnreadableRoom:
    """Stands in for a table whose journal cannot be read, and tells each socket so."""

    async def join(self, connection: Connection) -> None:
        connection.close(Goodbye.UNREADABLE)

    async def hear(self, connection: Connection, text: str) -> None:
        """Nobody is let in to be heard."""

    def leave(self, connection: Connection) -> None:
        """Nobody is let in to leave."""
