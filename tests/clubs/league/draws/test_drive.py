from random import Random

import pytest

from clubs.league.draws import drive
from clubs.league.draws.draw import Room, Round, plan
from clubs.league.errors import LeagueError
from tests.clubs.league.draws import audit
from tests.clubs.league.draws.nights import restless_season, steady_night


@pytest.mark.parametrize(
    ("players", "tables", "seats", "resting"),
    [
        (4, "mixed", [4], 0),
        (5, "sixes", [4], 1),
        (6, "mixed", [6], 0),
        (7, "fours", [4], 3),
        (8, "sixes", [4, 4], 0),
        (12, "mixed", [4, 4, 4], 0),
        (12, "sixes", [6, 6], 0),
        (15, "mixed", [4, 4, 6], 1),
        (17, "sixes", [4, 6, 6], 1),
        (18, "sixes", [6, 6, 6], 0),
    ],
)
def test_everyone_is_at_a_table_of_the_size_asked_for_or_rests(players, tables, seats, resting):
    drawn = drive.next_round(Room(range(players), table_size=drive.TABLES[tables]), Random(1))
    assert [(len(one), len(other)) for one, other in drawn.tables] == [
        (size // 2, size // 2) for size in seats
    ]
    assert (len(drawn.resting), audit.everyone(drawn)) == (resting, list(range(players)))


@pytest.mark.parametrize("players", [4, 5, 8, 12, 13, 16, 17, 20, 21])
def test_a_full_cycle_is_a_perfect_whist_movement_however_it_is_drawn(players):
    rounds, ids = players - 1 + players % 2, range(100, 100 + 3 * players, 3)
    assert audit.is_perfect(drive.movement(players, rounds))
    last_week = steady_night(ids, 2, Random(1))
    assert audit.is_perfect(steady_night(ids, rounds, Random(2), earlier=last_week))


@pytest.mark.parametrize("players", [12, 14, 15, 18, 19, 27, 60])
def test_six_rounds_are_fair_and_repeat_no_partner(players):
    night = steady_night(range(players), 6, Random(players))
    assert audit.repeats(audit.partnerships(night)) == 0
    assert audit.repeats(audit.rivalries(night), allowed=2) == 0
    assert audit.unfair_rests(night) == 0
    assert audit.spread(audit.sixes(night), range(players)) <= 1


def test_rests_go_round_before_anyone_has_a_second():
    night = drive.movement(7, 10, "fours")
    assert audit.unfair_rests(night) == 0
    assert sorted(audit.rests(night).values()) == [4, 4, 4, 4, 4, 5, 5]


def test_coming_and_going_repeats_no_partner_and_keeps_rests_fair():
    for night in restless_season(3, Random(1)):
        assert (audit.repeats(audit.partnerships(night)), audit.unfair_rests(night)) == (0, 0)


def test_a_latecomer_is_not_the_one_to_rest():
    tonight = steady_night(range(12), 2, Random(1))
    for seed in range(5):
        assert 12 in audit.playing(drive.next_round(Room(range(13), tonight), Random(seed)))


def test_after_a_swap_by_hand_the_movement_is_left_and_still_no_partner_repeats():
    tonight = steady_night(range(12), 2, Random(1))
    ((a, b), (c, d)), *others = tonight[1].tables
    tonight[1] = Round((((a, c), (b, d)), *others))
    rest = plan(drive.next_round, Room(range(12), tonight, rounds=6), Random(1))
    assert len(rest) == 4
    assert audit.repeats(audit.partnerships(rest)) == 0
    assert not audit.partnerships(rest) & audit.partnerships(tonight)


def test_a_short_night_avoids_last_weeks_partners():
    last_week = steady_night(range(16), 3, Random(1), rounds=3)
    tonight = steady_night(range(16), 3, Random(2), rounds=3, earlier=last_week)
    assert audit.repeats(audit.partnerships(last_week + tonight)) == 0


def test_a_plan_is_always_the_same_and_opens_in_order():
    assert drive.movement(26, 2) == drive.movement(26, 2)
    assert drive.movement(9, 1) == [Round((((1, 2), (3, 4)), ((5, 6), (7, 8))), (9,))]


def test_three_are_told_what_can_be_done():
    with pytest.raises(LeagueError, match=r"needs four players, and 3 are here\. Add a guest"):
        drive.next_round(Room([1, 2, 3]), Random(1))


def test_there_are_no_tables_of_five():
    with pytest.raises(LeagueError, match="four or six"):
        drive.next_round(Room(range(10), table_size=5), Random(1))
    with pytest.raises(LeagueError, match="fours, mixed or sixes"):
        drive.movement(10, 2, "fives")
