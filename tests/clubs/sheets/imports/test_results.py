from datetime import date

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from clubs.files.sheet import SheetError
from clubs.models import Appearance, Ladder, League, LogLine, Match, Player, Result, Team
from clubs.refusal import Refused
from clubs.results import batches
from clubs.sheets import exports
from clubs.sheets.imports import planning
from clubs.sheets.imports.planning import ResultsPlan
from tests import cast, leagues
from tests.clubs.files.sheets import LOO, LOSER, results, standings
from tests.clubs.sheets.imports.bringing import bring_results, start_from

HEADER = "date,home,away,home letters,away letters"


@pytest.fixture
def fixture(club):
    return cast.fixture(
        cast.season(club, "loser"), cast.team(club, "Owls"), cast.team(club, "Foxes")
    )


def preview(season, file):
    return ResultsPlan(season, results(season.league.game_key, file), {}).preview


@pytest.mark.parametrize(("game", "file", "matches"), [("loser", LOSER, 5), ("loo", LOO, 2)])
def test_a_sheet_starts_a_season_and_a_second_import_adds_nothing(club, game, file, matches):
    season = start_from(club, game, file)
    assert str(season) == f"{season.league.game.name} League, 2026"
    assert exports.standings(season).rows == [list(r.values()) for r in standings(game, file)]
    assert start_from(club, game, file) == season
    assert not preview(season, file).changes_anything
    assert Result.objects.filter(source="file").count() == LogLine.objects.count() == matches


def test_a_result_fills_its_fixture_whichever_way_round_and_on_whatever_day(fixture):
    file = f"{HEADER}\n2026-02-20,FOXES,owls,1,5"
    bring_results(fixture.season, file)
    match = Match.objects.get()
    assert match.result.summary == "Foxes beat Owls, L to LOSER"
    assert (match.pk, match.starts_at.date()) == (fixture.pk, date(2026, 2, 20))
    assert bring_results(fixture.season, file).counts == {"matched": 1}


def test_a_sheet_never_overwrites_a_result(fixture):
    bring_results(fixture.season, f"{HEADER}\n2026-01-08,Owls,Foxes,1,5")
    [line] = bring_results(fixture.season, f"{HEADER}\n2026-01-08,Owls,Foxes,5,1").lines
    assert line.fate == "skipped"
    assert "Owls beat Foxes, L to LOSER" in line.note
    assert (Result.objects.get().scores, Result.objects.get().status) == ([1, 5], "confirmed")


def test_two_like_matches_on_one_night_are_two(fixture):
    file = f"{HEADER}\n" + "2026-01-08,Owls,Foxes,1,5\n" * 2
    assert bring_results(fixture.season, file).counts == {"added": 2}
    assert bring_results(fixture.season, file).counts == {"matched": 2}


def test_chips_go_to_the_right_seats_of_a_table_that_was_laid(club):
    names = ["Eve Siskin", "Dee Linnet", "Cal Dunnock", "Abe Finch", "Zoë Wren"]
    table = cast.loo_table(cast.season(club, "loo"), [cast.player(club, name) for name in names])
    bring_results(table.season, LOO.replace("2026-03-05", "2026-01-08"))
    assert Result.objects.get(match=table).scores == [0, -1, -5, -6, 12]


def test_nobody_is_seated_twice_in_a_round(club):
    season = start_from(club, "loo", LOO)
    other = LOO.replace("Zoë Wren", "Fay Pipit").replace("Abe Finch", "Gus Smew")
    other = (
        other.replace(",12", ",11").replace(",-6", ",-5").replace(",-3", ",-2").replace(",9", ",8")
    )
    outcome = bring_results(season, other)
    assert outcome.counts == {"skipped": 2}
    assert (club.players.count(), season.entries.count(), outcome.besides) == (5, 5, [])
    assert "Cal Dunnock is at another table" in outcome.lines[0].note


def test_a_near_miss_is_offered_as_the_team_that_the_club_has(fixture):
    file = f"{HEADER}\n2026-01-08,Owles,Foxes,1,5"
    [question] = preview(fixture.season, file).questions
    assert list(question.options.values()) == ["Owls", "New to the club", "Foxes"]
    bring_results(fixture.season, file, {question.key: str(fixture.home.team_id)})
    assert (Team.objects.count(), Result.objects.get().match) == (2, fixture)


def test_which_of_two_namesakes_is_never_guessed(club):
    _, second = cast.player(club, "Abe Finch"), cast.player(club, "Abe Finch")
    season = cast.season(club, "loo")
    with pytest.raises(Refused, match="Who is “Abe Finch”"):
        bring_results(season, LOO)
    [question] = preview(season, LOO).unanswered
    bring_results(season, LOO, {question.key: str(second.pk)})
    assert second.appearances.count() == 2


def test_a_refusal_halfway_saves_nothing(club, monkeypatch):
    checked = []

    def pass_all_but_the_last(*result):
        checked.append(result)
        if len(checked) == 5:
            raise Refused("Not this one.")

    monkeypatch.setattr("clubs.results.recording.check_score", pass_all_but_the_last)
    with pytest.raises(Refused, match="Row 6: Not this one"):
        start_from(club, "loser", LOSER)
    assert [model.objects.count() for model in (League, Team, Match, Result)] == [0, 0, 0, 0]


def test_a_closed_season_takes_nothing(fixture):
    fixture.season.closed_at = timezone.now()
    fixture.season.save()
    with pytest.raises(Refused, match="closed"):
        bring_results(fixture.season, LOSER)


def test_half_a_line_up_is_refused(fixture):
    with pytest.raises(SheetError, match="Row 2: name 2 players for each team"):
        bring_results(fixture.season, f"{HEADER},home players\n2026-01-08,Owls,Foxes,1,5,Al & Bo")
    assert Player.objects.count() == 4


def test_more_matches_than_the_limit_are_refused(fixture, monkeypatch):
    monkeypatch.setattr(planning, "MOST_MATCHES", 4)
    with pytest.raises(SheetError, match="limit of 4 new matches"):
        bring_results(fixture.season, LOSER)


@pytest.mark.parametrize(("game", "file"), [("loser", LOSER), ("loo", LOO)])
def test_a_batch_stores_what_one_result_at_a_time_would(club, monkeypatch, game, file):
    season = start_from(club, game, file)
    for team in club.teams.all():
        team.players.set(leagues.people(club, 2, team.name))
    Result.objects.all().delete()
    LogLine.objects.all().delete()
    Ladder.objects.all().delete()
    Match.objects.update(rules=None)

    def stored():
        with transaction.atomic():
            bring_results(season, file)
            rows = [
                [row | {"id": 0, "at": 0, "entered_at": 0} for row in model.objects.values()]
                for model in (Match, Result, LogLine)
            ]
            seats = set(Appearance.objects.values_list("match", "seat", "player", "is_substitute"))
            stale_from = Ladder.objects.get().stale_from
            transaction.set_rollback(True)
        return rows, seats, stale_from

    together = stored()
    assert together[1]
    monkeypatch.setattr("clubs.sheets.imports.results.can_take", lambda match: False)
    monkeypatch.setattr(batches.Batch, "add_result", None)
    assert stored() == together


def test_more_results_on_a_night_take_no_more_queries(fixture):
    counts = []
    for day, matches in ((1, 1), (2, 2), (3, 30)):
        with CaptureQueriesContext(connection) as made:
            bring_results(
                fixture.season, f"{HEADER}\n" + f"2026-03-0{day},Owls,Foxes,1,5\n" * matches
            )
        counts.append(len(made))
    assert counts[1] == counts[2]
    assert Result.objects.count() == 33
