"""Deals the unseen cards in ways that fit what the other players have done.

What the rules prove (a void, a failure to beat a trick) is never contradicted. What habit suggests
(a player who stood and drew one card holds good cards) only makes some deals likelier than others.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import combinations
from math import exp
from random import Random

from games.bots.loo.bits import each, leadable, one_suit, playable
from games.bots.loo.habits import KEEPERS, keep, worth_of_standing
from games.bots.loo.playout import head_of
from games.bots.loo.position import Position, Trick
from games.engine.loo.cards import HAND_SIZE

# The weight of a choice that goes against habit, since people do.
WHIM = 0.04
# The weight of each card that the rules exclude. Not 0, so that a first, blind deal can be mended.
EXCLUDED = 1e-12
SETTLING_SWAPS = 12  # for each card placed, before the first deal is used
MOST_SETTLINGS = 50


@dataclass(frozen=True)
class Pile:
    """Some of the unseen cards: a seat's hand, or (with no seat) the others' discards."""

    seat: int | None
    size: int
    likelihood: Callable[[int], float]
    excluded: int = 0


@dataclass(frozen=True)
class World:
    hands: list[int]  # by seat
    stock: list[int]  # single cards, in no particular order


def excluded_cards(position: Position, seat: int) -> int:
    """The cards that the seat cannot hold, since with one of them a play of its was illegal."""
    excluded = 0
    unseen = each(position.pack.whole & ~position.face_up)
    for number, trick in enumerate((*position.tricks, position.trick)):
        for place, (player, card) in enumerate(trick.plays):
            if player != seat:
                continue
            if place:
                led, best, _ = head_of(Trick(trick.plays[:place]))
                duties = led, best, trick.civil, position.must_undertrump
                allowed = [playable(card | other, *duties) for other in unseen]
            else:
                allowed = [leadable(card | other, not number) for other in unseen]
            excluded |= sum(o for o, ok in zip(unseen, allowed, strict=True) if not card & ok)
    return excluded


def worlds(position: Position, rng: Random, swaps_per_card: float = 1.0) -> Iterator[World]:
    """An endless Metropolis walk: swap two unseen cards, and keep the swap if it is plausible."""
    walk = _Walk(_piles(position), each(_unseen(position)), rng)
    for _ in range(MOST_SETTLINGS):
        walk.swap(SETTLING_SWAPS * walk.placed)
        if walk.consistent:
            break
    while True:
        hands = [0] * len(position.order)
        hands[position.seat] = position.hand
        for pile, cards in zip(walk.piles, walk.held, strict=True):
            if pile.seat is not None:
                hands[pile.seat] = cards
        yield World(hands, walk.cards[walk.placed :])
        walk.swap(int(swaps_per_card * walk.placed))


class _Walk:
    def __init__(self, piles: list[Pile], cards: list[int], rng: Random) -> None:
        rng.shuffle(cards)
        self.piles, self.cards, self.rng = piles, cards, rng
        # The first cards belong to the piles, and the rest are the stock.
        self.owners = [index for index, pile in enumerate(piles) for _ in range(pile.size)]
        self.placed = len(self.owners)
        self.held = [0] * len(piles)
        for owner, card in zip(self.owners, cards, strict=False):
            self.held[owner] |= card
        self.weights = [pile.likelihood(held) for pile, held in zip(piles, self.held, strict=True)]

    @property
    def consistent(self) -> bool:
        return not any(
            pile.excluded & held for pile, held in zip(self.piles, self.held, strict=True)
        )

    def swap(self, times: int) -> None:
        cards, owners, held, weights = self.cards, self.owners, self.held, self.weights
        likelihoods = [pile.likelihood for pile in self.piles]
        random, placed, total = self.rng.random, self.placed, len(cards)
        for _ in range(times):
            here, there = int(random() * placed), int(random() * total)
            one, both = owners[here], cards[here] | cards[there]
            other = owners[there] if there < placed else None
            if one == other:
                continue
            weight = likelihoods[one](held[one] ^ both)
            odds = weight / weights[one]
            if other is not None:
                other_weight = likelihoods[other](held[other] ^ both)
                odds *= other_weight / weights[other]
            if odds >= 1 or random() < odds:
                cards[here], cards[there] = cards[there], cards[here]
                held[one] ^= both
                weights[one] = weight
                if other is not None:
                    held[other] ^= both
                    weights[other] = other_weight


def _restocked(position: Position) -> bool:
    return position.action == "play" and sum(position.exchanged.values()) > position.stock_size


def _unseen(position: Position) -> int:
    seen = position.face_up | position.hand | (0 if _restocked(position) else position.discards)
    return position.pack.whole & ~seen


def _piles(position: Position) -> list[Pile]:
    others = [seat for seat in position.order if seat != position.seat]
    if position.action != "play":
        return [_dealt_hand(position, seat) for seat in others]
    piles = [_drawn_hand(position, seat) for seat in others if seat in position.standing]
    if not _restocked(position):
        piles += [_dealt_hand(position, seat) for seat in position.folded]
        discarded = sum(position.exchanged.get(seat, 0) for seat in others)
        piles.append(Pile(None, discarded, lambda cards: WHIM ** (cards & KEEPERS).bit_count()))
    return piles


def _readiness(position: Position, seat: int) -> Callable[[int], float]:
    """The chance that the seat would stand, meaning to keep certain cards."""
    stood, to_speak = position.company(seat)
    stakes = position.stakes
    doubt = (stakes.pot + stakes.loo) / 30

    @cache
    def readiness(kept: int) -> float:
        worth = worth_of_standing(kept, stood, to_speak, stakes)
        return WHIM / 2 + (1 - WHIM) / (1 + exp(min(-worth / doubt, 50)))

    return readiness


def _dealt_hand(position: Position, seat: int) -> Pile:
    readiness = _readiness(position, seat)
    stood, folded = seat in position.standing, seat in position.folded
    exchanged = position.exchanged.get(seat)

    def likelihood(hand: int) -> float:
        if one_suit(hand):
            return EXCLUDED
        if not stood and not folded:
            return 1.0
        kept = keep(hand)
        if folded:
            return 1 - readiness(kept)
        if exchanged is None:
            return readiness(kept)
        return readiness(kept) * WHIM ** abs(HAND_SIZE - kept.bit_count() - exchanged)

    return Pile(seat, HAND_SIZE, likelihood)


def _drawn_hand(position: Position, seat: int) -> Pile:
    readiness = _readiness(position, seat)
    played, excluded = position.played_by(seat), excluded_cards(position, seat)
    kept_size = HAND_SIZE - position.exchanged[seat]

    @cache
    def would_keep(kept: int) -> float:
        drawing_to_flush = kept_size == HAND_SIZE - 1 and one_suit(kept)
        oddities = 0 if drawing_to_flush else (kept & ~KEEPERS).bit_count()
        return readiness(kept) * WHIM**oddities

    @cache
    def likelihood(cards: int) -> float:
        hand = cards | played
        weight = sum(map(would_keep, map(sum, combinations(each(hand), kept_size))))
        return weight * EXCLUDED ** ((cards & excluded).bit_count() + one_suit(hand))

    return Pile(seat, HAND_SIZE - played.bit_count(), likelihood, excluded)
