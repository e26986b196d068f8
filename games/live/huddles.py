"""Each team's signal book at a table: who is shown it, and what its bots and faces go by."""

import asyncio
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import asdict
from itertools import product
from random import Random

from django.utils.crypto import salted_hmac

from games.books.desk import ADMISSIONS, edit_book, edit_seat_book, open_book, open_seat_book
from games.engine.match import IllegalMove, Json
from games.engine.signals import GESTURES, BadSignal, Meaning, Signal, add_signal
from games.live.connection import Connection
from games.live.requests import MOST_SECOND_THOUGHTS
from games.live.sitting import Sitting, Stage
from games.live.table import LiveTable
from games.live.tasks import query
from games.models import Table

SIGNAL_CHANGES = ("add", "remove", "restart", "undo")


class Huddles:
    def __init__(self, table: LiveTable) -> None:
        self._table = table
        self._is_club_table = table.row.kind == Table.Kind.HOSTED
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
        self._require_meeting(seat, "A team can talk in private only in the huddle.")
        team = self.team_of(seat)
        knows_book = any(each.reads_book for each in team if each.seat == seat)
        return [each for each in team if each.reads_book or not knows_book]

    async def chat(self, seat: int, text: str) -> None:
        """Tells the team who has missed the message, since it is kept for nobody."""
        if self._is_club_table and self._table.sitting.meets(seat):
            # Someone may have been let in, or shut out, on the team's own page.
            await self.show_book(seat)
        listeners = self.confidants_of(seat)
        unheard = set(self._people_with(seat)).difference(each.seat for each in listeners)
        self._table.tell(
            listeners, "chat", seat=seat, text=text, team=True, unheard=sorted(unheard - {seat})
        )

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
        action = edit.get("action")
        if action not in ADMISSIONS:
            self._require_meeting(seat, "Signals can only be changed in the huddle.")
        if action == "restart" and not connection.reads_book:
            self._require_no_reader(seat)
        if action in SIGNAL_CHANGES:
            # Or a partner's "ready" could start the round while the change is being stored.
            await self._unready(seat)
        before = self.signals_of(seat)
        try:
            if self._is_club_table:
                lent_for = self._lent_for(seat)
                await query(edit_book, sitter.book_id, connection.viewer, edit, lent_for)
            else:
                await query(edit_seat_book, sitter.book_id, edit)
        except BadSignal as refusal:
            # The editor's copy may be out of date.
            await self._show_to(connection)
            raise IllegalMove(str(refusal)) from refusal
        await self.show_book(seat)
        if self.signals_of(seat) != before:
            for partner in self._people_with(seat):
                await self._unready(partner)
            self._table.tell(self.team_of(seat), "signals_changed", seat=seat)

    def _require_meeting(self, seat: int, refusal: str) -> None:
        sitting = self._table.sitting
        if not sitting.meets(seat):
            is_huddle = sitting.stage is Stage.HUDDLE
            raise IllegalMove("This is the other team's meeting." if is_huddle else refusal)

    def _require_no_reader(self, seat: int) -> None:
        if any(each.reads_book for each in self.team_of(seat)):
            raise IllegalMove("A teammate here can read the book. Ask them to let you in.")

    def _people_with(self, seat: int) -> list[int]:
        side_of = self._table.sitting.game.side_of
        return [other for other in self._table.sitting.people if side_of(other) == side_of(seat)]

    async def _unready(self, seat: int) -> None:
        def judge(now: Sitting) -> Json | None:
            # Without the limit, a team could fill the journal, which ends the match.
            may = now.histories[seat].second_thoughts < MOST_SECOND_THOUGHTS
            is_due = may and now.meets(seat) and seat in now.ready
            return {"event": "unready", "seat": seat} if is_due else None

        # As one of the table's tasks, it ends even if the table fails and never answers.
        if not self._table.is_closed:
            await asyncio.wait([self._table.tasks.start(self._table.ask(judge))])

    async def _show_to(self, connection: Connection) -> None:
        seat = connection.seat
        if seat is None or (book_id := self._table.attendance.line_up[seat].book_id) is None:
            return
        if self._is_club_table:
            opening = await query(open_book, book_id, connection.viewer, self._lent_for(seat))
        else:
            opening = await query(open_seat_book, book_id)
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
