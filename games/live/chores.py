"""What the table itself has to do: some things at once, and others when their time has come."""

from collections.abc import Sequence
from random import Random
from typing import Literal, Protocol

from msgspec import Struct

from games.bots.catalogue import BOTS
from games.bots.dealer import chance_move, keyed_shuffle
from games.engine.match import Json, Shuffle, Start
from games.live.pace import Pace
from games.live.sitting import Sitting, Stage
from games.models.tables import abandonment

PROCEED: Json = {"event": "proceed"}
# How long a showdown stays up when only bots are playing.
LOOK_AT_SHOWDOWN = 5.0
# In journal entries. A long match has a tenth as many.
LONGEST_MATCH = 30_000


class Chore(Struct, frozen=True):
    """Falls due `delay` seconds after it is first pending, if it still is."""

    kind: Literal["start", "nudge", "clock", "proceed"]
    delay: float
    # Tells this chore from an earlier one of its kind.
    occasion: tuple[object, ...]
    # The seats whose time is running.
    seats: tuple[int, ...] = ()

    def waits_for(self, sitting: Sitting) -> Sequence[int]:
        return sorted(sitting.people - sitting.ready) if self.kind == "proceed" else self.seats

    def entry(self, sitting: Sitting) -> Json:
        match = sitting.match
        if self.kind == "clock":
            return {
                **match.least_harmful_move(self.seats[0]),
                "id": f"#{sitting.seq}",
                "by": "clock",
            }
        if self.kind == "start" and isinstance(match.due, Start):
            return {"do": match.due.do}
        if self.kind == "nudge" and match.nudge:
            return match.nudge
        return PROCEED


class Company(Protocol):
    """What depends on who is connected, which the journal does not know."""

    def shortfall(self, sitting: Sitting) -> int: ...

    def agrees_to_stop(self, sitting: Sitting) -> bool: ...


def next_at_once(sitting: Sitting, company: Company, rng: Random) -> Json | None:
    """The entry that follows from the last with no wait, and before which no move is legal."""
    match = sitting.match
    if sitting.stage is Stage.OVER:
        return None
    if sitting.seq >= LONGEST_MATCH:
        return abandonment(agreed=False)
    if sitting.stage is not Stage.PLAYING and company.agrees_to_stop(sitting):
        return match.early_end or abandonment(agreed=True)
    if sitting.paused_by is not None:
        return None
    if sitting.stage is not Stage.PLAYING:
        proceeds = sitting.all_people_in(sitting.ready) and not company.shortfall(sitting)
        return PROCEED if proceeds else None
    if (due := match.due) is None or isinstance(due, Start):
        return None
    if sitting.options.guided and match.between_hands and not match.outcomes:
        return {"do": "shuffle", "cards": list(BOTS[sitting.game.key].lesson_deck)}
    if sitting.deal_key and isinstance(due, Shuffle):
        occasion = (match.seats, len(match.outcomes), "deal" if match.between_hands else "restock")
        return keyed_shuffle(due, f"{sitting.deal_key} {occasion}")
    return chance_move(due, rng)


def chores(sitting: Sitting, pace: Pace) -> list[Chore]:
    if sitting.paused_by is not None or sitting.stage in (Stage.GATHERING, Stage.OVER):
        return []
    return _in_play(sitting, pace) if sitting.in_play else _between_hands(sitting, pace)


def _in_play(sitting: Sitting, pace: Pace) -> list[Chore]:
    match, moment = sitting.match, sitting.match.moment
    found = []
    if isinstance(match.due, Start):
        found.append(Chore("start", pace.look_before_go, (moment,)))
    if match.nudge:
        found.append(Chore("nudge", pace.quiet_laying, (moment, sitting.touched_at)))
        found.append(Chore("nudge", pace.longest_laying, (moment,)))
    if pace.move_clock:
        for seat in match.waiting_for:
            occasion = (moment, sitting.histories[seat].last_move)
            found.append(Chore("clock", pace.move_clock, occasion, (seat,)))
    return found


def _between_hands(sitting: Sitting, pace: Pace) -> list[Chore]:
    # A team that joins the other's extra meeting late still gets a whole one.
    joined = len(sitting.callers) if sitting.stage is Stage.HUDDLE else 0
    occasion = (sitting.stage, len(sitting.match.outcomes), joined)
    if not sitting.people:
        return [Chore("proceed", LOOK_AT_SHOWDOWN, occasion)]
    # Nobody is hurried until somebody else is waiting for them.
    clock = pace.huddle_clock if sitting.stage is Stage.HUDDLE else pace.showdown_clock
    return [Chore("proceed", clock, occasion)] if clock and sitting.ready else []
