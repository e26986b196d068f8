import pytest

from clubs.league.seating import repeated_pairs
from clubs.nights import seating
from clubs.refusal import Refused
from clubs.tables.opening import table_for
from games.models import Table
from tests import leagues


def tables(round_):
    return [[one.player for one in m.appearances.all()] for m in seating.tables_of(round_)]


def ids(round_):
    return [[player.pk for player in table] for table in tables(round_)]


def sizes(round_):
    return [len(table) for table in tables(round_)]


@pytest.fixture
def night(club):
    return leagues.loo_season(club).nights.first()


def test_another_round_repeats_as_few_pairs_as_can_be(club, night):
    players = leagues.people(club, 18)
    first, second = seating.seat_round(night, players), seating.seat_round(night, players)
    assert (second.number, sizes(second)) == (2, [6, 6, 6])
    assert repeated_pairs(ids(second), ids(first)) == 9


@pytest.mark.parametrize("present", [0, 4])
def test_too_few_are_told_what_can_be_done(club, night, present):
    with pytest.raises(Refused, match=r"Loo needs five players.*Add a guest"):
        seating.seat_round(night, leagues.people(club, present))
    assert not night.season.entries.exists()


def test_someone_who_is_named_twice_has_one_seat(club, night):
    players = leagues.people(club, 5)
    assert sizes(seating.seat_round(night, [*players, players[0]])) == [5]


def test_sending_the_register_twice_seats_one_round(club, night):
    players = leagues.people(club, 5)
    seating.seat_round(night, players, 1)
    with pytest.raises(Refused, match="just changed"):
        seating.seat_round(night, players, 1)
    assert night.season.matches.count() == 1


def test_an_eleventh_makes_a_table_of_ten_into_six_and_five(club, owner):
    *players, late = leagues.people(club, 11)
    night = leagues.loo_season(club, table_size=10).nights.first()
    round_ = seating.seat_round(night, players)
    table_for(round_.matches.get(), by=owner)
    (offer,) = seating.latecomer_offers(round_, [late])
    seating.seat_latecomers(round_, [late], offer)
    assert sizes(round_) == [6, 5]
    assert not Table.objects.exists()


def test_tables_that_have_started_are_left_alone(club, night):
    *players, late = leagues.people(club, 11)
    round_ = seating.seat_round(night, players)
    stale = seating.latecomer_offers(round_, [late])[0]
    started = seating.tables_of(round_)[stale.replaces[0]]
    leagues.score(started, [0] * 5)
    with pytest.raises(Refused, match="have changed"):
        seating.seat_latecomers(round_, [late], stale)
    (offer,) = seating.latecomer_offers(round_, [late])
    seating.seat_latecomers(round_, [late], offer)
    assert (started.appearances.count(), sorted(sizes(round_))) == (5, [5, 6])
    with pytest.raises(Refused, match="has started"):
        seating.unseat_round(round_)


def test_two_people_swap_seats_unless_a_table_has_started(club, night):
    round_ = seating.seat_round(night, leagues.people(club, 10))
    one, two = tables(round_)
    seating.swap(round_, one[0], two[3])
    swapped = [[two[3], *one[1:]], [*two[:3], one[0], two[4]]]
    assert tables(round_) == swapped
    leagues.score(seating.tables_of(round_)[1], [0] * 5)
    with pytest.raises(Refused, match="Table 2 has started"):
        seating.swap(round_, one[1], two[1])
    assert tables(round_) == swapped


def test_someone_without_a_seat_takes_anothers_and_joins_the_season(club, night, member):
    round_ = seating.seat_round(night, leagues.people(club, 5))
    seating.swap(round_, tables(round_)[0][2], member)
    assert tables(round_)[0][2] == member
    assert member.name in leagues.rows(night.season)


def test_a_table_is_never_left_with_four(club, night):
    players = leagues.people(club, 6)
    round_ = seating.seat_round(night, players)
    seating.stand_down(round_, players[0])
    assert [one.seat for one in round_.matches.get().appearances.all()] == [0, 1, 2, 3, 4]
    with pytest.raises(Refused, match="would have four"):
        seating.stand_down(round_, players[1])


def test_clearing_an_added_round_takes_it_out_of_the_season(club, night):
    players = leagues.people(club, 5)
    first, second = seating.seat_round(night, players), seating.seat_round(night, players)
    seating.unseat_round(second)
    seating.unseat_round(first)
    assert (list(night.rounds.all()), seating.next_round_number(night)) == ([first], 1)


def test_divisions_sit_apart_unless_one_is_too_few(club):
    upper, lower = leagues.people(club, 6, "Upper"), leagues.people(club, 5, "Lower")
    season = leagues.loo_season(club, upper, lower)
    apart = seating.seat_round(season.nights.first(), upper + lower)
    assert list(map(set, tables(apart))) == [set(upper), set(lower)]
    together = seating.seat_round(season.nights.last(), upper + lower[:1])
    leagues.play_tables(together)
    assert sizes(together) == [7]
    assert leagues.rows(season, level=1)["Lower 01"].line.played == 1
