"""An organiser's pages for a season: its terms, its entries and its finish."""

import pytest

from clubs.models import Deduction, Season
from clubs.seasons.closing import close_season
from clubs.seasons.playoffs import draw_playoffs
from tests import cast, leagues
from tests.leagues import FIRST, WEEK, address, beat, submit


@pytest.fixture
def organiser(owner):
    return cast.signed_in(owner)


def test_scoring_is_changed_or_refused_with_the_reason(club, organiser):
    season = leagues.loser_season(club)
    page = address("season_scoring", season)
    assert "A win must be worth more than a loss" in submit(organiser, page, win=1).text
    assert "is listed twice" in submit(organiser, page, tie_break_4="letter_difference").text
    saved = submit(organiser, page, win=3, tie_break_1="wins", tie_break_2="")
    assert "A win is worth 3 points" in saved.text
    assert "by matches won, then by letter difference in all matches;" in saved.text


def test_loo_can_be_ranked_by_stakes_under_other_house_rules(club, organiser):
    season = leagues.loo_season(club)
    submit(organiser, address("season_scoring", season), method="stakes")
    page = submit(organiser, address("season_rules", season), stake=5).text
    assert "ranked by their net stakes" in page
    assert "A stake is 5 chips" in page


def test_a_season_is_renamed_but_keeps_its_game(club, organiser):
    season = leagues.loser_season(club)
    answers = {"name": "Spring", "league_name": "Cup", "playoff_places": 4, "game_key": "loo"}
    submit(organiser, address("season_details", season), **answers)
    season = Season.objects.get()
    assert (str(season), season.playoff_places, season.league.game_key) == (
        "Cup, Spring",
        4,
        "loser",
    )


def test_a_withdrawal_is_previewed_and_needs_a_choice(club, organiser):
    season = leagues.loser_season(club)
    beat(season, "Owls", "Foxes")
    owls = leagues.entry(season, "Owls")
    unchosen = submit(organiser, address("withdraw", owls)).text
    assert "If annulled" in unchosen
    assert "This field is required" in unchosen
    submit(organiser, address("withdraw", owls), results="forfeit")
    assert leagues.rows(season)["Owls"].line.played == 3
    submit(organiser, address("reinstate", owls))
    assert leagues.rows(season)["Owls"].line.played == 1


def test_a_late_entry_is_previewed_before_anything_is_saved(club, organiser):
    season = leagues.loser_season(club)
    assert "Every team is in already" in organiser.get(address("late_entry", season)).text
    newts, division = cast.team(club, "Newts"), season.divisions.get()
    preview = f"{address('late_entry', season)}?team={newts.pk}&division={division.pk}"
    assert "Against Owls" in organiser.get(preview).text
    assert season.matches.count() == 6
    submit(organiser, preview)
    assert season.matches.count() == 10


def test_entries_are_moved_between_divisions(club, organiser):
    season = leagues.loser_season(club, 6, divisions=2)
    owls, lower = leagues.entry(season, "Owls"), season.divisions.last()
    submit(organiser, address("divisions", season), **{f"entry_{owls.pk}": lower.pk})
    assert "Owls" in leagues.rows(season, level=1)


def test_points_are_deducted_and_given_back(club, organiser):
    season = leagues.loser_season(club)
    owls = leagues.entry(season, "Owls")
    page = submit(organiser, address("deduct", season), entry=owls.pk, points=2, reason="Late")
    assert "2 points from Owls: Late" in page.text
    submit(organiser, f"/clubs/lantern/deductions/{Deduction.objects.get().pk}/cancel/")
    assert leagues.rows(season)["Owls"].line.score == 0


def test_the_bracket_asks_for_a_decision_on_a_played_final(club, organiser):
    season = leagues.loser_season(club, playoff_places=3)
    leagues.play_out(season)
    submit(organiser, address("playoffs_draw", season))
    for winner, loser in (("Hares", "Foxes"), ("Hares", "Owls"), ("Foxes", "Hares")):
        beat(season, winner, loser, is_playoff=True)
    assert "Decide what to do" in organiser.get(address("playoffs", season)).text
    page = submit(organiser, address("playoff_decide", season.matches.last()), decision="replay")
    assert "Decide what to do" not in page.text
    assert str(season.matches.last()) == "Owls v Foxes"


def test_a_draw_is_cancelled_and_an_unplayed_season_deleted(club, organiser):
    season = leagues.loser_season(club, 2, playoff_places=2)
    beat(season, "Owls", "Foxes")
    draw_playoffs(season, FIRST + WEEK, {})
    assert "Make the draw" in submit(organiser, address("playoffs_cancel", season)).text
    assert "Close it instead" in submit(organiser, address("season_delete", season)).text
    submit(organiser, address("season_delete", leagues.loo_season(club)))
    assert Season.objects.get() == season


def test_closing_wants_an_order_for_a_three_way_tie(club, organiser):
    season = leagues.loser_season(club, 3)
    for winner, loser in (("Owls", "Foxes"), ("Foxes", "Hares"), ("Hares", "Owls")):
        beat(season, winner, loser)
    page = address("season_close", season)
    first, second = organiser.get(page).context["form"].fields
    owls, hares = leagues.entry(season, "Owls").pk, leagues.entry(season, "Hares").pk
    assert "a different one for each" in submit(organiser, page, **{first: owls, second: owls}).text
    submit(organiser, page, **{first: owls, second: hares})
    roll = organiser.get("/clubs/lantern/honours/").text
    assert "Champion</span> <strong>Owls" in roll
    assert "Runner-up</span> <strong>Hares" in roll
    submit(organiser, address("season_reopen", season))
    assert "No champions yet" in organiser.get("/clubs/lantern/honours/").text


def test_closing_with_unplayed_matches_must_be_meant(club, organiser):
    season = leagues.loser_season(club)
    beat(season, "Owls", "Foxes")
    assert "Not played" in submit(organiser, address("season_close", season)).text
    assert Season.objects.get().closed_at is None
    submit(organiser, address("season_close", season), anyway="on")
    assert Season.objects.get().closed_at


def test_the_next_season_keeps_the_terms_and_takes_the_organisers_changes(club, organiser):
    terms = {"scoring": {"win": 3}, "rules": {"foul": "card"}, "promotion_places": 1}
    season = leagues.loser_season(club, 8, divisions=2, **terms)
    leagues.play_out(season)
    close_season(season, {})
    newts, voles = cast.team(club, "Newts"), leagues.entry(season, "Voles").team
    changes = {f"entrant_{newts.pk}": 1, f"entrant_{voles.pk}": ""}
    submit(organiser, address("season_next", season), **changes)
    following = Season.objects.first()
    assert {term: getattr(following, term) for term in terms} == terms
    assert set(leagues.rows(following)) == {"Owls", "Foxes", "Hares", "Moles"}
    assert set(leagues.rows(following, level=1)) == {"Wrens", "Toads", "Stoats", "Newts"}
    assert following.nights.first().starts_at == FIRST + 3 * WEEK
