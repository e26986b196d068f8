"""Changing a round that has been drawn, for latecomers or a leaver, by drawing part of it again."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import combinations
from random import Random

from clubs.league.draws.draw import Draw, Room, in_seat_order
from clubs.league.errors import LeagueError
from clubs.league.seating import Offer

MOST_TABLES_MOVED = 2


@dataclass(frozen=True)
class Seating:
    """A round as it stands."""

    draw: Draw
    # Its history, which is without this round. Those `present` have no seat in it.
    room: Room
    # Each in seat order.
    tables: Sequence[Sequence[int]]
    # The indices of those that must be left alone.
    started: Collection[int]
    seed: int


Offers = Callable[[Seating], list[Offer]]
"""Ways to seat more of those who have no seat, best first."""


def redraws(seating: Seating, always: Sequence[int] = ()) -> list[Offer]:
    """For each number that can be seated, the way that moves fewest. Tables `always` must move."""
    best: dict[int, Offer] = {}
    for indices in _choices(seating, always):
        sitting = [player for index in indices for player in seating.tables[index]]
        room = replace(seating.room, present=[*sitting, *seating.room.present])
        with suppress(LeagueError):
            drawn = seating.draw(room, Random(seating.seed))
            if always or len(drawn.resting) < len(seating.room.present):
                tables = tuple(map(in_seat_order, drawn.tables))
                best.setdefault(len(drawn.resting), Offer(indices, tables))
    by_resting = [best[resting] for resting in sorted(best)]
    # Nobody would move more tables in order to seat fewer people.
    return [one for n, one in enumerate(by_resting) if not n or _is_gentler(one, by_resting[:n])]


def _is_gentler(offer: Offer, others: Sequence[Offer]) -> bool:
    return all(len(offer.replaces) < len(other.replaces) for other in others)


def _choices(seating: Seating, always: Sequence[int]) -> Iterator[tuple[int, ...]]:
    """Tables to draw again, fewest first. Of tables that are alike, the last are taken."""
    free = [n for n in range(len(seating.tables)) if n not in (*seating.started, *always)]
    for count in range(MOST_TABLES_MOVED + 1):
        by_sizes = {
            tuple(sorted(len(seating.tables[index]) for index in indices)): indices
            for indices in combinations(free, count)
        }
        yield from (tuple(sorted((*always, *indices))) for indices in by_sizes.values())
