"""A table as its sockets meet it: coming and going, and whatever they say."""

import re
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import Any

from games import tables
from games.bots.bot import Level
from games.engine.match import IllegalMove, Json
from games.live import requests
from games.live.bot_seats import BotSeats, Mind
from games.live.connection import Connection, Goodbye
from games.live.faces import Faces
from games.live.huddles import Huddles
from games.live.sitting import Sitting, Stage
from games.live.table import LiveTable, Request
from games.live.tasks import query
from games.models import Table

SECONDS_BETWEEN_PINGS = 2
# A table outlives its last socket by this much, so that a reload finds it still warm.
SECONDS_DESERTED = 10
# Ids are stored, and PostgreSQL refuses some characters. The table's own ids begin with "#".
VALID_ID = re.compile(r"[\w.:-]{1,32}", re.ASCII)
LONGEST_CHAT = 300


class Room:
    def __init__(self, table: LiveTable) -> None:
        self.table = table
        self._company = table.company
        self._huddles = Huddles(table)
        self._faces = Faces(table, self._huddles, lambda gesture: self._bots.notice(gesture))
        self._bots: BotSeats = BotSeats(table, self._huddles, self._faces.make)
        self._described: Json = {}
        self._rematch = table.row.rematch
        # These take no sequence number, and so do not queue behind moves.
        self._asides: dict[str, Callable[[Connection, Json], Awaitable[None]]] = {
            "pong": self._pong,
            "gesture": self._gesture,
            "chat": self._chat,
            "book": self._book,
            "sit": self._sit,
            "rematch": self._open_rematch,
            "hint": self._hint,
        }
        table.followers += [self._huddles, self._faces, self._bots, self]
        table.tasks.start(self._keep_watch())

    async def join(self, connection: Connection) -> None:
        table = self.table
        admission = await query(tables.admission, table.row.pk, connection.viewer.user_id)
        if admission is None or table.is_closed:
            connection.close(Goodbye.TRY_AGAIN if admission else Goodbye.NOT_ALLOWED)
            return
        connection.is_steward = admission.is_steward
        self._company.admit(connection)
        self._company.change_line_up(admission.line_up)
        self._show_company()
        self._ping(connection)
        if connection.seat is not None:
            await self._huddles.show_book(connection.seat)

    def leave(self, connection: Connection) -> None:
        self._company.dismiss(connection)
        self.table.note_change()
        self._describe_if_changed()

    async def hear(self, connection: Connection, said: Json) -> None:
        if connection.goodbye or connection not in self._company.connections:
            return
        type_, id_ = str(said.get("type")), said.get("id")
        if id_ is not None and not (isinstance(id_, str) and VALID_ID.fullmatch(id_)):
            self._refuse(connection, None, "An id is up to 32 letters, digits or _.:- marks.")
        elif handler := requests.HANDLERS.get(type_):
            judge = partial(self._judge, handler, connection, said)
            self.table.submit(
                Request(judge, partial(self._answer, connection, id_)), connection.seat
            )
        elif aside := self._asides.get(type_):
            try:
                await aside(connection, said)
                self._answer(connection, id_, {"type": "done"})
            except (IllegalMove, tables.SeatRefused) as refusal:
                self._refuse(connection, id_, str(refusal))
        else:
            self._refuse(connection, id_, "The table did not understand that message.")

    def follow(self, news: Sequence[Json]) -> None:
        if any("event" in entry or entry.get("by") == "clock" for entry in news):
            self._describe_if_changed()

    def _judge(
        self, handler: requests.Handler, connection: Connection, said: Json, sitting: Sitting
    ) -> Json | None:
        asker = requests.Asker(connection.seat, connection.is_steward, self.table.replaceable)
        return handler(sitting, asker, said)

    def _answer(self, connection: Connection, id_: str | None, verdict: Json) -> None:
        fields: dict[str, Any] = dict(verdict, id=id_)
        if id_ is not None or verdict["type"] == "refused":
            self.table.tell([connection], fields.pop("type"), **fields)

    def _refuse(self, connection: Connection, id_: str | None, reason: str) -> None:
        self._answer(connection, id_, {"type": "refused", "reason": reason})

    def _show_company(self) -> None:
        self._described = {}
        self._describe_if_changed()
        self.table.note_change()
        self.table.show_state(self._company.connections)

    def _describe_if_changed(self) -> None:
        rematch = self._rematch and self._rematch.get_absolute_url()
        described = {
            **self._company.describe(self.table.replaceable(self.table.sitting)),
            "rematch": rematch,
        }
        if described != self._described:
            self._described = described
            for each in self._company.connections:
                self.table.tell(
                    [each], "room", seat=each.seat, steward=each.is_steward, **described
                )

    async def _keep_watch(self) -> None:
        deserted_for = 0
        while deserted_for < SECONDS_DESERTED or self.table.is_busy:
            await self.table.fittings.clock.sleep(SECONDS_BETWEEN_PINGS)
            for connection in self._company.connections:
                self._ping(connection)
            self._describe_if_changed()
            self.table.check_for_outage()
            deserted_for = 0 if self._company.connections else deserted_for + SECONDS_BETWEEN_PINGS
        self.table.close()

    def _ping(self, connection: Connection) -> None:
        self.table.tell(
            [connection], "ping", n=connection.note_ping(self.table.fittings.clock.now())
        )

    async def _pong(self, connection: Connection, said: Json) -> None:
        if connection.note_pong(said.get("n"), self.table.fittings.clock.now()):
            self._ping(connection)

    async def _gesture(self, connection: Connection, said: Json) -> None:
        seat = _seat_of(connection)
        if seat in self.table.sitting.bots:
            raise IllegalMove("A bot is playing your seat. Take it back first.")
        self._faces.make(seat, said.get("name"))

    async def _chat(self, connection: Connection, said: Json) -> None:
        seat, sitting = _seat_of(connection), self.table.sitting
        text, team = said.get("text"), said.get("team") is True
        if not isinstance(text, str) or not 0 < len(text.strip()) <= LONGEST_CHAT:
            raise IllegalMove(f"A chat message has 1 to {LONGEST_CHAT} characters.")
        if team and sitting.stage is not Stage.HUDDLE:
            raise IllegalMove("A team can talk in private only in the huddle.")
        if not sitting.chat_open:
            raise IllegalMove("There is no talking during a round at this table.")
        listeners = self._huddles.team_of(seat) if team else self._company.connections
        self.table.tell(listeners, "chat", seat=seat, text=text.strip(), team=team)

    async def _book(self, connection: Connection, said: Json) -> None:
        await self._huddles.edit(connection, _seat_of(connection), said)

    async def _sit(self, connection: Connection, said: Json) -> None:
        row, sitting = self.table.row, self.table.sitting
        seat = None if said.get("seat") is None else requests.read_seat(sitting, said)
        if row.kind == Table.Kind.HOSTED or sitting.stage is not Stage.GATHERING:
            raise IllegalMove("The seats at this table are settled.")
        if seat is not None and self._company.line_up[seat].user_id is not None:
            raise IllegalMove("Someone is sitting there.")
        # The journal goes first: with these seats unready, the match cannot start meanwhile.
        seats = [number for number in (connection.seat, seat) if number is not None]
        entry = {"event": "person", "seats": seats}
        await self.table.ask(lambda now: entry if now.stage is Stage.GATHERING else None)
        self._company.change_line_up(await query(tables.sit, row, connection.viewer.user_id, seat))
        self._show_company()

    async def _open_rematch(self, connection: Connection, said: Json) -> None:
        _seat_of(connection)
        if self.table.row.kind == Table.Kind.HOSTED or self.table.sitting.stage is not Stage.OVER:
            raise IllegalMove("A rematch can follow only a casual match that has ended.")
        self._rematch = await query(tables.rematch, self.table.row, self.table.sitting.bots)
        self._describe_if_changed()

    async def _hint(self, connection: Connection, said: Json) -> None:
        seat = _seat_of(connection)
        if self.table.row.kind != Table.Kind.PRACTICE or not self.table.sitting.in_play:
            raise IllegalMove("Hints are given only during play at a practice table.")
        decision = await self._bots.think(seat, Level.EXPERT, Mind())
        reason = decision.reason or "There is nothing to do just now. Keep watching."
        self.table.tell([connection], "hint", move=decision.move, reason=reason)


def _seat_of(connection: Connection) -> int:
    return requests.Asker(connection.seat).own_seat
