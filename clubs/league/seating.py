"""Seating a room for Loo, so that people meet as many others as they can over a season."""

import random
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations, islice

from clubs.league.errors import LeagueError
from clubs.league.mixing import mix

SMALLEST_TABLE = 5
LARGEST_TABLE = 10
PREFERRED_SIZE = 6

Table = tuple[int, ...]
History = Iterable[Iterable[int]]
"""The tables sat at earlier in the season."""


class TooFewPlayers(LeagueError):
    def __init__(self, present: int) -> None:
        here = "1 is" if present == 1 else f"{present or 'none'} are"
        super().__init__(
            f"Loo needs five players, and {here} here. Add a guest, wait for a latecomer, "
            "or postpone the night."
        )


@dataclass(frozen=True)
class Offer:
    """One way to take latecomers: `tables` take the place of those whose indices are `replaces`."""

    replaces: tuple[int, ...]
    tables: tuple[Table, ...]

    @property
    def sizes(self) -> tuple[int, ...]:
        return tuple(len(table) for table in self.tables)


def table_sizes(players: int, preferred: int = PREFERRED_SIZE) -> list[int]:
    """Sizes as near to `preferred` and to each other as can be, largest first."""
    if not SMALLEST_TABLE <= preferred <= LARGEST_TABLE:
        raise LeagueError("A Loo table seats five to ten players.")
    if players < SMALLEST_TABLE:
        raise TooFewPlayers(players)
    counts = range(-(-players // LARGEST_TABLE), players // SMALLEST_TABLE + 1)
    tables = min(counts, key=lambda count: abs(Fraction(players, count) - preferred))
    size, larger = divmod(players, tables)
    return [size + 1] * larger + [size] * (tables - larger)


def seat(
    players: Iterable[int], history: History = (), *, preferred: int = PREFERRED_SIZE, seed: int = 0
) -> list[Table]:
    """Tables, each in seat order, with the fewest repeated pairs found. A seed has one answer."""
    present = sorted(players)
    if len(set(present)) != len(present):
        raise LeagueError("Nobody can take two seats.")
    sizes = table_sizes(len(present), preferred)
    chance = random.Random(seed)
    chance.shuffle(present)
    queue = iter(present)
    return mix([list(islice(queue, size)) for size in sizes], meetings(history), chance)


def meetings(history: History) -> Counter[tuple[int, int]]:
    """How often each pair, lower id first, has shared a table."""
    return Counter(pair for table in history for pair in combinations(sorted(table), 2))


def repeated_pairs(tables: History, history: History) -> int:
    """How many pairs at `tables` have shared a table before."""
    return len(meetings(tables).keys() & meetings(history).keys())


def latecomer_offers(
    tables: Sequence[Sequence[int]],
    latecomers: Sequence[int],
    *,
    started: Iterable[int] = (),
    history: History = (),
    preferred: int = PREFERRED_SIZE,
    seed: int = 0,
) -> list[Offer]:
    """Ways to seat latecomers, best first, that leave the `started` tables (indices) alone.

    With no offers, they must wait for the next round.
    """
    if any(player in table for table in tables for player in latecomers):
        raise LeagueError("That player already has a seat.")
    past = [tuple(table) for table in history]
    waiting = sorted(set(range(len(tables))).difference(started))

    def reseated(indices: Sequence[int]) -> Offer:
        players = [*(player for index in indices for player in tables[index]), *latecomers]
        return Offer(tuple(indices), tuple(seat(players, past, preferred=preferred, seed=seed)))

    offers = [
        Offer((index,), ((*tables[index], *latecomers),))
        if len(tables[index]) + len(latecomers) <= LARGEST_TABLE
        else reseated([index])
        for index in waiting
    ]
    if len(latecomers) >= SMALLEST_TABLE:
        offers.append(reseated([]))
    if waiting and len((everyone := reseated(waiting)).tables) > len(waiting):
        offers.append(everyone)

    def demerits(offer: Offer) -> tuple[int, ...]:
        kept = [len(tables[index]) for index in waiting if index not in offer.replaces]
        misfit = sum((size - preferred) ** 2 for size in (*kept, *offer.sizes))
        before = repeated_pairs((tables[index] for index in offer.replaces), past)
        return misfit, len(offer.replaces), repeated_pairs(offer.tables, past) - before

    return sorted(dict.fromkeys(offers), key=demerits)
