from random import Random

import pytest

from clubs.league.draws import swiss
from clubs.league.draws.draw import Room, Round
from clubs.league.errors import LeagueError
from tests.clubs.league.draws import audit
from tests.clubs.league.draws.nights import swiss_event


def round_of(*pairs, bye=()):
    return Round(tuple(((home,), (away,)) for home, away in pairs), bye)


def draw(teams, *played, **room):
    return swiss.next_round(Room(teams, played, **room), Random(1))


def test_those_nearest_on_points_meet_with_the_leaders_at_the_first_table():
    points = {4: 6, 2: 6, 6: 5, 1: 4, 3: 3}
    assert draw([4, 2, 6, 1, 3, 5], points=points) == round_of((4, 2), (6, 1), (3, 5))


def test_the_leaders_do_not_meet_if_that_would_force_a_rematch_below():
    points = {1: 9, 2: 9, 3: 2, 4: 1}
    drawn = draw([1, 2, 3, 4], round_of((3, 4)), round_of((1, 4)), points=points)
    assert drawn == round_of((1, 3), (2, 4))


def test_the_bye_goes_to_the_lowest_of_those_with_fewest():
    assert draw([1, 2, 3, 4, 5]).resting == (5,)
    assert draw([1, 2, 3, 4, 5], round_of((1, 3), (2, 4), bye=(5,))).resting == (4,)


def test_the_bye_moves_up_the_table_to_avoid_a_rematch():
    assert draw([1, 2, 3], round_of((1, 2))) == round_of((1, 3), bye=(2,))


def test_a_large_field_looks_as_far_as_it_must_for_a_new_opponent():
    played = [round_of((0, other)) for other in range(1, 39)]
    drawn = draw(range(40), *played, points={team: 40 - team for team in range(40)})
    assert drawn.tables[0] == ((0,), (39,))


def test_when_all_have_met_the_round_is_still_drawn():
    assert draw([1, 2], round_of((1, 2)), rounds=3) == round_of((1, 2))


def test_teams_that_are_level_meet_by_lot():
    assert len({swiss.next_round(Room(range(8)), Random(seed)) for seed in range(5)}) > 1


@pytest.mark.parametrize("teams", range(2, 13))
def test_the_most_rounds_really_can_be_played_without_a_repeat(teams):
    for seed in range(5):
        rounds = [drawn for _, drawn in swiss_event(teams, swiss.most_rounds(teams), Random(seed))]
        assert list(audit.rivalries(rounds).values()) == [1] * (teams * (teams - 1) // 2)


def test_with_drop_outs_and_late_entries_no_rematch_is_avoidable_and_byes_are_fair():
    rng, forced = Random(1), 0
    for _ in range(150):
        for room, drawn in swiss_event(rng.randint(3, 9), rng.randint(3, 7), rng, churn=0.3):
            assert audit.everyone(drawn) == sorted(room.present)
            assert not audit.unfair_byes(room, drawn)
            assert audit.could_avoid_rematches(room) != bool(audit.rematches(room, drawn))
            forced += audit.rematches(room, drawn)
    assert forced


def test_too_many_rounds_or_too_few_teams_are_refused_with_advice():
    swiss.check_rounds(6, 5)
    with pytest.raises(LeagueError, match=r"6 teams can play only 5 rounds .* Choose 5 rounds"):
        swiss.check_rounds(6, 6)
    with pytest.raises(LeagueError, match="at least two teams"):
        draw([1])
