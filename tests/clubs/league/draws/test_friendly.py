from random import Random

import pytest

from clubs.league.draws import friendly
from clubs.league.draws.draw import Room, seated
from clubs.league.errors import LeagueError
from tests.clubs.league.draws import audit


def night(draw, home, visiting, rounds):
    hosts, visitors = range(home), range(100, 100 + visiting)
    rng, tonight = Random(1), []
    for _ in range(rounds):
        tonight.append(draw(Room([*hosts, *visitors], tonight, visitors=visitors), rng))
        assert audit.everyone(tonight[-1]) == [*hosts, *visitors]
    return tonight, set(hosts), set(visitors)


@pytest.mark.parametrize(("home", "visiting"), [(4, 4), (8, 8), (11, 6), (8, 9), (9, 12)])
def test_home_plays_visitors_with_new_partners_and_the_larger_club_rests_in_turn(home, visiting):
    rounds, hosts, visitors = night(friendly.next_loser_round, home, visiting, 3)
    for drawn in rounds:
        assert len(drawn.resting) == abs(home - visiting)
        for one, other in drawn.tables:
            assert (set(one) <= hosts, set(other) <= visitors, len(one)) == (True, True, len(other))
    assert audit.repeats(audit.partnerships(rounds)) == 0
    assert max(audit.spread(audit.rests(rounds), club) for club in (hosts, visitors)) <= 1


@pytest.mark.parametrize(("home", "visiting"), [(4, 1), (5, 5), (6, 6), (13, 5), (9, 14)])
def test_at_loo_each_club_is_spread_evenly_over_the_tables(home, visiting):
    rounds, *clubs = night(friendly.next_loo_round, home, visiting, 2)
    for drawn in rounds:
        assert all(5 <= len(table) <= 10 for table in drawn.tables)
        for club in clubs:
            shares = [len(club.intersection(seated(table))) for table in drawn.tables]
            assert max(shares) - min(shares) <= 1


def test_at_loo_the_clubs_sit_alternately_and_the_tables_are_mixed_afresh():
    (first, second), hosts, _ = night(friendly.next_loo_round, 9, 9, 2)
    for table in second.tables:
        assert [player in hosts for player in seated(table)] == [True, False] * 3
        assert all(len(set(table) & set(before)) == 2 for before in first.tables)


def test_a_club_with_too_few_is_told_what_can_be_done():
    with pytest.raises(LeagueError, match=r"at least 2 .* 6 at home and 1 visiting\. Lend"):
        night(friendly.next_loser_round, 6, 1, 1)
    with pytest.raises(LeagueError, match="Loo needs five"):
        night(friendly.next_loo_round, 2, 2, 1)
