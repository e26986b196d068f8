from fractions import Fraction

import pytest

from clubs.league.errors import LeagueError
from clubs.league.scoring import LoserScoring
from clubs.league.standings.drive_night import DriveMatch, drive_night
from clubs.league.standings.drive_season import DriveNight, drive_season

# 1 wins twice, 2 and 3 once each, and 4 never.
NIGHT = [DriveMatch((1, 2), (3, 4), 0, 5), DriveMatch((2, 4), (1, 3), 5, 3)]
REVERSED = [DriveMatch((4, 3), (2, 1), 0, 5), DriveMatch((3, 1), (4, 2), 5, 3)]


def test_a_night_is_ranked_by_points_and_then_letter_difference():
    rows = drive_night([4, 3, 2, 1], NIGHT)
    assert [(r.player, r.points, r.letter_difference) for r in rows] == [
        (1, 4, 7),
        (2, 3, 3),
        (3, 3, -3),
        (4, 2, -7),
    ]
    gap = rows[1].place.from_below
    assert (gap.key, gap.above, gap.below, gap.is_tie_break) == ("letter_difference", 3, -3, True)
    assert (rows[1].won, rows[1].lost, rows[1].form) == (1, 1, ("won", "lost"))


def test_a_rest_scores_midway_between_a_win_and_a_loss():
    rows = drive_night(range(1, 6), NIGHT[:1], [5])
    assert [row.place.label for row in rows] == ["1=", "1=", "3", "4=", "4="]
    assert (rows[2].points, rows[2].played, rows[2].rested) == (Fraction(3, 2), 0, 1)
    assert drive_night([5], [], [5, 5], LoserScoring(win=5, loss=2))[0].points == 7


def test_forfeits_and_deductions_cost_points():
    match = DriveMatch((1, 2, 3), (4, 5, 6), 0, 5, away_forfeit=True)
    rows = drive_night([1, 2, 6], [match], deductions={1: 1})
    assert [(r.player, r.points, r.forfeited) for r in rows] == [(2, 2, 0), (1, 1, 0), (6, 0, 1)]


def test_an_impossible_match_is_refused():
    with pytest.raises(LeagueError, match="two seats"):
        DriveMatch((1, 2), (2, 3), 0, 5)
    with pytest.raises(LeagueError, match="five letters"):
        DriveMatch((1, 2), (3, 4), 4, 4)


def test_a_season_adds_up_the_best_nights():
    nights = [DriveNight(NIGHT), DriveNight(REVERSED), DriveNight(NIGHT), DriveNight([])]
    first, second = drive_season([4, 1], nights)
    assert (first.player, first.played, first.won, first.counted, first.score) == (1, 3, 2, 2, 200)
    assert (second.score, second.form) == (100, (0, 100, 0))
    assert drive_season([2], nights, season_nights=9)[0].score == Fraction(500, 3)
    assert drive_season([1], nights, best=1, deductions={1: 30})[0].score == 70


def test_a_guest_can_win_the_night_and_staying_at_home_is_below_coming_last():
    rows = drive_season([9, 4, 2], [DriveNight(NIGHT)])
    assert [(r.player, r.place.rank, r.score) for r in rows] == [
        (2, 1, Fraction(200, 3)),
        (4, 2, 0),
        (9, 3, 0),
    ]


def test_level_placings_go_to_letter_difference():
    nights = [DriveNight(NIGHT[:1]), DriveNight([DriveMatch((5, 6), (7, 8), 4, 5)])]
    gap = drive_season([5, 1], nights)[0].place.from_below
    assert (gap.key, gap.above, gap.below, gap.is_tie_break) == ("letter_difference", 5, 1, True)
