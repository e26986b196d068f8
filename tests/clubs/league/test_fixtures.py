from collections import Counter
from itertools import combinations, pairwise, permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from clubs.league.errors import LeagueError
from clubs.league.fixtures import Pairing, fit_missing, round_robin
from tests.clubs.league.seeded import seeded

entries = st.lists(st.integers(1, 999), min_size=2, max_size=16, unique=True)


def pairings(rounds):
    return [pairing for round in rounds for pairing in round.pairings]


def playing(round):
    return [team for pairing in round.pairings for team in (pairing.home, pairing.away)]


def every_pair(teams, times=1):
    return {frozenset(pair): times for pair in combinations(teams, 2)}


@pytest.mark.parametrize("size", [5, 7])
def test_with_an_odd_number_each_rests_once_and_every_pair_meets_once(size):
    teams = list(range(size))
    rounds = round_robin(teams)
    assert sorted(round.resting for round in rounds) == [(team,) for team in teams]
    assert Counter(p.teams for p in pairings(rounds)) == every_pair(teams)


@seeded
@given(entries, st.integers(1, 3))
def test_every_pair_meets_once_a_cycle_in_the_fewest_rounds(teams, cycles):
    rounds = round_robin(teams, cycles)
    assert len(rounds) == cycles * (len(teams) - 1 + len(teams) % 2)
    assert Counter(p.teams for p in pairings(rounds)) == every_pair(teams, cycles)
    for round in rounds:
        assert sorted([*playing(round), *round.resting]) == sorted(teams)


@seeded
@given(entries)
def test_home_and_away_are_balanced_and_alternate(teams):
    matches = pairings(round_robin(teams))
    for team in teams:
        at_home = [p.home == team for p in matches if team in p.teams]
        assert abs(at_home.count(True) - at_home.count(False)) <= 1
        assert sum(one == following for one, following in pairwise(at_home)) <= 1


@seeded
@given(entries)
def test_in_a_double_round_robin_everyone_hosts_everyone(teams):
    hosted = [(p.home, p.away) for p in pairings(round_robin(teams, 2))]
    assert sorted(hosted) == sorted(permutations(teams, 2))


@pytest.mark.parametrize(
    ("teams", "cycles", "reason"),
    [([1], 1, "at least two teams"), ([1, 2, 1], 1, "twice"), ([1, 2], 0, "at least once")],
)
def test_impossible_fixtures_are_refused(teams, cycles, reason):
    with pytest.raises(LeagueError, match=reason):
        round_robin(teams, cycles)


def test_a_late_entry_takes_the_byes_and_then_catches_up():
    rounds = round_robin([1, 2, 3, 4, 5])
    to_come = rounds[2:]
    added = fit_missing([1, 2, 3, 4, 5, 6], pairings(rounds), busy=[playing(r) for r in to_come])
    assert len(added) == 5
    for old, new in zip(to_come, added, strict=False):
        assert [p.teams for p in new.pairings] == [{6, *old.resting}]
        assert new.resting == ()


def test_nothing_is_added_to_a_full_list():
    assert fit_missing([1, 2, 3], pairings(round_robin([1, 2, 3]))) == []


def test_a_missing_return_match_is_at_the_other_ground():
    assert pairings(fit_missing([1, 2], [Pairing(1, 2)], 2)) == [Pairing(2, 1)]


@seeded
@given(entries, st.integers(1, 2), st.integers(0, 6), st.integers(1, 3), st.booleans())
def test_a_late_entry_completes_the_round_robin(teams, cycles, played, late, keep_dates):
    rounds = round_robin(teams, cycles)
    everyone = [*teams, *range(1000, 1000 + late)]
    kept = pairings(rounds if keep_dates else rounds[:played])
    busy = [playing(round) for round in rounds[played:]] if keep_dates else []
    added = fit_missing(everyone, kept, cycles, busy)
    assert Counter(p.teams for p in kept + pairings(added)) == every_pair(everyone, cycles)
    assert len(added) <= len(busy) + len(round_robin(everyone, cycles))
    for index, round in enumerate(added):
        taken = playing(round) + (busy[index] if index < len(busy) else [])
        assert len(taken) == len(set(taken))
