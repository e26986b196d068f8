"""What is exported can be imported, into the same club or another, and ranks alike."""

import io
import zipfile
from datetime import timedelta

import pytest

from clubs.files.writing import to_csv, to_xlsx
from clubs.league.scores import Score, forfeit
from clubs.members import players as members
from clubs.models import Club, Match, Player, Result
from clubs.nights import calendar
from clubs.results.recording import record_result
from clubs.seasons.deductions import deduct
from clubs.sheets import exports
from tests import cast
from tests.clubs.files.sheets import standings
from tests.clubs.sheets.imports.bringing import bring_members, bring_results, start_from


def week(number):
    return cast.FIRST_NIGHT + timedelta(weeks=number)


def play(match, score, **changes):
    Match.objects.filter(pk=match.pk).update(**changes)
    return record_result(match, score, source=Result.Source.FORM, by=None)


def loser_season(club):
    season = cast.season(club, "loser")
    sams = [cast.player(club, "Sam; Pipit"), cast.player(club, "Sam; Pipit")]
    owls = cast.team(club, "=Owls", sams)
    foxes, hares, moles, newts = (cast.team(club, n) for n in ("Foxes", "Hares", "Moles", "Newts"))
    play(cast.fixture(season, owls, foxes), Score([2, 5]))
    play(cast.fixture(season, foxes, hares, week(1)), forfeit(1))
    play(cast.fixture(season, hares, owls, week(12)), forfeit(0, 1))
    play(cast.fixture(season, foxes, owls, week(14)), Score([0, 5]), is_playoff=True)
    play(cast.fixture(season, moles, owls, week(2)), Score([0, 5]))
    season.entries.filter(team=moles).update(is_annulled=True)
    cast.fixture(season, newts, owls, week(3))
    deduct(cast.entry(season, team=foxes), 2, "Late, twice", by=None)
    lower = season.divisions.create(name="Second division", level=1)
    for order, name in enumerate(["Wrens", "Voles"]):
        season.entries.create(division=lower, team=cast.team(club, name), tie_order=order)
    return season


def loo_season(club):
    season = cast.season(club, "loo")
    players = [cast.player(club, name) for name in ("Sam", "Sam", "Łukasz", "Bea", "-Cal", "Dee")]
    guest = cast.player(club, "Gus", role=Player.Role.GUEST)
    play(cast.loo_table(season, players[:5]), Score([-4, 9, 2, -1, -6]))
    table = cast.loo_table(season, [guest, *players[:5]], week(1))
    play(table, Score([20, 5, -5, -10, -10, 0]), rules={"stake": 5})
    play(cast.loo_table(season, players[:5], week(2)), Score([1, 2, 3, 4, -10]))
    cast.loo_table(season, players[:5], week(3))
    calendar.add_night(season, week(4))
    deduct(cast.entry(season, player=players[1]), 10, "", by=None)
    cast.entry(season, player=players[5])
    season.entries.filter(player=players[2]).update(is_annulled=True)
    members.leave(players[3])
    return season


@pytest.fixture(params=[loser_season, loo_season])
def season(request, club):
    return request.param(club)


@pytest.fixture
def elsewhere(db):
    return Club.objects.create(name="Elsewhere", slug="elsewhere")


@pytest.mark.parametrize("write", [to_csv, to_xlsx])
def test_a_season_moves_to_another_club_and_ranks_alike(season, elsewhere, write):
    game, club, file = season.league.game_key, season.league.club, write(exports.results(season))
    bring_members(elsewhere, write(exports.members(club)))
    copy = start_from(elsewhere, game, file)
    table = exports.standings(season)
    assert exports.standings(copy) == table
    assert exports.members(elsewhere) == exports.members(club)
    assert [list(row.values()) for row in standings(game, file)] == table.rows


@pytest.mark.parametrize("write", [to_csv, to_xlsx])
def test_teams_move_with_their_members(club, elsewhere, write):
    sams = [cast.player(club, "Sam"), cast.player(club, "Sam")]
    cast.team(club, 'Owls; "the wise"', sams)
    cast.team(club, "=Larks", [sams[1], cast.player(club, "Bea")])
    bring_members(elsewhere, write(exports.members(club)))
    assert exports.members(elsewhere) == exports.members(club)
    assert {team.name: team.players.count() for team in elsewhere.teams.all()} == {
        'Owls; "the wise"': 2,
        "=Larks": 2,
    }


def test_importing_an_export_where_it_came_from_changes_nothing(season):
    club = season.league.club
    assert not bring_members(club, to_csv(exports.members(club))).changes_anything
    for table in (exports.results(season), exports.fixtures(season)):
        assert not bring_results(season, to_csv(table)).changes_anything


def test_fixtures_come_back_as_matches_to_play(season, elsewhere):
    copy = start_from(elsewhere, season.league.game_key, to_csv(exports.fixtures(season)))
    kept = season.matches.exclude(home__is_annulled=True)
    assert [(str(m), m.starts_at) for m in copy.matches.all()] == [
        (str(m), m.starts_at) for m in kept
    ]
    assert not Result.objects.filter(match__season=copy).exists()


def test_a_disputed_result_is_noted_but_does_not_count(club):
    season = cast.season(club, "loser")
    match = cast.fixture(season, cast.team(club, "Owls"), cast.team(club, "Foxes"))
    play(match, Score([2, 5]))
    play(match, Score([5, 2]))
    [row] = exports.results(season).rows
    assert row[-3:] == [None, None, "Disputed: Owls beat Foxes, LO to LOSER"]


def test_everything_comes_out_in_one_archive(club):
    season = loser_season(club)
    with zipfile.ZipFile(io.BytesIO(exports.everything(club))) as archive:
        assert len(archive.namelist()) == 4
        assert b"Foxes 1,,member,,Foxes\r\n" in archive.read("members.csv")
        assert archive.read("01-loser-league-winter/results.csv") == to_csv(exports.results(season))
