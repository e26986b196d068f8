"""The top level: tries each choice in many plausible deals, and takes the one that pays best."""

from collections.abc import Sequence
from itertools import islice
from math import fsum, sqrt
from random import Random
from time import thread_time

from games.bots.loo.beliefs import worlds
from games.bots.loo.bits import (
    ACE_OF_TRUMPS,
    PAM,
    PLAIN,
    RANK_OF,
    SUIT_MASKS,
    TRUMPS,
    each,
    leadable,
    playable,
)
from games.bots.loo.habits import keep
from games.bots.loo.playout import head_of
from games.bots.loo.position import Position
from games.bots.loo.prospects import Card, Fold, Keep, Option, chips_from
from games.engine.loo.cards import RANKS

# Effort is counted, so that a seed gives the same choice. A unit is one seat's part in dealing one
# world or in playing out one option. Only a slow machine runs out of time first.
EFFORT = 30_000
DEALING_EFFORT = 3
LONGEST_THOUGHT = 0.4  # seconds
BATCH = 30
# An option is dropped once it trails the best by this many standard errors...
CLEARLY = 2.6
# ...or, after enough deals for rare events to show, could gain only this share of pot and loo.
ENOUGH_DEALS = 120
TRIFLE = 0.003
LOWEST_WORTH_KEEPING = RANKS.index("Q")


def options(position: Position) -> list[Option]:
    """The choices that are worth weighing."""
    if position.action == "play":
        cards, leading = each(legal_cards(position)), not position.trick.plays
        return [Card(card, civil=leading and card == ACE_OF_TRUMPS) for card in cards]
    keeps: list[Option] = [Keep(cards) for cards in _keeps(position.hand)]
    return [*keeps, Fold()] if position.action == "declare" else keeps


def legal_cards(position: Position) -> int:
    trick = position.trick
    if not trick.plays:
        return leadable(position.hand, not position.tricks)
    led, best, _ = head_of(trick)
    return playable(position.hand, led, best, trick.civil, position.must_undertrump)


def _keeps(hand: int) -> list[int]:
    """The trumps with none or more of the best plain cards, and each draw to a flush."""
    kept = hand & TRUMPS
    keeps = [keep(hand), kept]
    for card in reversed(each(hand & PLAIN)):
        if RANK_OF[card] >= LOWEST_WORTH_KEEPING:
            kept |= card
            keeps.append(kept)
    suited = [hand & (suit | PAM) for suit in SUIT_MASKS]
    keeps += [cards for cards in suited if cards.bit_count() >= (3 if hand & TRUMPS else 2)]
    return list(dict.fromkeys(keeps))


def choose(position: Position, rng: Random, seconds: float = LONGEST_THOUGHT) -> Option:
    """Races the options, so that the effort goes into telling the close ones apart.

    It adds with `fsum`, since `sum` rounds differently from one Python to the next.
    """
    results: dict[Option, list[float]] = {option: [] for option in options(position)}
    deals, effort, deadline = worlds(position, rng), 0, thread_time() + seconds
    trifle = TRIFLE * (position.stakes.pot + position.stakes.loo)
    while not _decided(position, list(results)) and effort < EFFORT and thread_time() < deadline:
        running = list(results)
        for world in islice(deals, BATCH):
            for option, chips in zip(
                running, chips_from(running, position, world, rng), strict=True
            ):
                results[option].append(chips)
        effort += BATCH * len(position.order) * (DEALING_EFFORT + len(running))
        best = max(results.values(), key=fsum)
        results = {
            o: chips
            for o, chips in results.items()
            if chips is best or _may_win(chips, best, trifle)
        }
    return max(results, key=lambda option: fsum(results[option]))


def _decided(position: Position, running: list[Option]) -> bool:
    """What to keep can wait for the exchange, when more will be known."""
    return len(running) == 1 or (position.action == "declare" and Fold() not in running)


def _may_win(chips: Sequence[float], best: Sequence[float], trifle: float) -> bool:
    gain, error = advantage(chips, best)
    return gain + CLEARLY * error >= (trifle if len(chips) >= ENOUGH_DEALS else 0)


def advantage(these: Sequence[float], those: Sequence[float]) -> tuple[float, float]:
    """The mean of the paired differences, and its standard error."""
    gaps = [this - that for this, that in zip(these, those, strict=True)]
    mean = fsum(gaps) / len(gaps)
    variance = fsum((gap - mean) ** 2 for gap in gaps) / (len(gaps) - 1)
    return mean, sqrt(variance / len(gaps))
