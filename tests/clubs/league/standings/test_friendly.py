from clubs.league.loo import LooMatch
from clubs.league.standings.drive_night import DriveMatch
from clubs.league.standings.friendly import ClubScore, loo_score, loser_score

HOME, VISITORS = {1, 2, 3}, {7, 8}


def test_loser_counts_matches_won_whichever_side_a_club_sat_on():
    matches = [
        DriveMatch((1, 2), (7, 8), 2, 5),
        DriveMatch((7, 8), (1, 3), 5, 0),
        DriveMatch((1, 2), (7, 8), 5, 0, home_forfeit=True),
        DriveMatch((1, 2), (7, 8), 5, 5, home_forfeit=True, away_forfeit=True),
        DriveMatch((1, 7), (2, 8), 1, 5),
    ]
    assert loser_score(matches, HOME, VISITORS) == ClubScore(2, 1)


def test_loo_averages_each_clubs_placings():
    match = LooMatch(1, {7: 4, 1: 2, 8: 0, 2: -2, 3: -4})
    score = loo_score([match], HOME, VISITORS)
    assert (score.home * 3, score.visitors) == (100, 75)
    assert loo_score([], HOME, VISITORS) == ClubScore(0, 0)
