"""Duplicate Loo: chips count against those of everyone else who held the same cards.

Counting how many one beat on each deal, as bridge does, would reward standing on anything.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from fractions import Fraction
from math import lcm

from clubs.league.ranking import Place, fixed, rank

DAYS_TO_QUALIFY = 5

# The chips of each who played one hand.
Board = Mapping[int, int]


def average(board: Board) -> Fraction:
    return Fraction(sum(board.values()), len(board))


def scores(boards: Collection[Board]) -> dict[int, Fraction]:
    """Each player's chips less the average, summed over the boards that they played."""
    # Whole numbers over one denominator are as exact as fractions, and far quicker to add.
    denominator = lcm(*(len(board) for board in boards if board))
    totals = defaultdict[int, int](int)
    for board in filter(None, boards):
        mean = sum(board.values()) * denominator // len(board)
        for player, chips in board.items():
            totals[player] += chips * denominator - mean
    return {player: Fraction(total, denominator) for player, total in totals.items()}


def against_seats(sets: Iterable[Mapping[int, Sequence[int]]]) -> dict[int, tuple[Fraction, ...]]:
    """For sets of tables that had the same cards: by table, each seat's chips less its average."""
    compared = {}
    for tables in sets:
        pars = [Fraction(sum(seat), len(seat)) for seat in zip(*tables.values(), strict=True)]
        for table, chips in tables.items():
            compared[table] = tuple(won - par for won, par in zip(chips, pars, strict=True))
    return compared


def places(totals: Mapping[int, Fraction]) -> list[Place]:
    common = lcm(*(total.denominator for total in totals.values()))
    whole = {p: total.numerator * common // total.denominator for p, total in totals.items()}
    return rank(list(totals), [fixed("score", "score", whole)])


def month_places(totals: Mapping[int, Fraction], days: Mapping[int, int]) -> list[Place]:
    """Of those who have played on enough days."""
    return places({p: total for p, total in totals.items() if days[p] >= DAYS_TO_QUALIFY})
