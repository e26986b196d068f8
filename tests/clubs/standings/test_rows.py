from datetime import timedelta

import time_machine
from django.utils import timezone

from clubs.league.scores import forfeit
from clubs.models import LogLine, Player, Result
from clubs.nights.seating import seat_round
from clubs.results.recording import record_result
from clubs.seasons import deductions, setup
from clubs.standings import comparisons
from clubs.standings.rows import season_standings
from clubs.standings.season_record import SeasonRecord
from tests import leagues
from tests.leagues import beat, rows


def points(season):
    return {name: row.line.score for name, row in rows(season).items()}


def first_of(season, team):
    return leagues.entry(season, team).team.players.first()


def test_unplayed_fixtures_count_for_nothing(club):
    season = leagues.loser_season(club)
    beat(season, "Owls", "Foxes")
    assert [(name, row.line.played, row.place.label) for name, row in rows(season).items()] == [
        ("Owls", 1, "1"),
        ("Foxes", 1, "2"),
        ("Hares", 0, "3="),
        ("Wrens", 0, "3="),
    ]


def test_a_tie_break_is_named_with_both_values(club):
    season = leagues.loser_season(club)
    beat(season, "Owls", "Foxes", 1)
    beat(season, "Hares", "Wrens", 3)
    assert season_standings(season)[0].tie_breaks == [
        "Owls above Hares on letter difference in all matches: 4 to 2.",
        "Wrens above Foxes on letter difference in all matches: −2 to −4.",
    ]


def test_form_and_movement_follow_the_nights(club):
    season = leagues.loser_season(club, 2, meetings=2)
    first, second = season.matches.all()
    beat(season, "Owls", "Foxes", 4, pk=first.pk)
    assert [row.movement for row in rows(season).values()] == [0, 0]
    beat(season, "Foxes", "Owls", 0, pk=second.pk)
    table = rows(season)
    assert (table["Foxes"].movement, table["Owls"].movement) == (1, -1)
    assert [mark.text for mark in table["Foxes"].line.form] == ["L", "W"]


def test_a_match_played_early_counts_from_the_day_it_was_played(club):
    season = leagues.loser_season(club)
    leagues.score(season.matches.last(), [0, 5])
    assert [one.day for one in SeasonRecord(season).played] == [club.today]


def test_a_provisional_result_counts_and_is_marked_for_three_days(club):
    season = leagues.loser_season(club)
    beat(season, "Owls", "Foxes", by=first_of(season, "Owls"))
    assert (points(season)["Owls"], rows(season)["Owls"].is_provisional) == (2, True)
    with time_machine.travel(timezone.now() + timedelta(days=3, minutes=1)):
        assert (points(season)["Owls"], rows(season)["Owls"].is_provisional) == (2, False)


def test_a_disputed_result_is_marked_and_waits(club):
    season = leagues.loser_season(club)
    beat(season, "Owls", "Foxes", by=first_of(season, "Owls"))
    beat(season, "Foxes", "Owls", by=first_of(season, "Foxes"))
    assert {name for name, row in rows(season).items() if row.is_disputed} == {"Owls", "Foxes"}
    assert set(points(season).values()) == {0}


def test_a_deduction_applies_once_and_can_be_cancelled(club, owner):
    season = leagues.loser_season(club)
    leagues.play_out(season)
    deduction = deductions.deduct(leagues.entry(season, "Owls"), 2, "Late", by=owner)
    assert points(season)["Owls"] == 4
    beat(season, "Wrens", "Owls")
    assert points(season)["Owls"] == 3
    deductions.cancel_deduction(deduction, by=owner)
    deductions.cancel_deduction(deduction, by=owner)
    assert points(season)["Owls"] == 5
    assert [str(line) for line in LogLine.objects.exclude(entry=None)] == [
        "Olive Owner gave 2 points back to Owls",
        "Olive Owner deducted 2 points from Owls",
    ]


def test_new_scoring_reworks_the_whole_season(club):
    season = leagues.loser_season(club)
    leagues.play_out(season)
    setup.change_scoring(season, {"win": 3, "loss": 0})
    assert points(season) == {"Owls": 9, "Foxes": 6, "Hares": 3, "Wrens": 0}


def test_a_guest_can_be_beaten_and_is_ranked_once_a_member(club):
    players = leagues.people(club, 5)
    Player.objects.filter(pk=players[0].pk).update(role="guest")
    season = leagues.loo_season(club)
    leagues.play_tables(seat_round(season.nights.first(), players))
    assert points(season) == {"Player 02": 75, "Player 03": 50, "Player 04": 25, "Player 05": 0}
    Player.objects.filter(pk=players[0].pk).update(role="member")
    assert points(season)["Player 01"] == 100


def test_stakes_are_reckoned_by_the_rules_of_each_match(club):
    players = leagues.people(club, 5)
    season = leagues.loo_season(club, scoring={"method": "stakes"})
    leagues.play_tables(seat_round(season.nights.first(), players))
    setup.change_rules(season, {"stake": 2}, {})
    leagues.play_tables(seat_round(season.nights.last(), players))
    assert points(season)["Player 01"] == 4 + 2


def test_the_cross_table_reads_from_each_teams_side(club):
    season = leagues.loser_season(club, 3)
    beat(season, "Owls", "Foxes", 2)
    match = leagues.meeting(season, "Owls", "Hares")
    absent = match.sides.index(leagues.entry(season, "Hares"))
    record_result(match, forfeit(absent), source="form", by=None)
    grid = comparisons.cross_table(SeasonRecord(season), season.divisions.get())
    assert grid.headings == ["Owls", "Foxes", "Hares"]
    assert [
        [cell and f"{cell[0].text} {cell[0].detail}" for cell in cells] for _, cells in grid.rows
    ] == [
        [None, "Won LO", "Won forfeit"],
        ["Lost LO", None, []],
        ["Lost forfeit", [], None],
    ]


def test_the_loo_cross_table_shows_which_placings_count(club):
    players = leagues.people(club, 5)
    season = leagues.loo_season(club, nights=3)
    for night, chips in zip(season.nights.all(), (4, -4, 0), strict=True):
        match = seat_round(night, players).matches.get()
        seats = [one.player for one in match.appearances.all()]
        leagues.score(match, [{players[0]: chips, players[1]: -chips}.get(p, 0) for p in seats])
    grid = comparisons.cross_table(SeasonRecord(season), season.divisions.get())
    cells = dict(grid.rows)[leagues.entry(season, "Player 01")]
    assert [(mark.text, mark.counts) for (mark,) in cells] == [
        ("100", True),
        ("0", False),
        ("50", True),
    ]
    assert points(season)["Player 01"] == 150


def test_the_race_shows_the_leaders_and_the_reader(club):
    players = leagues.people(club, 10)
    season = leagues.loo_season(club, table_size=10)
    for night in season.nights.all():
        leagues.play_tables(seat_round(night, players))
    last = leagues.entry(season, "Player 10")
    chart = comparisons.race(SeasonRecord(season), last.division, {last.pk})
    assert [int(trace.series.name[-2:]) for trace in chart.traces] == [1, 2, 3, 4, 5, 6, 7, 10]
    assert chart.traces[0].series.values == [0, 100, 200, 200]


def test_a_row_says_why_a_result_is_left_out(club):
    season = leagues.loser_season(club)
    beat(season, "Owls", "Foxes")
    for status, words in (("abandoned", "Abandoned"), ("unaccepted", "Not yet accepted")):
        Result.objects.update(status=status)
        owls = rows(season)["Owls"]
        assert (owls.held_up, owls.is_disputed, owls.line.played) == (words, True, 0)
