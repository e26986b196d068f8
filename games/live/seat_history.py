"""What a table remembers of one seat: who has been making its moves, and what it has used up."""

from msgspec import Struct
from msgspec.structs import replace

from games.engine.match import Json

# A client has only a few moves unanswered at once, and an older one would be late anyway.
IDS_REMEMBERED = 16
# Once the clock has moved for a seat this many times running, it is playing as a bot would.
TIMEOUTS_AS_A_BOT = 3


class SeatHistory(Struct, frozen=True):
    move_ids: tuple[str, ...] = ()
    # The moves that the clock has made since the player last gave a sign of life.
    timeouts: int = 0
    # Whether it made one of those while they were not connected.
    walked_out: bool = False
    came: bool = False
    bot_moves: int = 0
    clock_moves: int = 0
    was_left_to_clock: bool = False
    # By how many the player's own moves outnumber the rest, in the hand being played.
    move_lead: int = 0
    # Likewise for hands, each of which belongs to whoever made most of its moves.
    hand_lead: int = 0
    pauses: int = 0
    # How often they have taken back their readiness, their vote or their seat.
    second_thoughts: int = 0

    def after(self, move: Json) -> "SeatHistory":
        by = move.get("by")
        timeouts = self.timeouts + 1 if by == "clock" else 0
        return replace(
            self,
            move_ids=(*self.move_ids[1 - IDS_REMEMBERED :], move["id"]),
            timeouts=timeouts,
            walked_out=by is not None and (self.walked_out or "away" in move),
            came=self.came or by is None,
            bot_moves=self.bot_moves + (by == "bot"),
            clock_moves=self.clock_moves + (by == "clock"),
            was_left_to_clock=self.was_left_to_clock or timeouts >= TIMEOUTS_AS_A_BOT,
            move_lead=self.move_lead + (-1 if by else 1),
        )

    def after_event(self, entry: Json) -> "SeatHistory":
        match entry:
            case {"event": "ready"}:
                return replace(self, came=True, timeouts=0, walked_out=False)
            case {"event": "pause"}:
                return replace(self, pauses=self.pauses + 1)
            case {"event": "unready" | "person"} | {"event": "stop", "agree": False}:
                thoughts = self.second_thoughts + 1
                return replace(self, second_thoughts=thoughts, timeouts=0, walked_out=False)
        return self

    def after_hand(self) -> "SeatHistory":
        whose = (self.move_lead > 0) - (self.move_lead < 0)
        return replace(self, move_lead=0, hand_lead=self.hand_lead + whose)

    @property
    def last_move(self) -> str | None:
        return self.move_ids[-1] if self.move_ids else None

    @property
    def had_stand_in(self) -> bool:
        """Whether a bot played, or the clock for more than a lapse."""
        return bool(self.bot_moves) or self.was_left_to_clock or self.walked_out

    @property
    def played_most(self) -> bool:
        """Whether the player was there for at least half of the hands."""
        return self.came and self.after_hand().hand_lead >= 0
