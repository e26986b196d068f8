from clubs.league.loser import LoserMatch
from clubs.league.standings.swiss import swiss_standings


def beat(winner, loser, letters=0):
    return LoserMatch(winner, loser, letters, 5)


def test_the_opponents_points_come_before_letter_difference():
    matches = [beat(1, 2, 4), beat(3, 4), beat(2, 5), beat(6, 4)]
    first, second = swiss_standings([3, 1], matches)
    gap = first.place.from_below
    assert (first.team, gap.key, gap.above, gap.below) == (1, "opponents_points", 3, 2)
    assert (gap.is_tie_break, second.opponents_points) == (True, 2)


def test_letter_difference_is_the_last_step():
    rows = swiss_standings([1, 3], [beat(1, 2, 4), beat(3, 4)])
    assert (rows[0].team, rows[0].place.from_below.key) == (3, "letter_difference")


def test_a_bye_is_a_win_with_no_letters():
    [row] = swiss_standings([3], [beat(1, 3, 2)], byes=[3])
    assert (row.played, row.won, row.byes, row.points, row.letter_difference) == (2, 1, 1, 3, -3)
    assert (row.form, row.opponents_points) == (("lost",), 2)


def test_a_deduction_costs_only_its_own_team():
    rows = swiss_standings([1, 2], [beat(1, 2)], deductions={1: 2})
    assert [(r.team, r.points, r.opponents_points) for r in rows] == [(2, 1, 2), (1, 0, 1)]
