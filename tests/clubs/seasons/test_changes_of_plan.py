import pytest

from clubs.models import Season
from clubs.nights import calendar, fixtures, seating
from clubs.refusal import Refused
from clubs.seasons import closing, entries, playoffs
from clubs.seasons.next_season import proposed_divisions
from tests import cast
from tests.leagues import (
    FIRST,
    WEEK,
    address,
    beat,
    entry,
    loo_season,
    loser_season,
    meeting,
    people,
    play_out,
    play_tables,
    score,
    submit,
)
from tests.people import url


def with_playoffs(club, places=4, **terms):
    season = loser_season(club, playoff_places=places, **terms)
    play_out(season)
    playoffs.draw_playoffs(season, FIRST + 10 * WEEK, {})
    return season


@pytest.mark.parametrize("annul", [False, True])
def test_a_reinstated_team_gets_the_walkover_from_one_that_is_still_away(club, annul):
    season = loser_season(club)
    beat(season, "Owls", "Foxes")
    entries.withdraw(entry(season, "Hares"), annul=annul, by=None)
    entries.withdraw(entry(season, "Wrens"), annul=False, by=None)
    entries.reinstate(entry(season, "Hares"), by=None)
    assert meeting(season, "Hares", "Wrens").result.summary == "Hares beat Wrens by forfeit"
    assert entries.unplayed(entry(season, "Hares")).count() == 2


@pytest.mark.parametrize(
    ("leaver", "up", "down"),
    [("Hares", ["Moles", "Toads"], ["Wrens"]), ("Voles", ["Moles", "Toads"], ["Hares", "Wrens"])],
)
def test_a_withdrawal_does_not_cut_promotion(club, leaver, up, down):
    season = loser_season(club, 8, divisions=2)
    play_out(season)
    entries.withdraw(entry(season, leaver), annul=False, by=None)
    reasons = {str(team): place.reason for team, place in proposed_divisions(season).items()}
    assert sorted(team for team in reasons if "goes up" in reasons[team]) == up
    assert sorted(team for team in reasons if "goes down" in reasons[team]) == down


def test_a_champion_who_would_go_down_is_pointed_out(club):
    season = with_playoffs(club, teams=8, divisions=2)
    for winner, loser in [("Wrens", "Owls"), ("Foxes", "Hares"), ("Wrens", "Foxes")]:
        beat(season, winner, loser, is_playoff=True)
    closing.close_season(season, {})
    reason = proposed_divisions(season)[entry(season, "Wrens").team].reason
    assert (
        reason == "Won the title. Finished 4th in the first division, and goes down. "
        "A champion, so check this."
    )


def test_a_fresh_draw_keeps_agreed_postponements(club):
    season, agreed = loser_season(club, 5), FIRST + WEEK / 7 * 3
    fixtures.postpone(meeting(season, "Owls", "Foxes"), agreed)
    entries.withdraw(entry(season, "Moles"), annul=True, by=None)
    assert meeting(season, "Owls", "Foxes").starts_at == agreed
    entries.enter_late(season.divisions.get(), cast.team(club, "Newts"))
    assert meeting(season, "Owls", "Foxes").round.night.starts_at == agreed


def test_the_title_never_goes_to_a_team_that_lost_its_semi_final(club):
    season = with_playoffs(club)
    beat(season, "Wrens", "Owls", is_playoff=True)
    beat(season, "Hares", "Foxes", is_playoff=True)
    closing.close_season(season, {})
    assert str(season.entries.get(honour="champion")) == "Hares"
    closing.reopen_season(season)
    for winner, loser in [("Wrens", "Hares"), ("Hares", "Wrens")]:
        beat(season, winner, loser, by=entry(season, winner).team.players.first(), is_playoff=True)
    with pytest.raises(Refused, match="decides the title"):
        closing.close_season(season, {})


def test_a_team_that_shares_a_player_can_still_be_renamed(club, owner):
    season = loser_season(club)
    owls, foxes = (entry(season, name).team for name in ("Owls", "Foxes"))
    foxes.players.add(owls.players.first())
    submit(cast.signed_in(owner), url("team_edit", owner, owls.pk), name="Barn Owls")
    assert entry(season, "Barn Owls")


def test_stages_stay_in_order(club):
    season = with_playoffs(club)
    semi_final, final = season.matches.filter(stage=0).first(), season.matches.get(stage=1)
    for move in (
        lambda: fixtures.postpone(semi_final, final.starts_at + WEEK),
        lambda: calendar.move_night(final.round.night, FIRST + 9 * WEEK),
    ):
        with pytest.raises(Refused, match="Move the later stage first"):
            move()
    assert season.matches.get(pk=semi_final.pk).starts_at == FIRST + 10 * WEEK
    playoffs.cancel_draw(season)
    with pytest.raises(Refused, match="cannot come before the season’s first night"):
        playoffs.draw_playoffs(season, FIRST - WEEK, {})


def test_a_guest_at_the_final_table_cannot_be_champion(club):
    five, guest = people(club, 5), cast.player(club, "Gus", role="guest")
    season = loo_season(club, five, playoff_places=5)
    play_tables(seating.seat_round(season.nights.first(), five))
    playoffs.draw_playoffs(season, FIRST + 10 * WEEK, {})
    final = season.matches.get(is_playoff=True)
    seating.swap(final.round, five[0], guest)
    score(final, [9, -6, 2, -3, -2])
    closing.close_season(season, {})
    assert season.entries.get(honour="champion").player == final.appearances.get(seat=2).player


def test_a_withdrawn_player_is_marked_when_seated(club, owner):
    five = people(club, 5)
    season = loo_season(club, five)
    entries.withdraw(entry(season, "Player 01"), annul=True, by=None)
    night = seating.seat_round(season.nights.first(), five).night
    assert "Player 01 has withdrawn" in cast.signed_in(owner).get(address("night", night)).text


def test_the_screen_keeps_the_final_until_its_turn(club, owner):
    five, client = people(club, 5), cast.signed_in(owner)
    season = loo_season(club, five, nights=2, playoff_places=5)
    first, last = season.nights.all()
    play_tables(seating.seat_round(first, five))
    playoffs.draw_playoffs(season, last.starts_at, {})
    assert client.get(address("night_screen", last)).context["sitting"] is None
    round_ = seating.seat_round(last, five)
    assert client.get(address("night_screen", last)).context["sitting"].round == round_
    play_tables(round_)
    assert client.get(address("night_screen", last)).context["sitting"].is_playoff


def test_each_league_numbers_its_own_seasons(club, owner):
    page, client = f"{url('season_new', owner)}?game=loo", cast.signed_in(owner)
    for league in ("Mondays", "Mondays", "Fridays"):
        submit(client, page, league_name=league)
    assert sorted(map(str, Season.objects.all())) == [
        "Fridays, Season 1",
        "Mondays, Season 1",
        "Mondays, Season 2",
    ]
