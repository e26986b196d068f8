"""Round robins, and fitting a late entry's matches around those already arranged."""

import random
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations

from clubs.league.errors import LeagueError

# How many different draws `fit_missing` tries in search of the shortest season.
ATTEMPTS = 40


@dataclass(frozen=True)
class Pairing:
    home: int
    away: int

    @property
    def teams(self) -> frozenset[int]:
        return frozenset((self.home, self.away))

    def reversed(self) -> "Pairing":
        return Pairing(self.away, self.home)


@dataclass(frozen=True)
class Round:
    pairings: tuple[Pairing, ...]
    resting: tuple[int, ...]


def round_robin(teams: Sequence[int], cycles: int = 1) -> list[Round]:
    """Every pair meets once in each cycle, and home and away swap from one cycle to the next."""
    _check(teams, cycles)
    first = _circle(teams)
    mirrored = [[pairing.reversed() for pairing in pairings] for pairings in first]
    return [
        _round(teams, pairings)
        for cycle in range(cycles)
        for pairings in (mirrored if cycle % 2 else first)
    ]


def fit_missing(
    teams: Sequence[int],
    arranged: Iterable[Pairing],
    cycles: int = 1,
    busy: Sequence[Collection[int]] = (),
) -> list[Round]:
    """Schedule the meetings that `arranged` lacks, in as few rounds as can be found.

    `busy` says who already plays in each round still to come. The answer starts with one round
    for each of those, holding only the pairings to add to it; any after them are new rounds.
    """
    _check(teams, cycles)
    missing = _missing(teams, list(arranged), cycles)
    shuffler = random.Random(0)
    draws = [teams, *(shuffler.sample(teams, len(teams)) for _ in range(ATTEMPTS))]
    best = min((_first_fit(_in_draw_order(missing, draw), busy) for draw in draws), key=len)
    return [
        _round(teams, pairings, busy[index] if index < len(busy) else ())
        for index, pairings in enumerate(best)
    ]


def _check(teams: Sequence[int], cycles: int) -> None:
    if len(set(teams)) != len(teams):
        raise LeagueError("A team is entered twice.")
    if len(teams) < 2:
        raise LeagueError("Fixtures need at least two teams.")
    if cycles < 1:
        raise LeagueError("Teams must meet at least once.")


def _round(teams: Sequence[int], pairings: list[Pairing], busy: Collection[int] = ()) -> Round:
    playing = {team for pairing in pairings for team in pairing.teams}.union(busy)
    return Round(tuple(pairings), tuple(team for team in teams if team not in playing))


def _circle(teams: Sequence[int]) -> list[list[Pairing]]:
    """The circle method, oriented so that teams alternate home and away as far as is possible."""
    size = len(teams) - 1 + len(teams) % 2
    rounds = []
    for turn in range(size):
        pairings = []
        if size < len(teams):
            hub = Pairing(teams[turn], teams[-1])
            pairings.append(hub.reversed() if turn % 2 else hub)
        for step in range(1, size // 2 + 1):
            chord = Pairing(teams[(turn + step) % size], teams[(turn - step) % size])
            pairings.append(chord.reversed() if step % 2 else chord)
        rounds.append(pairings)
    return rounds


def _missing(teams: Sequence[int], arranged: list[Pairing], cycles: int) -> list[list[Pairing]]:
    """For each cycle, the meetings it lacks. Home goes to whoever has had less of it."""
    hosted = Counter(arranged)
    surplus = Counter(pairing.home for pairing in arranged)
    surplus.subtract(pairing.away for pairing in arranged)
    missing: list[list[Pairing]] = [[] for _ in range(cycles)]
    for one, other in combinations(teams, 2):
        ways = (Pairing(one, other), Pairing(other, one))
        for cycle in range(sum(hosted[way] for way in ways), cycles):
            pairing = min(ways, key=lambda w: (hosted[w], surplus[w.home] - surplus[w.away]))
            hosted[pairing] += 1
            surplus[pairing.home] += 1
            surplus[pairing.away] -= 1
            missing[cycle].append(pairing)
    return missing


def _in_draw_order(missing: list[list[Pairing]], draw: Sequence[int]) -> list[Pairing]:
    """Taken in a round robin's order, the pairings never need more rounds than it has."""
    turn = {p.teams: index for index, pairings in enumerate(_circle(draw)) for p in pairings}
    return [p for cycle in missing for p in sorted(cycle, key=lambda p: turn[p.teams])]


def _first_fit(pairings: list[Pairing], busy: Sequence[Collection[int]]) -> list[list[Pairing]]:
    playing = [set(teams) for teams in busy]
    rounds: list[list[Pairing]] = [[] for _ in busy]
    for pairing in pairings:
        teams = pairing.teams
        index = next((i for i, taken in enumerate(playing) if not taken & teams), len(playing))
        if index == len(playing):
            playing.append(set())
            rounds.append([])
        playing[index] |= teams
        rounds[index].append(pairing)
    return rounds
