"""Second-guesses a player's decision, seeing only what the player saw."""

from itertools import islice
from math import fsum
from random import Random

from games.bots.bot import BetterMove, Sight
from games.bots.loo import expert
from games.bots.loo.advice import move_for, reason_for
from games.bots.loo.beliefs import worlds
from games.bots.loo.position import Position
from games.bots.loo.prospects import Card, Fold, Keep, Option, chips_from
from games.engine.loo.moves import Declare, Exchange, Play, read_move
from games.engine.match import IllegalMove, Json

DEALS = 600
# Walks further between deals than in play, so that they are nearly independent.
SWAPS_PER_CARD = 2
# "Clearly more" is at least this many stakes, and this many standard errors.
WORTH_MENTIONING = 0.5
CERTAINTY = 3


def review(sight: Sight, move: Json, seed: int = 0) -> BetterMove | None:
    """The top level's choice, if it is clearly better than the legal move that was made."""
    position, rng = Position.seen_in(sight), Random(seed)
    best = expert.choose(position, rng)
    if (gain := clear_gain(best, move, position, sight.public["stake"], rng)) is None:
        return None
    return BetterMove(move_for(best, position), gain, reason_for(best, position))


def clear_gain(
    best: Option, move: Json, position: Position, stake: int, rng: Random
) -> float | None:
    """How many more chips `best` can be expected to bring than the move, if clearly more."""
    made = _options_behind(move, position)
    if best in made:
        return None
    # Fresh deals: those in which `best` came out on top would flatter it.
    deals = islice(worlds(position, rng, SWAPS_PER_CARD), DEALS)
    results = (chips_from([best, *made], position, world, rng) for world in deals)
    with_best, *with_made = zip(*results, strict=True)
    gain, error = expert.advantage(with_best, max(with_made, key=fsum))
    return None if gain < max(WORTH_MENTIONING * stake, CERTAINTY * error) else round(gain, 1)


def _options_behind(move: Json, position: Position) -> list[Option]:
    """Standing is credited with the best exchange that could follow it."""
    match read_move(move):
        case Declare(stands=True):
            return [option for option in expert.options(position) if isinstance(option, Keep)]
        case Declare():
            return [Fold()]
        case Exchange(cards=cards):
            return [Keep(position.hand ^ position.pack.bits(cards))]
        case Play(card=card, civil=civil):
            return [Card(position.pack.bit[card], civil)]
    raise IllegalMove("Only a player's move can be reviewed.")
