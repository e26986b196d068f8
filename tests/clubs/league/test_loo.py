from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from clubs.formats.rankings.loo import LooNight
from clubs.league.errors import LeagueError
from clubs.league.loo import LooMatch, loo_standings
from clubs.league.scoring import LooScoring
from tests.clubs.league.seeded import seeded

STAKES = LooScoring(method="stakes")


def table(round, *chips, stake=1, first=1):
    return LooMatch(round, dict(enumerate(chips, start=first)), stake)


def by_player(rows):
    return {row.player: row for row in rows}


def test_placing_is_the_share_of_the_table_beaten_with_ties_counting_half():
    match = table(1, 9, 2, 2, -3, -3, -3, -4)
    assert [match.placing(player) for player in (1, 2, 4, 7)] == [100, 75, Fraction(100, 3), 0]


def test_only_the_best_two_thirds_of_the_season_count():
    win, second, last = (4, 2, 0, -2, -4), (2, 4, 0, -2, -4), (-4, 4, 2, 0, -2)
    matches = [table(1, *last), table(2, *win), table(3, *second), table(4, *second)]
    [row] = loo_standings([1], matches, season_rounds=4)
    assert (row.played, row.counted, row.placing, row.net_stakes, row.won) == (4, 3, 250, 4, 1)
    assert row.form == (0, 100, 75, 75)
    assert loo_standings([1], matches, LooScoring(best=1))[0].placing == 100
    assert loo_standings([1], matches)[0].counted == 3


def test_level_placings_go_to_stakes_not_chips():
    matches = [table(1, 30, 0, -5, -10, -15, stake=5), table(1, 7, 0, -1, -2, -4, first=6)]
    rows = loo_standings(range(1, 11), matches)
    assert [(row.player, row.place.label) for row in rows[:4]] == [
        (6, "1"),
        (1, "2"),
        (2, "3="),
        (7, "3="),
    ]
    gap = rows[0].place.from_below
    assert (gap.key, gap.above, gap.below, gap.is_tie_break) == ("net_stakes", 7, 6, True)
    assert not rows[1].place.from_below.is_tie_break


def test_by_stakes_those_who_seldom_play_are_listed_below_the_rest():
    matches = [table(1, 40, -10, -10, -10, -10), table(2, 4, 1, 0, -2, -3, first=2)]
    assert loo_standings([1, 2], matches, STAKES)[0].player == 1

    rows = loo_standings([1, 2], [*matches, table(3, 4, 1, 0, -2, -3, first=2)], STAKES)
    assert [(r.player, r.score, r.qualified) for r in rows] == [(2, -2, True), (1, 40, False)]
    assert rows[0].place.from_below.key == "qualified"


@pytest.mark.parametrize("scoring", [LooScoring(), STAKES])
def test_whoever_has_not_played_is_below_all_who_have(scoring):
    matches = [table(1, 4, 2, 0, -2, -4), *(table(n, 1, -1, first=7) for n in (2, 3))]
    rows = loo_standings([6, 5], matches, scoring)
    assert [(row.player, row.place.label) for row in rows] == [(5, "1"), (6, "2")]
    assert not rows[0].place.from_below.is_tie_break


def test_every_match_of_a_night_counts():
    matches = [table(1, 4, 2, 0, -2, -4), table(2, 4, 2, 0, -2, -4), table(3, -4, 2, 4, 0, -2)]
    rows = loo_standings([1, 2], matches, LooNight()._scoring({}))
    assert [(row.player, row.score) for row in rows] == [(2, 225), (1, 200)]


def test_a_guest_can_win_the_table_but_is_not_ranked():
    rows = loo_standings([2, 3, 4, 5], [table(1, 4, 2, 0, -2, -4)])
    assert (len(rows), rows[0].player, rows[0].place.rank, rows[0].placing) == (4, 2, 1, 75)


def test_a_deduction_comes_off_the_score():
    rows = loo_standings([1, 2], [table(1, 4, 2, 0, -2, -4)], deductions={1: 30})
    assert [(row.player, row.score) for row in rows] == [(2, 75), (1, 70)]


def test_chips_that_do_not_add_up_are_refused():
    with pytest.raises(LeagueError, match="add up to 5"):
        table(1, 9, 2, 0, -2, -4)


def merit(row):
    return row.played > 0, row.score, row.net_stakes


@st.composite
def matches(draw):
    players = draw(st.permutations(range(12)))[: draw(st.integers(5, 10))]
    chips = [draw(st.integers(-9, 9)) for _ in players[1:]]
    scores = dict(zip(players, [*chips, -sum(chips)], strict=True))
    return LooMatch(draw(st.integers(1, 6)), scores, draw(st.integers(1, 3)))


@seeded
@given(st.lists(matches(), max_size=6), matches())
def test_playing_again_never_hurts_and_nothing_is_created(season, extra):
    before = by_player(loo_standings(range(12), season, season_rounds=6))
    after = by_player(loo_standings(range(12), [extra, *season[::-1]], season_rounds=6))
    assert sum(map(extra.placing, extra.chips)) == 50 * len(extra.chips)
    assert sum(row.net_stakes for row in after.values()) == 0
    for player, row in after.items():
        assert row.placing >= before[player].placing
        ahead = [other for other in after.values() if merit(other) > merit(row)]
        assert row.place.rank == len(ahead) + 1
