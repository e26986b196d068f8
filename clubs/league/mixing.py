"""The search behind seating: swap people between tables until few pairs have met before."""

import random
from collections.abc import Mapping

# A pair's first repeat costs this much more than each further one, so the search keeps repeated
# pairs few, and only then spreads the unavoidable ones evenly.
REPEAT_COST = 1000
# The effort is counted in swaps, not seconds, so that a seed gives the same tables anywhere.
SWAPS_PER_PLAYER = 60
MOST_SWAPS = 4000
# How often a swap that makes things worse is taken anyway, to climb out of a dead end.
DARING = 0.02


def mix(
    tables: list[list[int]], met: Mapping[tuple[int, int], int], chance: random.Random
) -> list[tuple[int, ...]]:
    """Tables of the same sizes, the cheapest seen on a walk from `tables`."""
    room = _Room(tables, met)
    best, least = list(room.table_of), room.cost
    swaps = min(MOST_SWAPS, SWAPS_PER_PLAYER * len(room.players)) if len(tables) > 1 else 0
    for _ in range(swaps):
        if not least:
            break
        mover = chance.choice(room.in_repeats())
        change, partners = room.best_swaps(mover)
        if change <= 0 or chance.random() < DARING:
            room.swap(mover, chance.choice(partners), change)
        if room.cost < least:
            best, least = list(room.table_of), room.cost
    return [
        tuple(player for player, at in zip(room.players, best, strict=True) if at == table)
        for table in range(len(tables))
    ]


class _Room:
    """A seating, with players known by index, that can price any swap in constant time."""

    def __init__(self, tables: list[list[int]], met: Mapping[tuple[int, int], int]) -> None:
        self.players = [player for table in tables for player in table]
        self.table_of = [index for index, table in enumerate(tables) for _ in table]
        self.pair_cost = [
            [_cost(met.get((min(one, other), max(one, other)), 0)) for other in self.players]
            for one in self.players
        ]
        # seat_cost[table][player]: what the player's pairs with that table's people cost.
        self.seat_cost = [[0] * len(self.players) for _ in tables]
        for player, table in enumerate(self.table_of):
            for other, cost in enumerate(self.pair_cost[player]):
                self.seat_cost[table][other] += cost
        self.cost = sum(self.seat_cost[at][player] for player, at in enumerate(self.table_of)) // 2

    def in_repeats(self) -> list[int]:
        return [player for player, at in enumerate(self.table_of) if self.seat_cost[at][player]]

    def best_swaps(self, mover: int) -> tuple[int, list[int]]:
        """The least change in cost that swapping `mover` can make, and who it can be made with."""
        home = self.table_of[mover]
        seats, at_home, pairs = self.seat_cost, self.seat_cost[home], self.pair_cost[mover]
        changes = {
            other: seats[away][mover] + at_home[other] - seats[away][other] - 2 * pairs[other]
            for other, away in enumerate(self.table_of)
            if away != home
        }
        least = min(changes.values())
        return least - at_home[mover], [other for other in changes if changes[other] == least]

    def swap(self, one: int, other: int, change: int) -> None:
        here, there = self.table_of[one], self.table_of[other]
        self.table_of[one], self.table_of[other] = there, here
        pairs = zip(self.pair_cost[one], self.pair_cost[other], strict=True)
        for player, (with_one, with_other) in enumerate(pairs):
            self.seat_cost[here][player] += with_other - with_one
            self.seat_cost[there][player] += with_one - with_other
        self.cost += change


def _cost(meetings: int) -> int:
    return REPEAT_COST + meetings if meetings else 0
