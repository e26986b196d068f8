"""A table's state, folded from its journal: the match, and all that goes on around it.

An entry is either a move of the game record, or an event such as `{"event": "pause", "seat": 2}`.
A seat's move also has an `id`, and `by` if a bot or the clock made it. The clock's
has `away` if the player was not connected.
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
from games.live.seat_history import SeatHistory
from games.models.tables import Table, breaks_off
from games.options import TableOptions


class Stage(StrEnum):
    GATHERING = "gathering"
    HUDDLE = "huddle"
    PLAYING = "playing"
    SHOWDOWN = "showdown"
    OVER = "over"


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
    # An organiser has let play go on, this once, without a quorum.
    is_allowed: bool = False
    sides_that_met: frozenset[int] = frozenset()
    # The sides that have called the extra meeting that is coming, or going on.
    callers: frozenset[int] = frozenset()
    # The last move that named each card since the shuffle, and when any was last named.
    touches: Mapping[str, Json] = field(default_factory=dict)
    touched_at: int = 0
    ending: Ending | None = None
    deal_key: str = ""

    @classmethod
    def of(cls, table: Table, entries: Iterable[Json]) -> "Sitting":
        options = TableOptions.read(table.options)
        histories = (SeatHistory(),) * table.size
        empty = cls(table.game, options, table.new_match(), histories, deal_key=table.deal_key)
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
            or (bool(self.callers) and self.stage is Stage.SHOWDOWN)
            or self.options.meetings == "every_round"
        )

    @property
    def sides_that_can_meet(self) -> list[int]:
        is_break = self.stage is Stage.SHOWDOWN or (self.stage is Stage.HUDDLE and self.callers)
        if self.options.meetings != "once" or not is_break:
            return []
        return [side for side in range(self.game.teams or 0) if side not in self.sides_that_met]

    @property
    def quorum(self) -> int:
        """Most of the sides: both teams, or over half of a table where each plays alone."""
        return len(self.match.scores) // 2 + 1

    def count_sides(self, seats: Iterable[int]) -> int:
        return len(set(map(self.game.side_of, seats)))

    def meets(self, seat: int) -> bool:
        """Whether this seat is in a huddle, and not just waiting for the other team's to end."""
        is_its_turn = not self.callers or self.game.side_of(seat) in self.callers
        return self.stage is Stage.HUDDLE and is_its_turn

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
            if entry["event"] == "proceed" and self.stage is Stage.GATHERING:
                # Having looked in earlier is not the same as being there for the start.
                histories = tuple(
                    replace(past, came=False) if seat in self.bots else past
                    for seat, past in enumerate(histories)
                )
            return replace(self._after_event(entry), seq=self.seq + 1, histories=histories)
        return self._after_move(entry)

    def _after_move(self, move: Json) -> Self:
        match, seq = self.match.play(move), self.seq + 1
        histories, touches, touched_at = self.histories, self.touches, self.touched_at
        if (seat := move.get("seat")) is not None:
            histories = with_item(histories, seat, histories[seat].after(move))
        if match.between_hands:
            histories = tuple(past.after_hand() for past in histories)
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
            is_allowed=False,
            stage=Stage.SHOWDOWN if match.between_hands else Stage.PLAYING,
        )
        if match.over:
            # A shuffle can end it too, by dealing a flush.
            is_early = self.match.between_hands and move["do"] != "shuffle"
            return played._ended(Ending(match.scores, (), stopped_early=is_early))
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
                if self.meeting_next and self.stage is not Stage.HUDDLE:
                    everyone = frozenset(range(self.match.seats))
                    return replace(self, stage=Stage.HUDDLE, ready=everyone)._met()
                return replace(self, stage=Stage.PLAYING, ready=frozenset(), callers=frozenset())
            case {"event": "meet", "side": side}:
                met = self.sides_that_met | {side}
                return replace(self, callers=self.callers | {side}, sides_that_met=met)._met(side)
            case {"event": "pause", "seat": seat}:
                return replace(self, paused_by=seat)
            case {"event": "allow"}:
                return replace(self, paused_by=None, is_allowed=True)
            case {"event": "resume"}:
                return replace(self, paused_by=None)
            case {"event": "stop", "seat": seat, "agree": agree}:
                votes = self.stop_votes | {seat} if agree else self.stop_votes - {seat}
                return replace(self, stop_votes=votes)
            case {"event": "concede", "side": side} if self.game.concede:
                match = self.match.conceded(side)
                return replace(self, match=match)._ended(Ending(match.scores, (), conceded_by=side))
            case {"event": "abandon", "agreed": agreed}:
                match = self.match.broken_off() if breaks_off(entry) else self.match
                ending = Ending(match.scores, (), stopped_early=agreed, abandoned=True)
                return replace(self, match=match)._ended(ending)
        raise ValueError(f"The journal has an unknown event: {entry['event']}")

    def _met(self, side: int | None = None) -> Self:
        """That side's meeting begins, or else everyone's. Those who only wait stay ready."""
        joining = (s for s in self.ready if self.meets(s) and side in (None, self.game.side_of(s)))
        return replace(self, ready=self.ready.difference(joining))

    def _ended(self, ending: Ending) -> Self:
        pasts = list(enumerate(self.histories))
        marked = {seat for seat, past in pasts if past.had_stand_in}
        authors = {seat for seat, past in pasts if past.played_most}
        if ending.stopped_early:
            # Those who were missing, or whose seat a bot held, were not needed for the vote.
            marked.update(self.bots, self.people - self.stop_votes)
            authors &= self.stop_votes
        ending = replace(
            ending,
            outcomes=self.match.outcomes,
            no_shows=tuple(seat for seat, past in pasts if not past.came),
            bot_seats=tuple(sorted(marked)),
            lacked_quorum=self.count_sides(authors) < self.quorum,
        )
        return replace(self, stage=Stage.OVER, paused_by=None, ending=ending)
