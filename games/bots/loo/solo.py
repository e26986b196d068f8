"""One deal of Loo, played alone against four regular bots. The same choices give the same play.

Nothing here looks at a clock, and the expert starts from the same seed at every choice.
Five seats never exhaust the stock, so the first shuffle is all the chance that there is.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf
from random import Random

from games.bots.bot import Level, Sight
from games.bots.loo import expert
from games.bots.loo.advice import move_for, reason_for
from games.bots.loo.player import CHOOSERS
from games.bots.loo.position import Position
from games.bots.loo.review import clear_gain
from games.engine.loo.game import LOO
from games.engine.loo.rules import Rules
from games.engine.match import Json, Match
from games.engine.record import Record

SEATS = 5
SEAT = 0
RULES: Json = {"deals": 1}
OPPONENTS = Level.REGULAR


@dataclass(frozen=True)
class Opinion:
    """What the expert would have done in a player's place."""

    move: Json
    reason: str
    # How many more chips it expects than from the player's move. None unless clearly more.
    gain: float | None


def record_of(dealer: int, moves: Sequence[Json]) -> Record:
    return Record(LOO, SEATS, dealer, RULES, moves)


def answered(dealer: int, moves: Sequence[Json]) -> list[Json]:
    """These moves, and then the bots', up to the player's turn or the end of the deal."""
    match, played = record_of(dealer, moves).replay(), [*moves]
    while match.waiting_for and SEAT not in match.waiting_for:
        played.append(_choice(match, OPPONENTS))
        match = match.play(played[-1])
    return played


def played_out(dealer: int, moves: Sequence[Json], level: Level) -> list[Json]:
    """These moves, and the rest of the deal with a bot of that level in the player's seat."""
    match, played = record_of(dealer, moves).replay(), [*moves]
    while match.waiting_for:
        played.append(_choice(match, level if SEAT in match.waiting_for else OPPONENTS))
        match = match.play(played[-1])
    return played


def has_a_choice(dealer: int, shuffle: Json) -> bool:
    """Not if a flush is dealt, or if all the others fold to the player's own deal."""
    return not record_of(dealer, answered(dealer, [shuffle])).replay().over


def chips_if_left(dealer: int, moves: Sequence[Json]) -> int:
    """The player's chips. A deal left unfinished counts as looed once they stood, or as folded."""
    match = record_of(dealer, moves).replay()
    if match.over:
        return match.scores[SEAT]
    if any(move.get("seat") == SEAT for move in moves):
        return match.scores[SEAT] - Rules.from_json(RULES).loo_for(pot=-sum(match.scores))
    return chips_if_left(dealer, answered(dealer, [*moves, {"seat": SEAT, "do": "fold"}]))


def opinion(dealer: int, moves: Sequence[Json]) -> Opinion:
    """Of the last of these moves, seeing only what its player saw."""
    *before, move = moves
    match, rng = record_of(dealer, before).replay(), Random(0)
    position = _position(match)
    best = expert.choose(position, rng, inf)
    gain = clear_gain(best, move, position, match.public_view()["stake"], rng)
    return Opinion(move_for(best, position), reason_for(best, position), gain)


def _position(match: Match) -> Position:
    (seat,) = match.waiting_for
    return Position.seen_in(Sight(seat, match.public_view(), match.seat_view(seat)))


def _choice(match: Match, level: Level) -> Json:
    position, rng = _position(match), Random(0)
    if level is Level.EXPERT:
        return move_for(expert.choose(position, rng, inf), position)
    return move_for(CHOOSERS[level](position, rng), position)
