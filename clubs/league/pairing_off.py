"""Making teams of two or three from a list of players."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations, product
from random import Random

from clubs.league.errors import LeagueError

# Shared among the attempts at balancing. Many players balance well at the first.
PLAYERS_TO_TRY = 200


@dataclass(frozen=True)
class Teams:
    teams: tuple[tuple[int, ...], ...]
    left_over: tuple[int, ...]  # Too few for another team, and chosen by lot.


def by_lot(players: Sequence[int], size: int, rng: Random) -> Teams:
    if size not in (2, 3):
        raise LeagueError("A team has two or three players.")
    if len(set(players)) != len(players):
        raise LeagueError("Nobody can be in two teams.")
    if len(players) < size:
        raise LeagueError(f"A team of {size} needs {size} players. Choose more, or add a guest.")
    drawn, spare = rng.sample(players, len(players)), len(players) % size
    teams = (tuple(drawn[first : first + size]) for first in range(spare, len(drawn), size))
    return Teams(tuple(teams), tuple(drawn[:spare]))


def by_rating(ratings: Mapping[int, int], size: int, rng: Random) -> Teams:
    """Teams whose total ratings are as close as can be found. Equals are placed by lot."""
    left_over = by_lot(list(ratings), size, rng).left_over
    players = [player for player in ratings if player not in left_over]
    attempts = (
        _evened_out(by_lot(players, size, rng), ratings)
        for _ in range(1 + PLAYERS_TO_TRY // len(players))
    )
    best = min(attempts, key=lambda teams: sum(_total(team, ratings) ** 2 for team in teams))
    return Teams(tuple(map(tuple, best)), left_over)


def _evened_out(drawn: Teams, ratings: Mapping[int, int]) -> list[list[int]]:
    teams = [list(team) for team in drawn.teams]
    while sum(_bring_closer(one, other, ratings) for one, other in combinations(teams, 2)):
        pass
    return teams


def _bring_closer(one: list[int], other: list[int], ratings: Mapping[int, int]) -> bool:
    """Swap two players if that brings their teams closer. Answers whether it did."""
    gap = _total(one, ratings) - _total(other, ratings)
    for here, there in product(range(len(one)), repeat=2):
        if abs(gap - 2 * (ratings[one[here]] - ratings[other[there]])) < abs(gap):
            one[here], other[there] = other[there], one[here]
            return True
    return False


def _total(team: list[int], ratings: Mapping[int, int]) -> int:
    return sum(ratings[player] for player in team)
