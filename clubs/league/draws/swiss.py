"""Swiss: each round pairs the teams that are nearest on points and have not met.

In order of importance: the bye goes to a team that has had fewest; no meeting is repeated; the
rounds still to come can be drawn too; the bye is low in the table; and opponents are close.
"""

import math
from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import combinations
from random import Random

from clubs.league.draws.draw import Room, Round, seated
from clubs.league.draws.look_ahead import Pair, Pairing, leaving_room
from clubs.league.errors import LeagueError
from games.engine.wording import counted

# Each of these outweighs any number of those below.
REMATCH = 10**30
BYE_A_PLACE_HIGHER = 10**24
POINTS_APART = 10**6
# Matching is slow on every pair of a large field, so it first tries those this few places apart.
NEARBY = 16


def next_round(room: Room, rng: Random) -> Round:
    """Teams that are level meet by lot. The leaders are at the first table, and at home."""
    _check_teams(len(room.present))
    teams = rng.sample(room.present, len(room.present))
    teams.sort(key=lambda team: room.points.get(team, 0), reverse=True)
    prices = _prices(teams, room)
    pairing = _cheapest({pair: prices[pair] for pair in prices if _is_nearby(pair, len(teams))})
    if sum(prices[pair] for pair in pairing) >= BYE_A_PLACE_HIGHER and len(teams) > NEARBY:
        pairing = _cheapest(prices)
    if room.rounds > len(teams) / 2:  # Any fewer can always be drawn.
        unmet = {pair: price for pair, price in prices.items() if price < REMATCH}
        pairing = leaving_room(pairing, unmet, room.rounds - len(room.played))
    place = [room.present.index(team) for team in teams]
    tables = sorted(sorted((place[a], place[b])) for a, b in pairing if b < len(teams))
    return Round(
        tuple(((room.present[home],), (room.present[away],)) for home, away in tables),
        tuple(teams[a] for a, b in pairing if b == len(teams)),
    )


def most_rounds(teams: int) -> int:
    """How many rounds there can be before two teams must meet again."""
    return teams - 1 + teams % 2 if teams > 1 else 0


def check_rounds(teams: int, rounds: int) -> None:
    """Refuse, beforehand, an event that would have to repeat a meeting."""
    _check_teams(teams)
    if rounds > (most := most_rounds(teams)):
        raise LeagueError(
            f"{teams} teams can play only {counted(most, 'round')} before two meet again. "
            f"Choose {counted(most, 'round')}, enter more teams, or play a round robin twice over."
        )


def _check_teams(teams: int) -> None:
    if teams < 2:
        raise LeagueError("A Swiss needs at least two teams. Enter another, or finish here.")


def _prices(teams: list[int], room: Room) -> dict[Pair, int]:
    """For each two indices of `teams`. The bye is an opponent that comes after the last."""
    met = Counter(frozenset(seated(table)) for past in room.played for table in past.tables)
    points = [room.points.get(team, 0) for team in teams]
    prices = {
        (a, b): REMATCH * met[frozenset((teams[a], teams[b]))]
        + POINTS_APART * math.ceil((points[a] - points[b]) ** 2)
        + (b - a)
        for a, b in combinations(range(len(teams)), 2)
    }
    if len(teams) % 2:
        byes = Counter(team for past in room.played for team in past.resting)
        fewest = min(byes[team] for team in teams)
        due = (team for team in reversed(room.present) if byes[team] == fewest)
        for passed_over, team in enumerate(due):
            prices[teams.index(team), len(teams)] = BYE_A_PLACE_HIGHER * passed_over
    return prices


def _is_nearby(pair: Pair, bye: int) -> bool:
    return pair[1] - pair[0] <= NEARBY or pair[1] == bye


def _cheapest(prices: Mapping[Pair, int]) -> Pairing:
    import networkx  # Here, as it takes a fifth of a second and most clubs never need it.

    graph = networkx.Graph()
    graph.add_weighted_edges_from((a, b, price) for (a, b), price in prices.items())
    pairs: Iterable[Pair] = networkx.min_weight_matching(graph)
    return frozenset((min(pair), max(pair)) for pair in pairs)
