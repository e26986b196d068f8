from random import Random

import pytest

from clubs.league.errors import LeagueError
from clubs.league.pairing_off import by_lot, by_rating


@pytest.mark.parametrize("size", [2, 3])
@pytest.mark.parametrize("count", [3, 6, 11, 22])
def test_everyone_is_in_one_full_team_or_left_over(count, size):
    ratings = {player: 1500 + player * player for player in range(count)}
    for made in by_lot(range(count), size, Random(1)), by_rating(ratings, size, Random(1)):
        assert [len(team) for team in made.teams] == [size] * (count // size)
        assert sorted(sum(made.teams, made.left_over)) == list(range(count))


def test_lots_differ():
    assert by_lot(range(10), 2, Random(1)) != by_lot(range(10), 2, Random(2))


def test_pairs_put_the_best_with_the_worst():
    ratings = {1: 1900, 2: 1600, 3: 1550, 4: 1500, 5: 1450, 6: 1000}
    assert sorted(map(sorted, by_rating(ratings, 2, Random(1)).teams)) == [[1, 6], [2, 5], [3, 4]]


def test_threes_are_evened_out():
    made = by_rating({player: player for player in range(1, 10)}, 3, Random(1))
    assert [sum(team) for team in made.teams] == [15, 15, 15]


@pytest.mark.parametrize(
    ("players", "size", "why"),
    [([1, 2], 3, "needs 3 players"), ([1, 2, 3, 4], 4, "two or three"), ([1, 1], 2, "two teams")],
)
def test_what_cannot_be_done_says_why(players, size, why):
    with pytest.raises(LeagueError, match=why):
        by_lot(players, size, Random(1))
