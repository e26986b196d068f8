import pytest

from clubs.league.ratings import Contest, Rating, rate


def between_teams(winners, losers):
    return Contest(1, (winners, losers), (1, 0))


def at_table(number, chips):
    return Contest(number, [(player,) for player in chips], list(chips.values()))


def latest(contests, known=None):
    return {change.player: change.after for change in rate(contests, known)}


def test_winners_rise_as_far_as_losers_fall():
    after = latest([between_teams(winners=[1, 2], losers=[3, 4])])
    assert after[1] == after[2]
    assert after[1].shown - 1500 == 1500 - after[3].shown > 0
    assert after[1].shown_margin < Rating().shown_margin


def test_a_table_is_rated_in_its_finishing_order_and_ties_are_level():
    after = latest([at_table(1, {1: -8, 2: 9, 3: 0, 4: 0, 5: -1})])
    assert after[2].mu > after[3].mu > after[5].mu > after[1].mu
    assert after[3].mu == pytest.approx(after[4].mu)


def test_an_upset_is_worth_more_than_an_expected_win():
    win = [between_teams(winners=[1], losers=[2])]
    assert latest(win, {2: Rating(mu=35)})[1].mu > latest(win, {2: Rating(mu=15)})[1].mu


def test_resuming_gives_the_same_ratings_as_starting_over():
    season = [at_table(n, {p: (p * n) % 7 for p in range(5)}) for n in range(1, 9)]
    assert list(rate(season[4:], latest(season[:4]))) == list(rate(season))[20:]


def test_bots_are_never_rated_and_beating_them_earns_nothing():
    assert latest([between_teams(winners=[1, 2], losers=[None, None])]) == {}
    assert set(latest([between_teams(winners=[1, None], losers=[2, 3])])) == {1, 2, 3}
