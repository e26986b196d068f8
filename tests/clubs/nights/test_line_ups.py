import pytest
import time_machine

from clubs.models import Appearance, Result
from clubs.nights import attendance
from clubs.nights.line_ups import choose_side, fix_line_up, line_up
from clubs.refusal import Refused
from clubs.tables.opening import table_for
from games.models import Table
from tests import cast, leagues


@pytest.fixture
def match(club):
    return cast.fixture(
        cast.season(club, "loser"), cast.team(club, "Owls"), cast.team(club, "Foxes")
    )


def names(match):
    return [seat.player.name for seat in line_up(match)]


def test_the_rosters_sit_alternately_with_home_on_even_seats(match):
    assert names(match) == ["Owls 1", "Foxes 1", "Owls 2", "Foxes 2"]
    assert not Appearance.objects.exists()


def test_a_substitute_plays_and_a_later_roster_leaves_history_alone(match, member, owner):
    owls = match.home.team
    choose_side(match, 0, [owls.players.first(), member])
    leagues.score(match, [1, 5])
    owls.players.set([owner, member])
    assert names(match) == ["Owls 1", "Foxes 1", "Milo Member", "Foxes 2"]
    assert [seat.is_substitute for seat in line_up(match)] == [False, False, True, False]
    assert leagues.rows(match.season)["Owls"].line.score == 2
    with pytest.raises(Refused, match="has started"):
        choose_side(match, 0, [owner, member])


def test_a_side_that_is_short_or_too_large_is_told_what_to_do(match, member):
    foxes = match.away.team
    foxes.players.add(member)
    with pytest.raises(Refused, match=r"Foxes have 3 players.*Choose who plays"):
        fix_line_up(match)
    foxes.players.set([member])
    with pytest.raises(Refused, match=r"Foxes have 1 player,.*Add a substitute"):
        fix_line_up(match)


def test_one_member_on_both_sides_is_refused_and_nothing_is_saved(match, member):
    owl = match.home.team.players.first()
    with pytest.raises(Refused, match="Owls 1 cannot play on both sides"):
        choose_side(match, 1, [owl, member])
    match.away.team.players.set([owl, member])
    with pytest.raises(Refused, match="Owls 1 cannot play on both sides"):
        leagues.score(match, [1, 5])
    assert not Appearance.objects.exists()
    assert not Result.objects.exists()


def test_a_new_line_up_takes_away_a_table_that_has_not_started(match, member, owner):
    table_for(match, by=owner)
    choose_side(match, 1, [member, owner])
    assert not Table.objects.exists()
    assert names(match) == ["Owls 1", "Milo Member", "Owls 2", "Olive Owner"]


@time_machine.travel(cast.FIRST_NIGHT)
def test_a_team_is_short_until_it_names_a_substitute(match, member):
    night, (stays, absent) = match.round.night, match.home.team.players.all()
    attendance.answer(night, absent, can_come=False)
    assert [(str(one.team), one.missing) for one in attendance.shortages(night)] == [
        ("Owls", [absent])
    ]
    choose_side(match, 0, [stays, member])
    assert attendance.shortages(night) == []
    attendance.take_register(night, [stays, member])
    assert [str(one.team) for one in attendance.shortages(night)] == ["Foxes"]
