"""What a table sends. A secret leaves only in `you`, which is built from one seat's view."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from msgspec import DecodeError, json

from games.engine.match import Json
from games.live.connection import Connection
from games.live.sitting import Sitting


def encode(value: object) -> str:
    return json.encode(value).decode()


def read(text: str) -> Json:
    """Anything but a JSON object counts as an empty one, which no table understands."""
    try:
        said = json.decode(text)
    except (DecodeError, RecursionError):
        return {}
    return said if isinstance(said, dict) else {}


def message(type_: str, seq: int, **fields: Any) -> str:
    return encode({"type": type_, "seq": seq, **fields})


def announced(sitting: Sitting, entry: Json) -> Json:
    if "event" in entry:
        return entry
    heard = sitting.game.announce(entry)
    return {**heard, "by": entry["by"]} if "by" in entry else heard


class Screens:
    """Remembers what a table last showed, so that after a move it sends only what has changed.

    The public part is encoded once, however many are at the table.
    """

    def __init__(self) -> None:
        self._table: Json = {}
        self._view: Json = {}
        self._seats: dict[int, Json] = {}

    def show_all(
        self, audience: Iterable[Connection], sitting: Sitting, clocks: Sequence[Json]
    ) -> None:
        """For when someone has joined, or changed seats."""
        self._table, self._view, self._seats = {}, {}, {}
        public = self._public("state", sitting, clocks, [])
        for connection in audience:
            connection.send(f'{public},"you":{self._private(sitting, connection.seat)}}}')

    def show_change(
        self,
        audience: Iterable[Connection],
        sitting: Sitting,
        clocks: Sequence[Json],
        news: Sequence[Json],
        done: Mapping[Connection, Sequence[str]],
    ) -> None:
        public = self._public("change", sitting, clocks, news)
        for connection in audience:
            you = self._private(sitting, connection.seat)
            ids = encode(done[connection]) if connection in done else "[]"
            connection.send(f'{public},"you":{you},"done":{ids}}}')

    def _public(
        self, type_: str, sitting: Sitting, clocks: Sequence[Json], news: Sequence[Json]
    ) -> str:
        """A message without its closing brace."""
        table, view = _table(sitting, clocks), sitting.match.public_view()
        changes = {"table": _changed(self._table, table), "view": _changed(self._view, view)}
        self._table, self._view = table, view
        return message(type_, sitting.seq, **changes, news=news)[:-1]

    def _private(self, sitting: Sitting, seat: int | None) -> str:
        if seat is None:
            return "null"
        you = {**sitting.match.seat_view(seat), "last_move": sitting.histories[seat].last_move}
        before, self._seats[seat] = self._seats.get(seat, {}), you
        return "{}" if you == before else encode(_changed(before, you))


def _changed(before: Json, after: Json) -> Json:
    """A view has the same fields throughout a match, so none is ever taken away."""
    if not before:
        return after
    return {name: value for name, value in after.items() if before[name] != value}


def _table(sitting: Sitting, clocks: Sequence[Json]) -> Json:
    ending = sitting.ending
    return {
        "stage": sitting.stage,
        "moment": sitting.match.moment,
        "ready": sorted(sitting.ready.union(sitting.bots)),
        "bots": [sitting.bots.get(seat) for seat in range(sitting.match.seats)],
        "clocks": clocks,
        "paused_by": sitting.paused_by,
        "stop_votes": sorted(sitting.stop_votes),
        "can_meet": sitting.sides_that_can_meet,
        "meeting_next": sitting.meeting_next,
        "callers": sorted(sitting.callers),
        "chat_open": sitting.chat_open,
        "lacked_quorum": ending is not None and ending.lacked_quorum,
        "ending": ending
        and {
            "scores": ending.scores,
            "conceded_by": ending.conceded_by,
            "stopped_early": ending.stopped_early,
            "abandoned": ending.abandoned,
        },
    }
