"""Loser with changing partners."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from clubs.league.draws import drive
from clubs.members.merging import merge
from clubs.models import Player
from clubs.models.sides import sides_of
from clubs.nights import attendance, plans, seating
from clubs.refusal import Refused
from clubs.sheets.printing import plan_of
from clubs.standings.night_record import night_standings
from tests import cast
from tests.leagues import address, people, play_at_random, rows, score, season_of, submit


def seated(club, count, **terms):
    players = people(club, count)
    night = season_of(club, "loser", "drive", **terms).nights.first()
    return seating.seat_round(night, players), players


def sizes(round_):
    return sorted(match.appearances.count() for match in round_.matches.all())


def resting(round_):
    return [entry.player for entry in round_.resting.all()]


def partnerships(night):
    matches = night.season.matches.filter(round__night=night).with_people()
    sides = (side.players for match in matches for side in sides_of(match))
    return Counter(frozenset(pair) for side in sides for pair in combinations(side, 2))


def places(night):
    night.season.refresh_from_db()
    return {str(row.entry): row.line.row for row in night_standings(night).rows}


@pytest.mark.parametrize(
    ("count", "tables", "expected", "rests"),
    [
        (14, "mixed", [4, 4, 6], 0),
        (15, "mixed", [4, 4, 6], 1),
        (14, "fours", [4] * 3, 2),
        (12, "sixes", [6, 6], 0),
    ],
)
def test_the_room_is_seated_at_the_tables_that_the_season_asks_for(
    club, count, tables, expected, rests
):
    round_, _ = seated(club, count, tables=tables)
    assert (sizes(round_), len(resting(round_))) == (expected, rests)


def test_partners_and_rests_change_every_round(club):
    first, players = seated(club, 9)
    rounds = [first, *(seating.seat_round(first.night, players) for _ in range(4))]
    assert max(partnerships(first.night).values()) == 1
    assert len({player for round_ in rounds for player in resting(round_)}) == 5


def test_three_people_are_told_what_can_be_done(club):
    with pytest.raises(Refused, match=r"Loser needs four players, and 3 are here\. Add a guest"):
        seated(club, 3)


def test_each_player_takes_their_sides_points_and_a_rest_is_midway(club):
    round_, _ = seated(club, 9)
    rester = resting(round_)[0]
    for match in round_.matches.all():
        score(match, [2, 5])
    second = seating.seat_round(round_.night, list(club.players.all()))
    score(second.matches.get(appearances__player=rester), [5, 4])
    assert second.matches.filter(result=None).count() == 1
    table = places(round_.night)
    side = sides_of(second.matches.get(appearances__player=rester))[0]
    assert table[rester.name].points == (2.5 if rester in side.players else 3.5)
    waiting = second.matches.get(result=None).appearances.all()
    assert {(table[str(one)].points, table[str(one)].letter_difference) for one in waiting} <= {
        (2, 3),
        (1, -3),
    }


def test_a_guest_can_win_the_night_but_not_the_season(club, owner):
    round_, players = seated(club, 8)
    for match, letters in zip(round_.matches.all(), (0, 4), strict=True):
        score(match, [letters, 5])
    winners = sides_of(round_.matches.get(number=1))[0].players
    Player.objects.filter(pk=winners[0].pk).update(role="guest")
    assert {name for name, row in places(round_.night).items() if row.place.rank == 1} == set(
        map(str, winners)
    )
    table = rows(round_.night.season)
    assert set(table) == {player.name for player in players} - {winners[0].name}
    assert table[winners[1].name].line.cells == ("1", "1", "+5", "92.9")
    for page in ("night", "night_screen", "print_winners"):
        text = cast.signed_in(owner).get(address(page, round_.night)).text
        assert winners[0].name in text.partition("of the night")[2]


def test_a_latecomer_and_whoever_rests_make_a_table_of_six(club):
    round_, _ = seated(club, 9)
    started, other = seating.tables_of(round_)
    score(started, [1, 5])
    late = people(club, 1, "Late")
    (offer,) = seating.latecomer_offers(round_, late)
    seating.seat_latecomers(round_, late, offer)
    assert (started.appearances.count(), other.appearances.count(), resting(round_)) == (4, 6, [])


def test_one_latecomer_at_full_tables_waits_and_four_have_their_own(club):
    round_, _ = seated(club, 8)
    late = people(club, 4, "Late")
    assert seating.latecomer_offers(round_, late[:1]) == []
    (offer,) = seating.latecomer_offers(round_, late)
    assert (offer.replaces, offer.sizes) == ((), (4,))


@pytest.mark.parametrize(
    ("count", "expected", "rests"), [(9, [4, 4], 0), (8, [6], 1), (10, [4, 4], 1), (12, [4, 6], 1)]
)
def test_a_leaver_leaves_at_most_one_resting(club, count, expected, rests):
    round_, _ = seated(club, count)
    leaver = round_.matches.get(number=1).appearances.first().player
    seating.stand_down(round_, leaver)
    assert (sizes(round_), len(resting(round_))) == (expected, rests)
    assert leaver not in resting(round_)
    assert not round_.matches.filter(appearances__player=leaver).exists()


def test_the_only_table_cannot_lose_a_player(club):
    round_, players = seated(club, 4)
    with pytest.raises(Refused, match="Too few would be left"):
        seating.stand_down(round_, players[0])
    assert sizes(round_) == [4]


def test_a_swap_with_whoever_rests_passes_on_the_rest(club):
    round_, players = seated(club, 5)
    playing = next(player for player in players if player not in resting(round_))
    seating.swap(round_, playing, resting(round_)[0])
    assert resting(round_) == [playing]


def test_a_merged_player_keeps_their_rests(club):
    round_, _ = seated(club, 5)
    kept = cast.player(club, "Kit Kept")
    cast.entry(round_.night.season, player=kept)
    merge(kept, resting(round_)[0])
    assert resting(round_) == [kept]


@pytest.mark.parametrize("is_seated", [False, True])
def test_the_nights_plan_is_the_movement_that_the_command_prints(club, is_seated):
    night, players = season_of(club, "loser", "drive").nights.first(), people(club, 12)
    attendance.take_register(night, players)
    if is_seated:
        seating.seat_round(night, players)
    plans.plan_night(night, 11)
    assert set(partnerships(night).values()) == {1}
    assert len(partnerships(night)) == 66
    numbered, rounds = plan_of(night)
    assert sorted(map(str, numbered)) == sorted(map(str, players))
    printed = [{frozenset(sides) for _, sides in one.tables} for one in rounds]
    assert printed == [
        {frozenset(" & ".join(map(str, side)) for side in table) for table in one.tables}
        for one in drive.movement(12, 11)
    ]


def test_the_screen_shows_a_planned_nights_rounds_in_turn_with_the_clock(club, owner):
    round_, _ = seated(club, 8)
    client, night = cast.signed_in(owner), round_.night
    assert "Table 2: <strong>" in submit(client, address("plan_night", night), rounds=3).text
    submit(client, address("round_clock", round_), minutes=25)
    screen = client.get(address("night_screen", night))
    assert screen.context["sitting"].round == round_
    assert 'data-seconds="1' in screen.text
    play_at_random(round_.matches, Random(1))
    screen = client.get(address("night_screen", night))
    assert screen.context["sitting"].round.number == 2
    assert "data-seconds" not in screen.text


def test_no_winner_is_named_before_the_last_round_or_during_a_dispute(club, owner):
    first, players = seated(club, 8, rounds_per_night=2)

    def is_named():
        return "of the night" in cast.signed_in(owner).get(address("night", first.night)).text

    play_at_random(first.matches, Random(1))
    assert not is_named()
    play_at_random(seating.seat_round(first.night, players).matches, Random(2))
    assert is_named()
    match = first.matches.first()
    score(match, match.result.scores[::-1], by=match.appearances.first().player)
    assert not is_named()
