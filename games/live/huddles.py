"""Each team's signal book at a table: who is shown it, and what its bots and faces go by."""

import asyncio
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import asdict
from itertools import product
from random import Random

from django.utils.crypto import salted_hmac

from games.books.desk import ADMISSIONS, edit_book, open_book
from games.engine.match import IllegalMove, Json
from games.engine.signals import GESTURES, BadSignal, Meaning, Signal, add_signal
from games.live.connection import Connection
from games.live.sitting import Stage
from games.live.table import LiveTable
from games.live.tasks import query


class Huddles:
    def __init__(self, table: LiveTable) -> None:
        self._table = table
        self._stage = table.sitting.stage
        # A book comes into play only once someone who may read it sits down. Otherwise an
        # organiser could join a team, take a bot for a partner, and watch it give the signals.
        self._written: dict[int, tuple[Signal, ...]] = {}
        self._in_use: dict[int, tuple[Signal, ...]] = {}
        self._showing = asyncio.Lock()

    def follow(self, news: Sequence[Json]) -> None:
        before, self._stage = self._stage, self._table.sitting.stage
        if self._stage is Stage.HUDDLE and before is not Stage.HUDDLE:
            for side in range(self._table.sitting.game.teams or 0):
                self._table.tasks.start(self.show_book(side))

    def signals_of(self, seat: int) -> tuple[Signal, ...]:
        """In a team game, these always include one for "call Winner"."""
        game = self._table.sitting.game
        side = game.side_of(seat)
        if game.teams and side not in self._in_use:
            stand_in = self._stand_in(seat)
            self._in_use[side] = self._written.get(side, ()) + ((stand_in,) if stand_in else ())
        return self._in_use.get(side, ())

    def team_of(self, seat: int) -> list[Connection]:
        side_of, seated = self._table.sitting.game.side_of, self._table.attendance.seated
        return [seated[other] for other in seated if side_of(other) == side_of(seat)]

    def confidants_of(self, seat: int) -> list[Connection]:
        """Who overhears a seat in the huddle. Its chat and rehearsals give the book away."""
        team = self.team_of(seat)
        knows_book = any(each.reads_book for each in team if each.seat == seat)
        return [each for each in team if each.reads_book or not knows_book]

    async def show_book(self, seat: int) -> None:
        """Sends each of the seat's team what they may see of its book."""
        if self._table.sitting.stage in (Stage.GATHERING, Stage.OVER):
            return
        async with self._showing:
            team = self.team_of(seat)
            for connection in team:
                await self._show_to(connection)
            # One who must wait lodges a request by opening the book, and a reader brings it into
            # play. Whoever was shown it before either of those has to be shown it again.
            if len({connection.reads_book for connection in team}) > 1:
                for connection in team:
                    await self._show_to(connection)

    async def edit(self, connection: Connection, seat: int, edit: Json) -> None:
        sitter, stage = self._table.attendance.line_up[seat], self._table.sitting.stage
        if sitter.book_id is None or stage is Stage.GATHERING:
            raise IllegalMove("You have no signal book here.")
        if stage is not Stage.HUDDLE and edit.get("action") not in ADMISSIONS:
            raise IllegalMove("Signals can only be changed in the huddle.")
        try:
            await query(edit_book, sitter.book_id, connection.viewer, edit, self._lent_for(seat))
        except BadSignal as refusal:
            raise IllegalMove(str(refusal)) from refusal
        await self.show_book(seat)

    async def _show_to(self, connection: Connection) -> None:
        seat = connection.seat
        if seat is None or (book_id := self._table.attendance.line_up[seat].book_id) is None:
            return
        opening = await query(open_book, book_id, connection.viewer, self._lent_for(seat))
        connection.reads_book = opening.contents is not None
        if opening.contents is not None:
            side = self._table.sitting.game.side_of(seat)
            self._written[side] = opening.contents.signals
            self._in_use.pop(side, None)
        stand_in = self._stand_in(seat)
        self._table.tell(
            [connection], "book", **opening.shown, stand_in=stand_in and asdict(stand_in)
        )

    def _lent_for(self, seat: int) -> str | None:
        return self._table.row.pk if self._table.attendance.line_up[seat].is_substitute else None

    def _stand_in(self, seat: int) -> Signal | None:
        side = self._table.sitting.game.side_of(seat)
        written = self._written.get(side, ())
        if any(signal.meaning is Meaning.WINNER for signal in written):
            return None
        for gestures in _candidates(f"{self._table.row.pk} {side}"):
            with suppress(BadSignal):
                return add_signal(written, Signal(gestures, Meaning.WINNER))[-1]
        return None


def _candidates(team: str) -> Iterator[tuple[str, ...]]:
    """Short signals first, in an order that survives a restart and that opponents cannot guess."""
    seed = salted_hmac("stand-in signal", team, algorithm="sha256").digest()
    gestures = Random(seed).sample(list(GESTURES), len(GESTURES))
    for length in (1, 2):
        yield from product(gestures, repeat=length)
