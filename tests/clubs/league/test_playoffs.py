import pytest

from clubs.league.errors import LeagueError
from clubs.league.playoffs import bracket


def sides(stage):
    return [(tie.home, tie.away) for tie in stage]


def test_with_three_the_top_seed_has_a_bye_and_the_one_semi_final_opens_the_final():
    (bye, semi), [final] = bracket([1, 2, 3])
    assert (bye.is_bye, bye.winner, semi.name, semi.away) == (True, 1, "Semi-final", 3)
    assert (final.home, final.away, final.is_bye) == (1, None, False)
    assert sides(bracket([1, 2, 3], {(0, 1): 3})[1]) == [(1, 3)]


def test_a_reversed_semi_final_changes_the_final_and_voids_a_winner_no_longer_in_it():
    winners = {(0, 0): 4, (0, 1): 2, (1, 0): 4}
    assert bracket([1, 2, 3, 4], winners)[1][0].winner == 4
    [final] = bracket([1, 2, 3, 4], winners | {(0, 0): 1})[1]
    assert (final.home, final.away, final.winner) == (1, 2, None)


def test_eight_are_drawn_to_keep_the_best_apart():
    assert sides(bracket(range(1, 9))[0]) == [(1, 8), (4, 5), (2, 7), (3, 6)]


@pytest.mark.parametrize("size", range(2, 18))
def test_any_number_ends_with_the_top_two_seeds_if_form_holds(size):
    winners = {}
    for stage in range(len(bracket(range(size)))):
        ties = bracket(range(size), winners)[stage]
        winners |= {(t.stage, t.slot): t.home for t in ties if not t.is_bye}
    stages = bracket(range(size), winners)
    byes = sorted(tie.home for tie in stages[0] if tie.is_bye)
    assert byes == list(range(2 ** len(stages) - size))
    assert (len(winners), sides(stages[-1])) == (size - 1, [(0, 1)])


def test_one_team_is_no_playoff():
    with pytest.raises(LeagueError, match="at least two"):
        bracket([1])
