"""Proposing next season's divisions from this season's final tables."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from clubs.league.errors import LeagueError
from clubs.league.ranking import Place


@dataclass(frozen=True)
class Proposal:
    divisions: tuple[tuple[int, ...], ...]  # The top division first.
    promoted: tuple[int, ...]
    relegated: tuple[int, ...]
    # Groups that share a rank across a line. The proposal takes them as listed; an organiser
    # should decide.
    ties: tuple[tuple[int, ...], ...]


def propose(
    tables: Sequence[Sequence[Place]], swap: int = 2, vacancies: Sequence[int] = ()
) -> Proposal:
    """Exchange `swap` places between each division and the next, `tables` being top first.

    Divisions keep their sizes, and no more than half of one crosses a line, so that nobody is
    both promoted and relegated. `vacancies` are how many have withdrawn from each.
    """
    if swap < 0:
        raise LeagueError("The number promoted cannot be less than 0.")
    rising, staying, falling, ties = [], [], [], []
    for table, up, down in zip(tables, *crossings(tables, swap, vacancies), strict=False):
        order = tuple(place.competitor for place in table)
        drop = len(order) - down
        rising.append(order[:up])
        staying.append(order[up:drop])
        falling.append(order[drop:])
        ties += [tie for line in (up, drop) if (tie := tie_across(table, line))]
    arrivals = zip([(), *falling], staying, [*rising[1:], ()], strict=False)
    return Proposal(
        divisions=tuple(dropped + stayed + risen for dropped, stayed, risen in arrivals),
        promoted=sum(rising, ()),
        relegated=sum(falling, ()),
        ties=tuple(dict.fromkeys(ties)),
    )


def crossings(
    tables: Sequence[Sequence[Place]], swap: int, vacancies: Sequence[int] = ()
) -> tuple[list[int], list[int]]:
    """How many go up from each division, and how many down.

    Whoever withdrew is counted in their division's size, and takes one of its places going down.
    """
    gone = list(vacancies) or [0] * len(tables)
    lines = exchanges([len(table) + n for table, n in zip(tables, gone, strict=True)], swap)
    up = [min(line, len(table)) for line, table in zip([0, *lines], tables, strict=False)]
    down = [max(0, line - n) for line, n in zip([*lines, 0], gone, strict=False)]
    return up, down


def exchanges(sizes: Sequence[int], swap: int) -> list[int]:
    """How many cross each line between divisions of these sizes."""
    return [min(swap, upper // 2, lower // 2) for upper, lower in pairwise(sizes)]


def tie_across(table: Sequence[Place], line: int) -> tuple[int, ...]:
    """Those who share a rank across a line drawn under the first `line` rows, if any do."""
    if not 0 < line < len(table) or table[line - 1].rank != table[line].rank:
        return ()
    return tuple(place.competitor for place in table if place.rank == table[line].rank)
