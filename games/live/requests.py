"""Judges what a player asks for. Each handler gives the journal entry, or None for no change."""

from collections.abc import Callable

from msgspec import Struct

from games.bots.bot import Level
from games.engine.match import IllegalMove, Json
from games.engine.reading import is_whole
from games.live.sitting import Sitting, Stage
from games.models.tables import abandonment

# For each seat. A pause starts the clocks afresh, so without a limit they would bind nobody.
MOST_PAUSES = 5
# Every one is stored, and a full journal ends the match.
MOST_SECOND_THOUGHTS = 200


class Dropped(Exception):
    """Play moved on before the request was judged. That is nobody's fault, and never a foul."""

    def __init__(self, winner: int | None = None) -> None:
        self.winner = winner


class Asker(Struct, frozen=True):
    seat: int | None
    is_steward: bool = False
    may_waive_quorum: bool = False
    # Each gives seats: those whose players are missing, and those that a bot may take.
    missing: Callable[[Sitting], frozenset[int]] = lambda sitting: frozenset()
    replaceable: Callable[[Sitting], frozenset[int]] = lambda sitting: frozenset()
    # The seats that only their own players, or a steward, may change as yet.
    kept: frozenset[int] = frozenset()
    # How many sides the table is short of a quorum.
    shortfall: int = 0
    # "bot" when a bot asks on the seat's behalf.
    by: str | None = None

    @property
    def own_seat(self) -> int:
        if self.seat is None:
            raise IllegalMove("Only the players can do that.")
        return self.seat


def move(sitting: Sitting, asker: Asker, message: Json) -> Json | None:
    seat, history = asker.own_seat, sitting.histories[asker.own_seat]
    id_, moment, wanted = message.get("id"), message.get("moment"), message.get("move")
    if not (isinstance(id_, str) and isinstance(moment, str) and isinstance(wanted, dict)):
        raise IllegalMove("A move needs an id, the moment that it answers, and what to do.")
    if id_ in history.move_ids:
        return None
    made = sitting.game.clean({**wanted, "seat": seat})
    if (seat in sitting.bots) != (asker.by == "bot"):
        raise IllegalMove("A bot is playing your seat. Take it back first.")
    if sitting.paused_by is not None:
        raise IllegalMove("The table is paused.")
    _require_quorum(sitting, asker)
    winner = _beaten_by(sitting, made)
    follows = message.get("after") in (None, history.last_move)
    late = not sitting.in_play or sitting.match.is_late(made, moment)
    if late or not follows or winner is not None:
        raise Dropped(winner)
    return {**made, "id": id_} | ({"by": asker.by} if asker.by else {})


def ready(sitting: Sitting, asker: Asker, message: Json) -> Json | None:
    seat, is_ready = asker.own_seat, message.get("ready", True) is True
    if message.get("stage") != sitting.stage or sitting.stage in (Stage.PLAYING, Stage.OVER):
        raise Dropped
    if is_ready == (seat in sitting.ready):
        return None
    if not is_ready:
        _require_no_dithering(sitting, seat)
    return {"event": "ready" if is_ready else "unready", "seat": seat}


def bot(sitting: Sitting, asker: Asker, message: Json) -> Json | None:
    _require_a_say(sitting, asker)
    seat, level = read_seat(sitting, message), message.get("level", Level.REGULAR.value)
    if not is_whole(level, min(Level), max(Level)):
        raise IllegalMove("A bot's level is 1, 2 or 3.")
    if seat != asker.seat and sitting.stage is not Stage.GATHERING:
        _require_quorum(sitting, asker)
    changes_level = seat in sitting.bots and sitting.stage is Stage.GATHERING
    if seat != asker.seat and seat not in asker.replaceable(sitting) and not changes_level:
        raise IllegalMove("A bot can only take a seat whose player is missing or idle.")
    _require_unkept(asker, seat)
    if seat in sitting.bots and not changes_level:
        return None
    if _rivals_beside(sitting, asker, seat):
        if changes_level:
            raise IllegalMove("Only its own team can choose that bot's level.")
        level = Level.REGULAR.value
    if seat == asker.seat:
        _require_no_dithering(sitting, seat)
    return {"event": "bot", "seat": seat, "level": level}


def back(sitting: Sitting, asker: Asker, message: Json) -> Json | None:
    _require_a_say(sitting, asker)
    seat = read_seat(sitting, message) if "seat" in message else asker.own_seat
    if seat != asker.seat and sitting.stage is not Stage.GATHERING:
        raise IllegalMove("Only its own player can take a seat back from a bot.")
    _require_unkept(asker, seat)
    if seat in sitting.bots and _rivals_beside(sitting, asker, seat) & sitting.ready:
        raise IllegalMove("That team is ready to play with its bot.")
    return {"event": "person", "seats": [seat]} if seat in sitting.bots else None


def pause(sitting: Sitting, asker: Asker, message: Json) -> Json | None:
    _require_under_way(sitting)
    seat = asker.own_seat
    if sitting.paused_by is not None:
        return None
    if sitting.histories[seat].pauses >= MOST_PAUSES and sitting.people - {seat}:
        raise IllegalMove(f"You have had your {MOST_PAUSES} pauses. Ask another player to pause.")
    return {"event": "pause", "seat": seat}


def resume(sitting: Sitting, asker: Asker, message: Json) -> Json | None:
    _require_a_say(sitting, asker)
    if sitting.paused_by is None:
        return None
    if asker.shortfall and asker.is_steward:
        return allow(sitting, asker, message)
    _require_quorum(sitting, asker)
    return {"event": "resume"}


def allow(sitting: Sitting, asker: Asker, message: Json) -> Json | None:
    if not asker.may_waive_quorum:
        raise IllegalMove("Only an organiser can let a match go on without its players.")
    return {"v": 2, "event": "allow"} if asker.shortfall else None


def stop(sitting: Sitting, asker: Asker, message: Json) -> Json | None:
    _require_under_way(sitting)
    seat, agree = asker.own_seat, message.get("agree", True) is True
    if agree == (seat in sitting.stop_votes):
        return None
    if not agree:
        _require_no_dithering(sitting, seat)
    return {"event": "stop", "seat": seat, "agree": agree}


def concede(sitting: Sitting, asker: Asker, message: Json) -> Json:
    _require_under_way(sitting)
    if not sitting.game.concede:
        raise IllegalMove("Nobody can concede in this game. Hand your seat to a bot instead.")
    return {"event": "concede", "side": sitting.game.side_of(asker.own_seat)}


def abandon(sitting: Sitting, asker: Asker, message: Json) -> Json:
    _require_a_say(sitting, asker)
    _require_under_way(sitting)
    if not asker.is_steward and not _has_nobody_to_play(sitting, asker):
        raise IllegalMove("You still have opponents here. Ask them to stop early instead.")
    return abandonment(agreed=False)


def meet(sitting: Sitting, asker: Asker, message: Json) -> Json:
    side = sitting.game.side_of(asker.own_seat)
    if side not in sitting.sides_that_can_meet:
        raise IllegalMove("Your team cannot call a meeting now.")
    return {"event": "meet", "side": side}


def lapse(sitting: Sitting, seat: int) -> Json | None:
    """The table's own request: someone who was ready to start has gone away."""
    lapses = sitting.stage is Stage.GATHERING and seat in sitting.ready
    return {"event": "unready", "seat": seat} if lapses else None


Handler = Callable[[Sitting, Asker, Json], Json | None]
HANDLERS: dict[str, Handler] = {
    handler.__name__: handler
    for handler in (move, ready, bot, back, pause, resume, allow, stop, concede, abandon, meet)
}


def read_seat(sitting: Sitting, message: Json) -> int:
    if not is_whole(message.get("seat"), 0, sitting.match.seats - 1):
        raise IllegalMove("There is no such seat at this table.")
    return int(message["seat"])


def _beaten_by(sitting: Sitting, made: Json) -> int | None:
    """The seat that has just done the same thing to the same card."""
    touch = sitting.touches.get(made.get("card", ""))
    if (
        sitting.game.is_race
        and touch
        and touch["do"] == made["do"]
        and touch["seat"] != made["seat"]
    ):
        return int(touch["seat"])
    return None


def _has_nobody_to_play(sitting: Sitting, asker: Asker) -> bool:
    """Whether each rival side, bots apart, is short of a player. One's own side is no excuse."""
    side_of = sitting.game.side_of
    rivals = {side_of(seat) for seat in sitting.people} - {side_of(asker.own_seat)}
    return bool(rivals) and rivals <= set(map(side_of, asker.missing(sitting)))


def _rivals_beside(sitting: Sitting, asker: Asker, seat: int) -> set[int]:
    """The people who partner `seat`, if whoever asks plays against them and has no other say."""
    side = sitting.game.side_of(seat)
    if asker.is_steward or side == sitting.game.side_of(asker.own_seat):
        return set()
    return {one for one in sitting.people - {seat} if sitting.game.side_of(one) == side}


def _require_quorum(sitting: Sitting, asker: Asker) -> None:
    if asker.shortfall:
        who = "someone from each team is" if sitting.game.teams else "most of its players are"
        raise IllegalMove(f"A league match goes on only when {who} here.")


def _require_unkept(asker: Asker, seat: int) -> None:
    if seat in asker.kept and seat != asker.seat and not asker.is_steward:
        raise IllegalMove("That seat is kept for its player. Only an organiser can change it now.")


def _require_no_dithering(sitting: Sitting, seat: int) -> None:
    if sitting.histories[seat].second_thoughts >= MOST_SECOND_THOUGHTS:
        raise IllegalMove(f"You have changed your mind {MOST_SECOND_THOUGHTS} times at this table.")


def _require_a_say(sitting: Sitting, asker: Asker) -> None:
    if asker.seat is None and not asker.is_steward:
        raise IllegalMove("Only the players can do that.")
    if sitting.stage is Stage.OVER:
        raise IllegalMove("The match is over.")


def _require_under_way(sitting: Sitting) -> None:
    if sitting.stage is Stage.GATHERING:
        raise IllegalMove("The match has not started.")
    if sitting.stage is Stage.OVER:
        raise IllegalMove("The match is over.")
