import pytest

from clubs.league.playoffs import bracket
from clubs.league.standings.knockout import knockout_standings


def table(seeds, winners):
    rows = knockout_standings(seeds, bracket(seeds, winners))
    return [(row.team, row.place.label, row.reached, row.is_out) for row in rows]


def test_teams_are_ranked_by_how_far_they_got():
    assert table([1, 2, 3, 4, 5], {(0, 1): 5, (1, 0): 5, (1, 1): 2, (2, 0): 5}) == [
        (5, "1", "Winner", False),
        (2, "2", "Final", True),
        (1, "3=", "Semi-final", True),
        (3, "3=", "Semi-final", True),
        (4, "5", "Quarter-final", True),
    ]


def test_a_team_that_is_still_in_is_above_one_that_went_out_at_that_stage():
    assert table([1, 2, 3, 4], {(0, 0): 4}) == [
        (4, "1", "Final", False),
        (2, "2=", "Semi-final", False),
        (3, "2=", "Semi-final", False),
        (1, "4", "Semi-final", True),
    ]


@pytest.mark.parametrize("size", [2, 3, 6, 11, 33, 100])
def test_any_number_of_teams_has_one_winner_and_everyone_else_loses_once(size):
    seeds, winners = range(size), {}
    for stage in range(len(bracket(seeds))):
        winners |= {(t.stage, t.slot): t.away for t in bracket(seeds, winners)[stage]}
    rows = knockout_standings(seeds, bracket(seeds, winners))
    assert [row.place.label for row in rows[:2]] == ["1", "2"]
    assert [row.played - row.won for row in rows] == [0] + [1] * (size - 1)
