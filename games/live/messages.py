"""What a table sends. A secret leaves only in `you`, which is built from one seat's view."""

import json
from collections.abc import Sequence
from typing import Any

from games.engine.match import Json
from games.live.sitting import Sitting

encode = json.JSONEncoder(separators=(",", ":")).encode


def message(type_: str, seq: int, **fields: Any) -> str:
    return encode({"type": type_, "seq": seq, **fields})


class StateMessage:
    """Encodes the public part once, however many are at the table."""

    def __init__(self, sitting: Sitting, news: Sequence[Json], clocks: Sequence[Json]) -> None:
        self._sitting = sitting
        view = sitting.match.public_view()
        self._public = message(
            "state", sitting.seq, table=_table(sitting, clocks), view=view, news=news
        )

    def for_seat(self, seat: int | None) -> str:
        you = None
        if seat is not None:
            last_move = self._sitting.histories[seat].last_move
            you = {**self._sitting.match.seat_view(seat), "last_move": last_move}
        return f'{self._public[:-1]},"you":{encode(you)}}}'


def announced(sitting: Sitting, entry: Json) -> Json:
    if "event" in entry:
        return entry
    heard = sitting.game.announce(entry)
    return {**heard, "by": entry["by"]} if "by" in entry else heard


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
        "chat_open": sitting.chat_open,
        "ending": ending
        and {
            "scores": ending.scores,
            "conceded_by": ending.conceded_by,
            "stopped_early": ending.stopped_early,
            "abandoned": ending.abandoned,
        },
    }
