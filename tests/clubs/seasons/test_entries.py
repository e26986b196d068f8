from collections import Counter

import pytest
import time_machine

from clubs.nights.seating import seat_round
from clubs.refusal import Refused
from clubs.seasons import entries
from tests import cast, leagues
from tests.leagues import FIRST, WEEK, beat, rows


@pytest.fixture
def season(club):
    """Six teams, of whom the Owls have played two of their five."""
    made = leagues.loser_season(club, 6)
    beat(made, "Owls", "Foxes")
    beat(made, "Hares", "Owls")
    beat(made, "Wrens", "Moles")
    return made


def figures(season):
    return [(name, row.line.played, row.line.score) for name, row in rows(season).items()]


def previewed(entry, choice):
    table = entries.tables_after_withdrawal(entry)[choice]
    return [(str(team), line.played, line.score) for team, line in table]


def assert_sound(season):
    matches = list(season.matches.all())
    teams = season.entries.count()
    assert len({frozenset(one.sides) for one in matches}) == len(matches) == teams * (teams - 1) / 2
    assert set(Counter((one.round, side) for one in matches for side in one.sides).values()) == {1}


def test_annulling_strikes_a_teams_matches_out_for_everyone(season, owner):
    owls = leagues.entry(season, "Owls")
    preview = previewed(owls, "annul")
    entries.withdraw(owls, annul=True, by=owner)
    assert figures(season) == preview
    assert preview == [
        ("Wrens", 1, 2),
        ("Moles", 1, 1),
        ("Foxes", 0, 0),
        ("Hares", 0, 0),
        ("Toads", 0, 0),
    ]
    assert season.matches.involving(owls).count() == 2


def test_keeping_a_teams_matches_forfeits_the_rest(season, owner):
    owls = leagues.entry(season, "Owls")
    preview = previewed(owls, "forfeit")
    entries.withdraw(owls, annul=False, by=owner)
    assert figures(season) == preview
    assert {("Owls", 5, 3), ("Toads", 1, 2), ("Wrens", 2, 4), ("Foxes", 1, 1)} <= set(preview)


@pytest.mark.parametrize("annul", [True, False])
def test_a_withdrawal_can_be_undone(season, owner, annul):
    before, owls = figures(season), leagues.entry(season, "Owls")
    entries.withdraw(owls, annul=annul, by=owner)
    with pytest.raises(Refused, match="withdrew already"):
        entries.withdraw(owls, annul=annul, by=owner)
    entries.reinstate(owls, by=owner)
    assert figures(season) == before
    assert_sound(season)


def test_withdrawing_before_play_shortens_the_season(club, owner):
    season = leagues.loser_season(club, 5)
    entries.withdraw(leagues.entry(season, "Owls"), annul=True, by=owner)
    assert (season.nights.count(), season.matches.count()) == (3, 6)


@pytest.mark.parametrize("teams", [4, 5, 6, 7])
@pytest.mark.parametrize("weeks_in", [1, 20])
def test_a_late_entry_gets_the_previewed_fixtures_and_moves_no_other(club, teams, weeks_in):
    season = leagues.loser_season(club, teams)
    leagues.score(season.matches.first(), [1, 5])
    before = set(season.matches.values_list("pk", "starts_at"))
    division, now = season.divisions.get(), FIRST + weeks_in * WEEK
    with time_machine.travel(now):
        nights, plan = season.nights.count(), entries.plan_late_entry(division)
        late = entries.enter_late(division, cast.team(club, "Newts"))
    added = season.matches.involving(late)
    assert [(m.starts_at, *set(m.sides) - {late}) for m in added] == plan.matches
    assert season.nights.count() == nights + plan.new_nights
    assert min(match.starts_at.date() for match in added) >= now.date()
    assert before <= set(season.matches.values_list("pk", "starts_at"))
    assert_sound(season)


def test_an_entry_before_play_is_drawn_in_afresh(club):
    season = leagues.loser_season(club, 4)
    plan = entries.plan_late_entry(season.divisions.get())
    entries.enter_late(season.divisions.get(), cast.team(club, "Newts"))
    assert (plan.is_fresh_draw, plan.new_nights, season.nights.count()) == (True, 2, 5)
    assert_sound(season)


def test_teams_change_division_only_before_play(club):
    season = leagues.loser_season(club, 6, divisions=2)
    upper, lower = season.divisions.all()
    entries.move_entries(season, {leagues.entry(season, "Owls"): lower})
    assert (upper.matches.count(), lower.matches.count()) == (1, 6)
    with pytest.raises(Refused, match="at least two teams"):
        entries.move_entries(season, {leagues.entry(season, "Foxes"): lower})
    beat(season, "Foxes", "Hares")
    with pytest.raises(Refused, match="Play has begun"):
        entries.move_entries(season, {leagues.entry(season, "Owls"): upper})
    assert leagues.entry(season, "Owls").division == lower


def test_a_loo_player_who_withdraws_still_counts_for_the_others(club, owner):
    season = leagues.loo_season(club)
    leagues.play_tables(seat_round(season.nights.first(), leagues.people(club, 5)))
    before = figures(season)
    entries.withdraw(leagues.entry(season, "Player 05"), annul=True, by=owner)
    assert figures(season) == before[:-1]
