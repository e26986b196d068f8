import pytest
from django.utils import timezone

from clubs.league.scores import Score
from clubs.members.players import leave
from clubs.models import Result, Season, Team
from clubs.nights.line_ups import line_up, players_on
from clubs.results.recording import record_result
from clubs.tables.opening import table_for
from games.models import BookReader, SignalBook, Table
from tests import cast
from tests.people import reads, url, written_book


@pytest.fixture
def players(club):
    return [cast.player(club, name) for name in ("Ada Quill", "Bram Tolley", "Cleo", "Dev")]


def save(owner, name, players, team=None):
    page = url("team_edit", owner, team.pk) if team else url("team_new", owner)
    return cast.signed_in(owner).post(page, {"name": name, "players": [p.pk for p in players]})


@pytest.mark.parametrize(("size", "name"), [(2, "Ada & Bram"), (3, "Ada & Bram & Cleo")])
def test_a_team_with_no_name_is_named_after_its_players(owner, players, size, name):
    save(owner, "", players[:size])
    assert list(Team.objects.get(name=name).players.all()) == players[:size]


def test_a_team_with_no_name_is_not_refused_for_the_one_that_it_is_given(owner, players):
    cast.team(owner.club, "Ada & Bram")
    save(owner, "", players[:2])
    made = Team.objects.get(players=players[0])
    save(owner, "", players[:2], made)
    assert Team.objects.get(players=players[0]).name == made.name != "Ada & Bram"


@pytest.mark.parametrize("size", [0, 1, 4])
def test_a_team_has_two_or_three_players(owner, players, size):
    page = save(owner, "Owls", players[:size]).text
    assert "two or three players" in page
    assert 'value="Owls"' in page
    assert not SignalBook.objects.exists()


def test_a_name_is_taken_in_any_case(owner, players):
    save(owner, "Élan", players[:2])
    assert "already has a team called" in save(owner, "éLAN", players[2:]).text


def test_another_clubs_player_cannot_be_picked(owner, outsider):
    assert "valid choice" in save(owner, "Owls", [owner, outsider]).text


def test_an_organiser_who_joins_a_team_does_not_get_its_book(owner, players):
    ada, bram, *_ = players
    team = cast.team(owner.club, "Owls", [ada, bram])
    book = written_book(team)
    save(owner, "Owls", [ada, owner], team)
    assert not reads(cast.signed_in(owner), book)
    assert not BookReader.objects.filter(user=bram.user)
    assert "knew your signals" in cast.signed_in(ada).get(team.get_absolute_url()).text


def test_a_roster_must_suit_its_open_seasons(owner, players):
    owls, foxes = cast.team(owner.club, "Owls", size=3), cast.team(owner.club, "Foxes", players[:3])
    cast.fixture(cast.season(owner.club, "loser", team_size=3), owls, foxes)
    assert "for teams of 3" in save(owner, "Owls", [owner, players[3]], owls).text
    assert "already plays for Foxes" in save(owner, "Owls", players[1:], owls).text


def test_disbanding_keeps_a_teams_history_but_never_its_book(owner):
    owls, unused = cast.team(owner.club, "Owls"), cast.team(owner.club, "Unused")
    book = written_book(owls)
    cast.entry(cast.season(owner.club, "loser"), team=owls)
    client = cast.signed_in(owner)
    assert "once that season is closed" in client.post(url("team_disband", owner, owls.pk)).text
    Season.objects.update(closed_at=timezone.now())
    for team in (owls, unused):
        client.post(url("team_disband", owner, team.pk))
    assert Team.objects.get().name == "Owls"
    assert not owls.players.exists()
    assert SignalBook.objects.get().pk != book.pk


@pytest.mark.parametrize("leaves", ["the team", "the club"])
def test_a_leaver_gives_up_their_seat_in_matches_to_come_but_not_past_ones(owner, players, leaves):
    ada, bram, cleo, _ = players
    owls, foxes = cast.team(owner.club, "Owls", [ada, bram]), cast.team(owner.club, "Foxes")
    season = cast.season(owner.club, "loser")
    played, coming = (cast.fixture(season, owls, foxes) for _ in range(2))
    record_result(played, Score([5, 2]), source=Result.Source.FORM, by=owner)
    table_for(coming, by=owner)
    if leaves == "the club":
        leave(bram)
    save(owner, "Owls", [ada, cleo], owls)
    assert players_on(0, line_up(played)) == [ada, bram]
    assert players_on(0, line_up(coming)) == [ada, cleo]
    assert not Table.objects.exists()


def test_a_season_is_suggested_only_while_the_teams_have_none(club, owner):
    owls, foxes = cast.team(club, "Owls"), cast.team(club, "Foxes")
    client = cast.signed_in(owner)
    assert "start a season" in client.get(url("teams", owner)).text
    cast.fixture(cast.season(club, "loser"), owls, foxes)
    assert "start a season" not in client.get(url("teams", owner)).text
