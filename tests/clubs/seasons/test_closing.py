import pytest

from clubs.nights.seating import seat_round
from clubs.refusal import Refused
from clubs.seasons import closing, deductions, next_season, playoffs
from clubs.standings.season_record import SeasonRecord
from tests import leagues
from tests.leagues import FIRST, WEEK, beat


def honours(season):
    return {str(entry): entry.honour for entry in season.entries.exclude(honour="")}


def ties(season):
    return closing.ties_to_decide(SeasonRecord(season))


@pytest.fixture
def level(club):
    """The Owls and the Hares have each won once, by the same score."""
    season = leagues.loser_season(club)
    beat(season, "Owls", "Foxes")
    beat(season, "Hares", "Wrens")
    return season


def test_closing_lists_what_is_unplayed_or_disputed(level):
    for team, other in (("Owls", "Hares"), ("Hares", "Owls")):
        beat(level, team, other, by=leagues.entry(level, team).team.players.first())
    ends = closing.loose_ends(level)
    assert (len(ends.unplayed), ends.unsettled) == (3, [leagues.meeting(level, "Owls", "Hares")])


def test_only_a_tie_that_matters_is_asked_about(level):
    assert [str(tie) for tie in ties(level)] == ["Hares and Owls are level for the title."]
    with pytest.raises(Refused, match="Decide between them"):
        closing.close_season(level, {})


def test_a_ruling_decides_the_title(level):
    (tie,) = ties(level)
    closing.close_season(level, {tie.key: tie.entries[::-1]})
    assert honours(level) == {"Owls": "champion", "Hares": "runner_up"}
    assert leagues.rows(level)["Owls"].place.from_below.key == "decision"
    closing.reopen_season(level)
    assert (honours(level), ties(level)) == ({}, [tie])


def test_a_title_can_be_shared(level):
    closing.close_season(level, {ties(level)[0].key: []})
    assert honours(level) == {"Owls": "champion", "Hares": "champion"}


def test_the_roll_of_honour_outlasts_a_correction(club, owner):
    season = leagues.loser_season(club)
    leagues.play_out(season)
    closing.close_season(season, {})
    beat(season, "Foxes", "Owls")
    assert next(iter(leagues.rows(season))) == "Foxes"
    assert honours(season) == {"Owls": "champion", "Foxes": "runner_up"}
    with pytest.raises(Refused, match="is closed"):
        deductions.deduct(leagues.entry(season, "Owls"), 1, "Late", by=owner)


def test_a_season_that_was_never_played_has_no_champion(club):
    season = leagues.loser_season(club)
    closing.close_season(season, {})
    assert honours(season) == {}


def test_the_final_decides_the_title_and_must_be_beyond_doubt(club):
    season = leagues.loser_season(club, playoff_places=3)
    leagues.play_out(season)
    playoffs.draw_playoffs(season, FIRST + 5 * WEEK, {})
    for winner, loser in (("Hares", "Foxes"), ("Hares", "Owls"), ("Foxes", "Hares")):
        beat(season, winner, loser, is_playoff=True)
    with pytest.raises(Refused, match="needs your decision"):
        closing.close_season(season, {})
    beat(season, "Hares", "Foxes", is_playoff=True)
    closing.close_season(season, {})
    assert honours(season) == {"Hares": "champion", "Owls": "runner_up"}


def test_a_tie_at_the_final_table_is_put_to_the_organiser(club):
    season = leagues.loo_season(club, nights=1, playoff_places=5)
    leagues.play_tables(seat_round(season.nights.get(), leagues.people(club, 6)))
    playoffs.draw_playoffs(season, FIRST + WEEK, {})
    leagues.score(season.matches.get(is_playoff=True), [-2, -2, -2, 3, 3])
    (tie,) = ties(season)
    closing.close_season(season, {tie.key: tie.entries[::-1]})
    assert honours(season) == {"Player 05": "champion", "Player 04": "runner_up"}


def test_a_tie_for_relegation_matters(club):
    season = leagues.loser_season(club, 8, divisions=2, promotion_places=1)
    beat(season, "Owls", "Foxes")
    assert [str(tie) for tie in ties(season)] == ["Hares and Wrens are level for relegation."]


def test_the_next_season_proposes_promotion_and_relegation(club):
    season = leagues.loser_season(club, 8, divisions=2, promotion_places=1)
    leagues.play_out(season)
    proposed = {str(team): one for team, one in next_season.proposed_divisions(season).items()}
    top = [name for name, one in proposed.items() if one.level == 0]
    assert top == ["Owls", "Foxes", "Hares", "Moles"]
    assert proposed["Wrens"].reason == "Finished 4th in the first division, and goes down."


@pytest.mark.parametrize(
    ("name", "following"),
    [("Season 9", "Season 10"), ("2026–27", "2027–28"), ("Winter", "Season 2")],
)
def test_the_next_season_is_named_after_this_one(club, name, following):
    season = leagues.loo_season(club)
    season.name = name
    assert next_season.successor(season).name == following
