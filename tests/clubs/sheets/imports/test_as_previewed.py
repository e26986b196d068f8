"""An import does what its preview says, whatever has happened since the sheet was made."""

import pytest

from clubs.files.doubts import YES, Asked
from clubs.files.writing import to_csv
from clubs.members.erasing import erase
from clubs.members.merging import merge
from clubs.models import Club, Result
from clubs.seasons.forms.closing import NextSeasonForm
from clubs.sheets import exports
from clubs.sheets.imports.members import plan_members
from clubs.sheets.imports.planning import CLOSING, ResultsPlan
from clubs.sheets.imports.results import import_results, season_named
from tests import cast, leagues
from tests.clubs.files.sheets import LOO, LOSER, results
from tests.clubs.sheets.imports.bringing import (
    bring_members,
    bring_results,
    member_list,
    start_from,
)


def test_spring_and_autumn_are_two_seasons(club):
    autumn = LOSER.replace("-03-", "-10-")
    seasons = [start_from(club, "loser", file) for file in (LOSER, autumn, autumn)]
    assert [season.name for season in seasons] == ["2026", *["2026, from October"] * 2]
    assert [season.matches.count() for season in seasons] == [5, 5, 5]


def test_a_new_season_uses_up_no_fixture_of_one_named_after_its_year(club):
    running = leagues.loser_season(club)
    running.name = "2026"
    running.save()
    assert start_from(club, "loser", LOSER) != running
    assert not running.matches.started().exists()


@pytest.mark.parametrize("renamed", [["Owls"], ["Owls", "Hares", "Moles", "Café Foxes"]])
def test_renamed_teams_are_known_by_their_results(club, renamed):
    season = start_from(club, "loser", LOSER)
    for number, name in enumerate(renamed):
        club.teams.filter(name=name).update(name=f"Team {number}")
    assert bring_results(season, LOSER).counts == {"matched": 5}
    assert start_from(club, "loser", LOSER) == season
    assert (club.teams.count(), Result.objects.count()) == (4, 5)


def test_other_teams_with_a_like_score_are_not_taken_for_renamed_ones(club):
    season = start_from(club, "loser", LOSER)
    other = "date,home,away,score\n2026-03-05,Larks,Wrens,2-5"
    assert bring_results(season, other).counts == {"added": 1}


def test_nobody_merged_or_erased_comes_back(club):
    season = start_from(club, "loo", LOO)
    merge(cast.player(club, "Abraham Rook"), club.players.get(name="Abe Finch"))
    erase(club.players.get(name="Zoë Wren"))
    outcome = bring_results(season, LOO)
    assert (outcome.counts, outcome.besides, club.players.count()) == ({"matched": 2}, [], 5)


def test_any_unknown_name_can_be_matched(club):
    season, bea = cast.season(club, "loo"), cast.player(club, "Bea Smew")
    questions = ResultsPlan(season, results("loo", LOO), {}).preview.questions
    [question] = [one for one in questions if "Zoë" in one.text]
    assert question.asked is Asked.ASIDE
    bring_results(season, LOO, {question.key: str(bea.pk)})
    assert (bea.appearances.count(), club.players.count()) == (2, 5)


def test_a_known_address_under_a_new_surname_is_offered_as_the_same_person(club):
    cast.player(club, "Ida Crake", email="home@example.org")
    file = "name,email\nKit Smew,home@example.org\nIda Smew,home@example.org"
    assert len(plan_members(club, member_list(file), {}).preview.doubtful) == 3
    assert bring_members(club, file).counts == {"added": 1, "matched": 1}
    assert [player.name for player in club.players.all()] == ["Ida Smew", "Kit Smew"]


def test_a_name_that_came_in_as_it_was_written_is_matched(club):
    cast.player(club, "Crake, Ida")
    assert bring_members(club, "name\nCrake, Ida").counts == {"matched": 1}


def test_teams_without_players_are_pointed_out_and_a_list_fills_them(club):
    season = cast.season(club, "loser")
    assert "No players are named for" in bring_results(season, LOSER).cautions[0]
    outcome = bring_members(club, "name,team\nAbe,Owls; Hares\nBea,Owls\nCal,Hares")
    assert outcome.besides == ["Teams that gain their players: Owls."]
    assert outcome.cautions == [f"Hares still have no players: Abe plays for Owls in {season}."]
    fields = NextSeasonForm(season).fields.values()
    warned = {field.label for field in fields if "has no players" in field.help_text}
    assert warned == {"Hares", "Moles", "Café Foxes"}


@pytest.mark.parametrize(
    ("answers", "badge"), [({CLOSING: YES}, "won by Owls"), ({}, "Not closed")]
)
def test_an_older_year_is_listed_under_the_running_season(club, owner, answers, badge):
    running = leagues.loser_season(club)
    sheet = results("loser", LOSER.replace("2026", "2019"))
    import_results(season_named(club, "loser", "", "", sheet), sheet, answers, by=None)
    page = cast.signed_in(owner).get(f"/clubs/{club.slug}/leagues/")
    assert [one.name for one in page.context["leagues"][0].seasons.all()] == [running.name, "2019"]
    assert (page.text.count("Under way"), page.text.count(badge)) == (1, 1)


def test_someone_erased_is_no_member_of_the_club_that_imports_their_results(club):
    season = start_from(club, "loo", LOO)
    erase(club.players.get(name="Zoë Wren"))
    other = Club.objects.create(name="Other", slug="other")
    start_from(other, "loo", to_csv(exports.results(season)))
    assert (other.players.count(), other.players.current().count()) == (5, 4)
