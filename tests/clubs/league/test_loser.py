from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from clubs.league.errors import LeagueError
from clubs.league.loser import LoserMatch, loser_standings
from clubs.league.scoring import LoserScoring
from tests.clubs.league.seeded import seeded

TEAMS = OWLS, FOXES, HARES, MOLES = 1, 2, 3, 4


def beat(winner, loser, taking=0):
    return LoserMatch(winner, loser, taking, 5)


def order(rows):
    return [(row.team, row.place.label) for row in rows]


def step(row):
    gap = row.place.from_below
    return gap.key, gap.above, gap.below


def test_four_teams_and_one_result():
    rows = loser_standings(TEAMS, [beat(FOXES, OWLS, taking=2)])
    assert order(rows) == [(FOXES, "1"), (OWLS, "2"), (HARES, "3="), (MOLES, "3=")]
    assert [(r.played, r.points, r.letter_difference) for r in rows] == [
        (1, 2, 3),
        (1, 1, -3),
        (0, 0, 0),
        (0, 0, 0),
    ]


def test_the_match_between_two_tied_teams_comes_before_letters():
    matches = [beat(OWLS, FOXES, 4), beat(FOXES, HARES), beat(MOLES, OWLS)]
    rows = loser_standings(TEAMS, matches)
    assert order(rows)[:2] == [(OWLS, "1"), (FOXES, "2")]
    assert step(rows[0]) == ("head_to_head_points", 2, 1)

    rows = loser_standings(TEAMS, matches, LoserScoring(tie_breaks=("letter_difference",)))
    assert order(rows)[:2] == [(FOXES, "1"), (OWLS, "2")]


def test_head_to_head_waits_until_all_the_tied_teams_have_met():
    matches = [beat(OWLS, FOXES, 4), beat(FOXES, HARES), beat(HARES, MOLES), beat(9, OWLS)]
    rows = loser_standings(TEAMS, matches)
    assert [row.team for row in rows] == [FOXES, HARES, OWLS, MOLES]
    assert step(rows[0]) == ("letter_difference", 4, 0)


def test_teams_still_level_start_again_among_themselves():
    circle = [beat(OWLS, FOXES, 2), beat(FOXES, HARES, 3), beat(HARES, OWLS, 4)]
    # Among the three, letters are +2, -1 and -1. Hares have the better difference overall.
    against_moles = [beat(OWLS, MOLES), beat(FOXES, MOLES, 4), beat(HARES, MOLES)]
    rows = loser_standings(TEAMS, circle + against_moles)
    assert [row.team for row in rows] == [OWLS, FOXES, HARES, MOLES]
    assert step(rows[0]) == ("head_to_head_letters", 2, -1)
    assert step(rows[1]) == ("head_to_head_points", 2, 1)


def test_a_forfeit_is_worth_less_than_a_loss():
    rows = loser_standings(
        range(1, 7),
        [
            LoserMatch(1, 2, 0, 5, away_forfeit=True),
            LoserMatch(3, 4, 5, 5, home_forfeit=True, away_forfeit=True),
            LoserMatch(5, 6, 5, 3),
        ],
    )
    assert {r.team: (r.points, r.letters_taken, r.letters_given, *r.form) for r in rows} == {
        1: (2, 0, 5, "won"),
        2: (0, 5, 0, "forfeited"),
        3: (0, 5, 5, "forfeited"),
        4: (0, 5, 5, "forfeited"),
        5: (1, 5, 3, "lost"),
        6: (2, 3, 5, "won"),
    }


def test_a_deduction_applies_once_whatever_the_results():
    matches = [beat(OWLS, FOXES), beat(OWLS, HARES)]
    scoring = LoserScoring(win=3, loss=0)
    [owls] = loser_standings([OWLS], matches, scoring, deductions={OWLS: 2})
    assert (owls.points, owls.deducted) == (4, 2)


def test_form_is_the_last_five_with_the_latest_last():
    [owls] = loser_standings([OWLS], [beat(OWLS, FOXES)] * 5 + [beat(FOXES, OWLS)])
    assert owls.form == ("won", "won", "won", "won", "lost")


@pytest.mark.parametrize(
    "match", [(1, 1, 0, 5), (1, 2, 5, 5), (1, 2, 4, 3), (1, 2, -1, 5), (1, 2, 5, 2, True)]
)
def test_an_impossible_match_is_refused(match):
    with pytest.raises(LeagueError):
        LoserMatch(*match)


seasons = st.lists(
    st.builds(
        lambda teams, letters: beat(*teams[:2], letters),
        st.permutations(range(6)),
        st.integers(0, 4),
    ),
    max_size=25,
)


@seeded
@given(seasons, st.permutations(range(6)))
def test_ranks_depend_on_the_results_alone(matches, teams):
    rows = loser_standings(range(6), matches)
    assert sorted(order(rows)) == sorted(order(loser_standings(teams, matches[::-1])))
    assert sum(row.points for row in rows) == 3 * len(matches)
    assert sum(row.letter_difference for row in rows) == 0
    for position, (upper, lower) in enumerate(pairwise(rows), start=2):
        gap = upper.place.from_below
        assert upper.points >= lower.points
        assert lower.place.rank == (position if gap else upper.place.rank)
        assert gap is None or gap.above > gap.below
