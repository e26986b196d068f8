"""Keeps everyone told who is here and how far away, and puts a deserted table to sleep."""

from collections.abc import Sequence

from games.engine.match import Json
from games.host import Sitter
from games.live.claims import Claims
from games.live.connection import Connection
from games.live.quorum import SECONDS_DESERTED
from games.live.table import LiveTable

SECONDS_BETWEEN_PINGS = 2


class Presence:
    def __init__(self, table: LiveTable, claims: Claims) -> None:
        self._table = table
        self._claims = claims
        self._attendance = table.attendance
        self._clock = table.fittings.clock
        self._described: Json = {}
        self._offers_bot = False

    def arrive(self, connection: Connection, line_up: Sequence[Sitter]) -> None:
        self._attendance.admit(connection)
        self.reseat(line_up)
        self._ping(connection)

    def depart(self, connection: Connection) -> None:
        self._attendance.dismiss(connection)
        self._table.note_change()
        self.describe_if_changed()

    def reseat(self, line_up: Sequence[Sitter]) -> None:
        self._attendance.change_line_up(line_up)
        self._described = {}
        self._table.note_change()
        self.describe_if_changed()
        self._table.show_state()

    def follow(self, news: Sequence[Json]) -> None:
        is_eventful = any("event" in entry or entry.get("by") == "clock" for entry in news)
        # An offer of a bot must go as soon as its player moves.
        if is_eventful or (news and self._offers_bot):
            self.describe_if_changed()

    def describe_if_changed(self) -> None:
        table, rematch = self._table, self._table.row.rematch
        sitting = table.sitting
        replaceable = table.replaceable(sitting)
        described = {
            **self._attendance.describe(table.missing(sitting), replaceable, table.kept(sitting)),
            "shortfall": table.shortfall(sitting),
            "claims": self._claims.describe(),
            "rematch": rematch and rematch.get_absolute_url(),
        }
        if described != self._described:
            self._described, self._offers_bot = described, bool(replaceable)
            for each in self._attendance.connections:
                rights = {"steward": each.is_steward, "may_allow": each.may_waive_quorum}
                claim = self._claims.id_of(each)
                table.tell([each], "room", seat=each.seat, claim=claim, **rights, **described)
            table.look_again()

    def note_pong(self, connection: Connection, number: object) -> None:
        if connection.note_pong(number, self._clock.now()):
            self._ping(connection)

    async def keep_watch(self) -> None:
        deserted_for = 0
        while deserted_for < SECONDS_DESERTED or self._table.is_busy:
            await self._clock.sleep(SECONDS_BETWEEN_PINGS)
            for connection in self._attendance.connections:
                self._ping(connection)
            self.describe_if_changed()
            self._table.check_for_outage()
            deserted_for = (
                0 if self._attendance.connections else deserted_for + SECONDS_BETWEEN_PINGS
            )
        self._table.close()

    def _ping(self, connection: Connection) -> None:
        self._table.tell([connection], "ping", n=connection.note_ping(self._clock.now()))
