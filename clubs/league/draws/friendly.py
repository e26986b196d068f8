"""A friendly: the home club against `Room.visitors`. It has a draw for each game."""

from random import Random

from clubs.league import seating
from clubs.league.draws.draw import Room, Round
from clubs.league.draws.new_partners import cut, side_sizes
from clubs.league.draws.prices import Prices
from clubs.league.draws.swapping import cheapest
from clubs.league.errors import LeagueError


def next_loser_round(room: Room, rng: Random) -> Round:
    """Home, the first side, plays visitors at every table. The larger club takes turns to rest."""
    home, visitors = _clubs(room, rng, "Loser", at_least=2)
    sizes = side_sizes(2 * min(len(home), len(visitors)), room.table_size)
    home_sides, home_resting = cut(home, sizes)
    visiting_sides, visitors_resting = cut(visitors, sizes)
    tables = tuple(zip(home_sides, visiting_sides, strict=True))
    return cheapest(Round(tables, home_resting + visitors_resting), Prices(room), rng, visitors)


def next_loo_round(room: Room, rng: Random) -> Round:
    """Each club is spread evenly over the tables, and round each of them."""
    home, visitors = _clubs(room, rng, "Loo", at_least=1)
    count = len(seating.table_sizes(len(room.present), room.table_size or seating.PREFERRED_SIZE))
    dealt = [(home + visitors)[table::count] for table in range(count)]
    tables = tuple(tuple((player,) for player in _alternated(table, visitors)) for table in dealt)
    return cheapest(Round(tables), Prices(room), rng, visitors)


def _clubs(room: Room, rng: Random, game: str, at_least: int) -> tuple[list[int], list[int]]:
    everyone = rng.sample(room.present, len(room.present))
    home = [player for player in everyone if player not in room.visitors]
    visitors = [player for player in everyone if player in room.visitors]
    if min(len(home), len(visitors)) < at_least:
        raise LeagueError(
            f"A friendly at {game} needs at least {at_least} from each club, and there are "
            f"{len(home)} at home and {len(visitors)} visiting. Lend the other club a player, "
            "or wait for a latecomer."
        )
    return home, visitors


def _alternated(table: list[int], visitors: list[int]) -> list[int]:
    clubs = [p for p in table if p not in visitors], [p for p in table if p in visitors]
    way_round = {p: (seat + 0.5) / len(club) for club in clubs for seat, p in enumerate(club)}
    return sorted(way_round, key=way_round.__getitem__)
