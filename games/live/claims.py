"""Giving a guest their seat back, when they return in a browser that does not know them.

A seat shows its hand and its team's signals, so those with most to lose decide: its holder, if
still connected; or else a partner who is here; or else most of the players who are here.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count

from games import tables
from games.engine.match import IllegalMove, Json
from games.live.connection import Connection
from games.live.requests import Asker, read_seat
from games.live.sitting import Stage
from games.live.table import LiveTable
from games.live.tasks import query


@dataclass
class Claim:
    id: int
    seat: int
    name: str
    holder_id: int
    # By user, since seats can be changed while a table gathers.
    granted_by: set[int] = field(default_factory=set)


class Claims:
    """They last as long as the claimant's socket, and are not stored."""

    def __init__(self, table: LiveTable) -> None:
        self._table = table
        self._attendance = table.attendance
        self._claims: dict[Connection, Claim] = {}
        self._ids = count(1)

    async def lodge(self, connection: Connection, said: Json) -> None:
        if said.get("seat") is None:
            self._claims.pop(connection, None)
            return
        seat = read_seat(self._table.sitting, said)
        holder = self._attendance.line_up[seat]
        if connection.seat is not None:
            raise IllegalMove("You already have a seat.")
        if self._table.sitting.stage is Stage.OVER:
            raise IllegalMove("The match is over.")
        if not holder.is_claimable or holder.user_id is None:
            raise IllegalMove("Only a guest's seat can be asked for. If it is yours, sign in.")
        name = await query(tables.name_of, connection.viewer.user_id)
        self._claims[connection] = Claim(next(self._ids), seat, name, holder.user_id)

    def grant(self, judge: Connection, said: Json) -> tuple[Connection, Claim] | None:
        """Gives the claimant and their claim, once enough have agreed."""
        seat = Asker(judge.seat).own_seat
        found = next(((who, c) for who, c in self._standing() if c.id == said.get("claim")), None)
        if found is None:
            raise IllegalMove("That request has been answered, or withdrawn.")
        claim = found[1]
        if seat not in self._bench(claim)[0]:
            raise IllegalMove("That is for the seat's own player, or a partner, to say.")
        claim.granted_by.add(judge.viewer.user_id)
        return None if self._awaited(claim) else found

    def id_of(self, connection: Connection) -> int | None:
        return self._claims[connection].id if connection in self._claims else None

    def describe(self) -> list[Json]:
        return [
            {"id": claim.id, "seat": claim.seat, "name": claim.name}
            | {"judges": self._awaited(claim) or self._bench(claim)[0]}
            for _, claim in self._standing()
        ]

    def _standing(self) -> Iterator[tuple[Connection, Claim]]:
        for claimant, claim in list(self._claims.items()):
            is_watching = claimant in self._attendance.connections and claimant.seat is None
            is_held = self._attendance.line_up[claim.seat].user_id == claim.holder_id
            if is_watching and is_held and self._table.sitting.stage is not Stage.OVER:
                yield claimant, claim
            else:
                del self._claims[claimant]

    def _bench(self, claim: Claim) -> tuple[list[int], int]:
        """The seats that decide, and how many of them must agree."""
        here, side_of = sorted(self._attendance.seated), self._table.sitting.game.side_of
        if claim.seat in here:
            return [claim.seat], 1
        if partners := [seat for seat in here if side_of(seat) == side_of(claim.seat)]:
            return partners, 1
        return here, len(here) // 2 + 1

    def _awaited(self, claim: Claim) -> list[int]:
        """Those who have yet to agree, or nobody if enough have."""
        bench, needed = self._bench(claim)
        line_up = self._attendance.line_up
        undecided = [seat for seat in bench if line_up[seat].user_id not in claim.granted_by]
        return undecided if len(bench) - len(undecided) < needed else []
