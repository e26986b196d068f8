import pytest
from hypothesis import given
from hypothesis import strategies as st

from clubs.league.errors import LeagueError
from clubs.league.seating import (
    TooFewPlayers,
    latecomer_offers,
    meetings,
    repeated_pairs,
    seat,
    table_sizes,
)
from tests.clubs.league.seeded import seeded


def everyone(tables):
    return sorted(player for table in tables for player in table)


@pytest.mark.parametrize(
    ("players", "sizes"),
    [(5, [5]), (9, [9]), (10, [5, 5]), (11, [6, 5]), (14, [7, 7]), (16, [6, 5, 5]), (30, [6] * 5)],
)
def test_tables_are_as_near_to_six_as_can_be(players, sizes):
    assert table_sizes(players) == sizes


def test_four_are_told_that_loo_needs_five_and_what_to_do():
    with pytest.raises(TooFewPlayers, match=r"needs five players, and 4 are here\. Add a guest"):
        seat([1, 2, 3, 4])


def test_impossible_seatings_are_refused():
    with pytest.raises(LeagueError, match="five to ten"):
        table_sizes(12, preferred=4)
    with pytest.raises(LeagueError, match="two seats"):
        seat([1, 2, 3, 4, 4])
    with pytest.raises(LeagueError, match="already has a seat"):
        latecomer_offers([[1, 2, 3, 4, 5]], [5])


def fewest_repeats(tables, size):
    """Each first-round table is spread as evenly as it can be over the second round's."""
    each, over = divmod(size, tables)
    return tables * (over * (each + 1) * each + (tables - over) * each * (each - 1)) // 2


@pytest.mark.parametrize("tables", [2, 3, 4, 5])
@pytest.mark.parametrize("size", [5, 6, 7, 8])
def test_a_second_round_has_the_fewest_repeats_possible(tables, size):
    players = range(tables * size)
    first = seat(players, preferred=size)
    second = seat(players, first, preferred=size)
    assert repeated_pairs(second, first) == fewest_repeats(tables, size)


def test_unavoidable_repeats_are_spread_evenly():
    history = []
    for round in range(18):
        history += seat(range(10), history, seed=round)
    counts = meetings(history).values()
    assert len(counts) == 45
    assert all(abs(count - 8) <= 2 for count in counts)  # 18 rounds of 20 pairs, among 45.


@seeded
@given(st.sets(st.integers(1, 60), min_size=5), st.integers(5, 10), st.integers(0, 99))
def test_everyone_gets_one_seat_at_an_even_table(players, preferred, seed):
    history = seat(range(1, 61))
    tables = seat(players, history, preferred=preferred, seed=seed)
    sizes = [len(table) for table in tables]
    assert everyone(tables) == sorted(players)
    assert 5 <= min(sizes) <= max(sizes) <= min(10, min(sizes) + 1)
    assert tables == seat(sorted(players, reverse=True), history, preferred=preferred, seed=seed)


@pytest.mark.parametrize("tables", [[range(10)], [range(5), range(5, 10)]])
def test_an_eleventh_makes_six_and_five(tables):
    offer = latecomer_offers(tables, [10])[0]
    after = [*offer.tables, *(t for i, t in enumerate(tables) if i not in offer.replaces)]
    assert sorted(map(len, after)) == [5, 6]
    assert everyone(after) == list(range(11))


def test_a_latecomer_leaves_started_tables_alone():
    tables = [range(5), range(5, 11)]
    [offer] = latecomer_offers(tables, [11], started=[0])
    assert (offer.replaces, offer.tables) == ((1,), ((5, 6, 7, 8, 9, 10, 11),))
    assert latecomer_offers(tables, [11], started=[0, 1]) == []


def test_a_latecomer_is_first_offered_the_table_of_strangers():
    offers = latecomer_offers([range(5), range(5, 10)], [10], history=[[0, 1, 10, 20, 21]])
    assert [offer.replaces for offer in offers] == [(1,), (0,)]


def test_five_latecomers_can_make_their_own_table():
    [offer] = latecomer_offers([range(6)], [6, 7, 8, 9, 10], started=[0])
    assert (offer.replaces, everyone(offer.tables)) == ((), [6, 7, 8, 9, 10])
