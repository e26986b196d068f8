import pytest

from clubs.nights.seating import seat_round
from clubs.refusal import Refused
from clubs.results.recording import strike_out_result
from clubs.seasons import entries, playoffs, reversals
from clubs.standings.brackets import bracket_of
from clubs.standings.season_record import SeasonRecord, league_rounds
from tests import leagues
from tests.leagues import FIRST, WEEK

FINALS = FIRST + 10 * WEEK


def drawn(club, places, teams=4, **options):
    season = leagues.loser_season(club, teams, playoff_places=places)
    leagues.play_out(season)
    playoffs.draw_playoffs(season, FINALS, {}, **options)
    return season


def ties(season):
    return [str(match) for match in season.matches.filter(is_playoff=True)]


def beat(season, winner, loser):
    return leagues.beat(season, winner, loser, is_playoff=True).match


def final(season):
    return bracket_of(season.divisions.get())[-1][0]


@pytest.fixture
def reversed_late(club):
    """The Owls won the final, and then their semi-final was given to the Wrens."""
    season = drawn(club, 4)
    beat(season, "Owls", "Wrens")
    beat(season, "Foxes", "Hares")
    beat(season, "Owls", "Foxes")
    beat(season, "Wrens", "Owls")
    return season


def test_with_three_the_top_seed_has_a_bye_and_one_semi_final_opens_the_final(club):
    season = drawn(club, 3)
    assert ties(season) == ["Foxes v Hares", "Owls v To be decided"]
    beat(season, "Hares", "Foxes")
    assert ties(season) == ["Foxes v Hares", "Owls v Hares"]
    assert final(season).match.starts_at == FINALS + WEEK


def test_playoffs_never_count_in_the_standings(club):
    season = drawn(club, 2)
    beat(season, "Foxes", "Owls")
    assert [row.line.score for row in leagues.rows(season).values()] == [6, 5, 4, 3]


def test_an_unplayed_final_gets_the_new_team(club):
    season = drawn(club, 4, in_one_night=True)
    beat(season, "Owls", "Wrens")
    semi_final = beat(season, "Foxes", "Hares")
    beat(season, "Wrens", "Owls")
    assert (ties(season)[-1], final(season).match.starts_at) == ("Foxes v Wrens", FINALS)
    strike_out_result(semi_final, by=None)
    assert ties(season)[-1] == "Wrens v To be decided"


def test_a_played_final_waits_for_a_decision(reversed_late):
    slot = final(reversed_late)
    assert (str(slot.match), slot.needs_decision, slot.winner) == ("Owls v Foxes", True, None)


def test_a_played_final_can_be_played_again(reversed_late, owner):
    reversals.replay(final(reversed_late).match, by=owner)
    match = final(reversed_late).match
    assert (str(match), match.has_started()) == ("Foxes v Wrens", False)
    assert not match.appearances.exists()


def test_a_played_final_can_be_let_stand(reversed_late, owner):
    reversals.let_stand(final(reversed_late).match, by=owner)
    slot = final(reversed_late)
    assert (slot.needs_decision, str(slot.winner)) == (False, "Owls")
    with pytest.raises(Refused, match="nothing to decide"):
        reversals.replay(slot.match, by=owner)


def test_a_tie_for_a_place_must_be_decided_first(club):
    season = leagues.loser_season(club, 3, playoff_places=2)
    for winner, loser in (("Owls", "Foxes"), ("Foxes", "Hares"), ("Hares", "Owls")):
        leagues.beat(season, winner, loser)
    with pytest.raises(Refused, match="Foxes, Hares and Owls are level for the last place"):
        playoffs.draw_playoffs(season, FINALS, {})
    (tie,) = playoffs.ties_to_decide(SeasonRecord(season))
    playoffs.draw_playoffs(season, FINALS, {tie.key: tie.entries[::-1]})
    assert (ties(season), list(leagues.rows(season))) == (
        ["Owls v Hares"],
        ["Owls", "Hares", "Foxes"],
    )


def test_the_draw_is_made_once_and_cancelled_only_before_play(club, owner):
    season = drawn(club, 4)
    with pytest.raises(Refused, match="made already"):
        playoffs.draw_playoffs(season, FINALS, {})
    with pytest.raises(Refused, match="entries are fixed"):
        entries.withdraw(leagues.entry(season, "Owls"), annul=True, by=owner)
    playoffs.cancel_draw(season)
    assert (ties(season), season.nights.count()) == ([], 3)
    playoffs.draw_playoffs(season, FINALS, {})
    beat(season, "Owls", "Wrens")
    with pytest.raises(Refused, match="Play has begun"):
        playoffs.cancel_draw(season)


def test_a_team_that_withdrew_gives_up_its_place(club, owner):
    season = leagues.loser_season(club, playoff_places=2)
    leagues.play_out(season)
    entries.withdraw(leagues.entry(season, "Owls"), annul=False, by=owner)
    playoffs.draw_playoffs(season, FINALS, {})
    assert ties(season) == ["Foxes v Hares"]


def test_a_final_table_seats_the_leaders_and_adds_no_round(club):
    players = leagues.people(club, 8)
    season = leagues.loo_season(club, nights=1, playoff_places=5)
    leagues.play_tables(seat_round(season.nights.get(), players))
    playoffs.draw_playoffs(season, FIRST, {})
    table = season.matches.get(is_playoff=True)
    assert [one.player for one in table.appearances.all()] == players[:5]
    assert league_rounds(season) == 1
