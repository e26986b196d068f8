"""A table's state, folded from its journal: the match, and all that goes on around it.

An entry is either a move of the game record, or an event such as `{"event": "pause", "seat": 2}`.
A seat's move also has an `id`, and `by` if a bot or the clock made it.
"""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from functools import reduce
from typing import Self

from msgspec import Struct, field
from msgspec.structs import replace

from games.bots.bot import Level
from games.engine.game import Game
from games.engine.match import Json, Match, Start
from games.engine.seating import with_item
from games.host import Ending
from games.models import Table
from games.options import TableOptions

# A client has only a few moves unanswered at once, and an older one would be late anyway.
IDS_REMEMBERED = 16
# Once the clock has moved for a seat this many times running, it is playing as a bot would.
TIMEOUTS_AS_A_BOT = 3


class Stage(StrEnum):
    GATHERING = "gathering"
    HUDDLE = "huddle"
    PLAYING = "playing"
    SHOWDOWN = "showdown"
    OVER = "over"


class SeatHistory(Struct, frozen=True):
    move_ids: tuple[str, ...] = ()
    # The moves that the clock has made since the player last gave a sign of life.
    timeouts: int = 0
    came: bool = False
    had_bot: bool = False
    pauses: int = 0
    # How often they have taken back their readiness, their vote or their seat.
    second_thoughts: int = 0

    def after(self, move: Json) -> "SeatHistory":
        by = move.get("by")
        timeouts = self.timeouts + 1 if by == "clock" else 0
        return SeatHistory(
            move_ids=(*self.move_ids[1 - IDS_REMEMBERED :], move["id"]),
            timeouts=timeouts,
            came=self.came or by is None,
            had_bot=self.had_bot or by == "bot" or timeouts >= TIMEOUTS_AS_A_BOT,
            pauses=self.pauses,
            second_thoughts=self.second_thoughts,
        )

    def after_event(self, entry: Json) -> "SeatHistory":
        match entry:
            case {"event": "ready"}:
                return replace(self, came=True, timeouts=0)
            case {"event": "pause"}:
                return replace(self, pauses=self.pauses + 1)
            case {"event": "unready" | "person"} | {"event": "stop", "agree": False}:
                return replace(self, second_thoughts=self.second_thoughts + 1, timeouts=0)
        return self

    @property
    def last_move(self) -> str | None:
        return self.move_ids[-1] if self.move_ids else None


class Sitting(Struct, frozen=True):
    game: Game
    options: TableOptions
    match: Match
    histories: tuple[SeatHistory, ...]
    seq: int = 0
    stage: Stage = Stage.GATHERING
    ready: frozenset[int] = frozenset()
    bots: Mapping[int, Level] = field(default_factory=dict)
    paused_by: int | None = None
    stop_votes: frozenset[int] = frozenset()
    sides_that_met: frozenset[int] = frozenset()
    meeting_asked: bool = False
    # The last move that named each card since the shuffle, and when any was last named.
    touches: Mapping[str, Json] = field(default_factory=dict)
    touched_at: int = 0
    ending: Ending | None = None

    @classmethod
    def of(cls, table: Table, entries: Iterable[Json]) -> "Sitting":
        options = TableOptions.read(table.options)
        empty = cls(table.game, options, table.new_match(), (SeatHistory(),) * table.size)
        return reduce(Sitting.after, entries, empty)

    @property
    def people(self) -> frozenset[int]:
        """The seats that are not played by bots."""
        return frozenset(range(self.match.seats)).difference(self.bots)

    @property
    def in_play(self) -> bool:
        return self.stage is Stage.PLAYING and self.paused_by is None

    @property
    def chat_open(self) -> bool:
        return self.stage is not Stage.PLAYING or self.options.talk or not self.game.teams

    @property
    def meeting_next(self) -> bool:
        return bool(self.game.teams) and (
            self.stage is Stage.GATHERING
            or self.meeting_asked
            or self.options.meetings == "every_round"
        )

    @property
    def sides_that_can_meet(self) -> list[int]:
        if self.options.meetings != "once" or self.stage is not Stage.SHOWDOWN or self.meeting_next:
            return []
        return [side for side in range(self.game.teams or 0) if side not in self.sides_that_met]

    def all_people_in(self, seats: frozenset[int]) -> bool:
        """False at a table of bots, who decide nothing."""
        return bool(self.people) and self.people <= seats

    def after(self, entry: Json) -> Self:
        """Raises `IllegalMove` for a move that the engine refuses. Events are taken on trust."""
        if "event" in entry:
            named = entry.get("seats", [entry.get("seat")])
            histories = tuple(
                past.after_event(entry) if seat in named else past
                for seat, past in enumerate(self.histories)
            )
            return replace(self._after_event(entry), seq=self.seq + 1, histories=histories)
        return self._after_move(entry)

    def _after_move(self, move: Json) -> Self:
        match, seq = self.match.play(move), self.seq + 1
        histories, touches, touched_at = self.histories, self.touches, self.touched_at
        if (seat := move.get("seat")) is not None:
            histories = with_item(histories, seat, histories[seat].after(move))
        # A card that is snatched at before "Go" stays where it is, for anyone to take.
        if "card" in move and not isinstance(self.match.due, Start):
            touches, touched_at = {**touches, move["card"]: move}, seq
        elif move["do"] == "shuffle":
            touches = {}
        played = replace(
            self,
            seq=seq,
            match=match,
            histories=histories,
            touches=touches,
            touched_at=touched_at,
            stage=Stage.SHOWDOWN if match.between_hands else Stage.PLAYING,
        )
        if match.over:
            return played._ended(Ending(match.scores, (), stopped_early=self.match.between_hands))
        return played

    def _after_event(self, entry: Json) -> Self:  # noqa: C901 (one flat case for each event)
        match entry:
            case {"event": "ready", "seat": seat}:
                return replace(self, ready=self.ready | {seat})
            case {"event": "unready", "seat": seat}:
                return replace(self, ready=self.ready - {seat})
            case {"event": "bot", "seat": seat, "level": level}:
                return replace(self, bots={**self.bots, seat: Level(level)})
            case {"event": "person", "seats": seats}:
                bots = {seat: level for seat, level in self.bots.items() if seat not in seats}
                return replace(self, bots=bots, ready=self.ready.difference(seats))
            case {"event": "proceed"}:
                meets = self.meeting_next and self.stage is not Stage.HUDDLE
                stage = Stage.HUDDLE if meets else Stage.PLAYING
                return replace(self, stage=stage, ready=frozenset(), meeting_asked=False)
            case {"event": "meet", "side": side}:
                return replace(
                    self, meeting_asked=True, sides_that_met=self.sides_that_met | {side}
                )
            case {"event": "pause", "seat": seat}:
                return replace(self, paused_by=seat)
            case {"event": "resume"}:
                return replace(self, paused_by=None)
            case {"event": "stop", "seat": seat, "agree": agree}:
                votes = self.stop_votes | {seat} if agree else self.stop_votes - {seat}
                return replace(self, stop_votes=votes)
            case {"event": "concede", "side": side} if self.game.concede:
                scores = self.game.concede(self.match.scores, side)
                return self._ended(Ending(scores, (), conceded_by=side))
            case {"event": "abandon", "agreed": agreed}:
                return self._ended(
                    Ending(self.match.scores, (), stopped_early=agreed, abandoned=True)
                )
        raise ValueError(f"The journal has an unknown event: {entry['event']}")

    def _ended(self, ending: Ending) -> Self:
        had_bots = {seat for seat, past in enumerate(self.histories) if past.had_bot}
        # A player whose seat a bot holds has had no say in stopping.
        unasked = self.bots if ending.stopped_early else ()
        ending = replace(
            ending,
            outcomes=self.match.outcomes,
            no_shows=tuple(seat for seat, past in enumerate(self.histories) if not past.came),
            bot_seats=tuple(sorted(had_bots.union(unasked))),
        )
        return replace(self, stage=Stage.OVER, paused_by=None, ending=ending)
