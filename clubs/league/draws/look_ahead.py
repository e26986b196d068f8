"""Keeps a long Swiss out of dead ends.

Six teams can play five rounds, but three careless ones leave two triangles that cannot be paired.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

Pair = tuple[int, int]
"""The lower number first."""
Pairing = frozenset[Pair]

LARGEST_FIELD = 32
STEPS = 20_000  # For each search, so that a hopeless one is soon given up.


def leaving_room(wanted: Pairing, unmet: Mapping[Pair, int], rounds: int) -> Pairing:
    """`wanted`, unless `rounds` rounds without a repeat can be found only by opening otherwise.

    `unmet` has the price of each pair that has yet to meet.
    """
    teams = sorted(team for pair in wanted for team in pair)
    opponents = Counter(team for pair in unmet for team in pair)
    rounds = min(rounds, *(opponents[team] for team in teams))
    if rounds < 2 or len(teams) > LARGEST_FIELD:
        return wanted
    if _rounds(teams, frozenset(unmet) - wanted, rounds - 1, iter(range(STEPS))):
        return wanted
    others = _rounds(teams, frozenset(unmet), rounds, iter(range(STEPS)))
    return min(others, key=lambda pairing: sum(unmet[pair] for pair in pairing), default=wanted)


def _rounds(
    teams: Sequence[int], unmet: frozenset[Pair], count: int, steps: Iterator[int]
) -> list[Pairing]:
    """That many pairings with no pair in common, or none if they are not found."""
    for pairing in _pairings(teams, unmet, steps):
        later = _rounds(teams, unmet - pairing, count - 1, steps) if count > 1 else []
        if len(later) == count - 1:
            return [pairing, *later]
    return []


def _pairings(
    teams: Sequence[int], unmet: frozenset[Pair], steps: Iterator[int]
) -> Iterator[Pairing]:
    if not teams:
        yield frozenset()
    elif next(steps, None) is not None:
        first, *others = teams
        for other in others:
            if (first, other) in unmet:
                left = [team for team in others if team != other]
                yield from (rest | {(first, other)} for rest in _pairings(left, unmet, steps))
