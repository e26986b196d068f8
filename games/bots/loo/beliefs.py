"""Deals the unseen cards in ways that fit the evidence."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from games.bots.loo.bits import each
from games.bots.loo.evidence import Pile, piles
from games.bots.loo.position import Position

SETTLING_SWAPS = 12  # for each card placed, before the first deal is used
MOST_SETTLINGS = 50
TRIES_IN_PLAY = 6


@dataclass(frozen=True)
class World:
    hands: list[int]  # by seat
    stock: list[int]  # single cards, in no particular order


def worlds(position: Position, rng: Random, swaps_per_card: float = 1.0) -> Iterator[World]:
    """An endless Metropolis walk: swap two unseen cards, and keep the swap if it is plausible."""
    walk = _Walk(piles(position), each(position.unseen), rng)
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
        # Cards that will be played matter most and are the hardest to move, so get more tries.
        self.tried = [
            place
            for place, owner in enumerate(self.owners)
            for _ in range(TRIES_IN_PLAY if piles[owner].in_play else 1)
        ]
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
        tried = self.tried
        for _ in range(times):
            here, there = tried[int(random() * len(tried))], int(random() * total)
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
