from clubs.league.ratings import Contest, Rating
from clubs.league.standings.ladder import ladder_standings


def wins(winners, losers, times, first=0):
    return [Contest(first + n, [winners, losers], [1, 0]) for n in range(times)]


def test_five_matches_are_needed_to_be_ranked_with_the_rest():
    contests = wins([1, 2], [3, 4], 5) + wins([5, 6], [7, 8], 4, first=5)
    rows = ladder_standings([9, 7, 5, 3, 1], contests)
    assert [(row.player, row.played, row.won, row.qualified) for row in rows] == [
        (1, 5, 5, True),
        (3, 5, 0, True),
        (5, 4, 4, False),
        (7, 4, 0, False),
        (9, 0, 0, False),
    ]
    assert rows[-1].rating == Rating()


def test_the_score_is_the_rating_less_its_uncertainty():
    def level(players, times, first):
        return [Contest(first + n, [[p] for p in players], [0] * 5) for n in range(times)]

    often, seldom = ladder_standings([6, 1], level(range(1, 6), 20, 0) + level(range(6, 11), 5, 20))
    assert (often.player, often.rating.shown, seldom.rating.shown) == (1, 1500, 1500)
    assert often.score == 1500 - often.rating.shown_margin > seldom.score


def test_form_is_the_last_changes_and_beating_bots_counts_for_nothing():
    [row] = ladder_standings([1], wins([1, 2], [3, 4], 2) + wins([1, 2], [None, None], 5, first=2))
    assert (row.played, sum(row.form)) == (2, row.rating.shown - 1500)
