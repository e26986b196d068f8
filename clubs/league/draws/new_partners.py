"""One round of Loser with new partners, found by search, with no thought for later rounds."""

from collections.abc import Sequence
from itertools import islice
from random import Random

from clubs.league.draws.draw import Room, Round, Side
from clubs.league.draws.prices import Prices
from clubs.league.draws.swapping import cheapest
from clubs.league.errors import LeagueError

TABLES = {"fours": 4, "mixed": 0, "sixes": 6}
"""What a season can ask for, and the `Room.table_size` that says so."""


def next_round(room: Room, rng: Random) -> Round:
    sizes = side_sizes(len(room.present), room.table_size)
    sides, resting = cut(rng.sample(room.present, len(room.present)), sorted(sizes * 2))
    tables = tuple(zip(sides[::2], sides[1::2], strict=True))
    return cheapest(Round(tables, resting), Prices(room), rng)


def side_sizes(players: int, table_size: int = 0) -> list[int]:
    """How many play on a side at each table, twos first. Anyone left over rests."""
    if table_size not in TABLES.values():
        raise LeagueError("A Loser table seats four or six players.")
    if players < 4:
        here = "1 is" if players == 1 else f"{players or 'none'} are"
        raise LeagueError(
            f"Loser needs four players, and {here} here. Add a guest, wait for a latecomer, "
            "or postpone the night."
        )
    each_way = players // 2
    if table_size == 4:
        return [2] * (each_way // 2)
    possible = range(each_way % 2, each_way // 3 + 1, 2)
    threes = possible[-1] if table_size == 6 else possible[0]
    return [2] * ((each_way - 3 * threes) // 2) + [3] * threes


def cut(players: Sequence[int], sizes: Sequence[int]) -> tuple[list[Side], tuple[int, ...]]:
    """Sides of those sizes, taken in order, and whoever is left."""
    queue = iter(players)
    return [tuple(islice(queue, size)) for size in sizes], tuple(queue)
