"""A night goes from check-in to podium, whatever its people do."""

from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.db import connection

from clubs.agreeing import offers
from clubs.files.writing import to_csv
from clubs.jobs.running import run_due
from clubs.league.scores import Score
from clubs.models import CheckIn, Club, Job, Match, Result
from clubs.nights.calendar import move_night, next_night
from clubs.nights.programme import evening_of
from clubs.nights.upcoming import Agenda
from clubs.online import bots, lobby
from clubs.refusal import Refused
from clubs.results import recording, scorecards
from clubs.sheets import exports
from clubs.tables.punctuality import kept_seats
from games.host import Ending
from games.live.folding import stored_sitting
from games.models import Table
from games.workers import Crew
from tests import cast, leagues
from tests.clubs.online.evenings import Evening, get_ready, sitters, start, write
from tests.clubs.sheets.imports.bringing import start_from


@pytest.fixture
def drive(club, clock):
    return Evening.of(club, clock)


def sizes(evening):
    return sorted(len(sitters(match)) for match in evening.tables)


def missed():
    return {one.player for one in CheckIn.objects.filter(state="missed")}


@pytest.mark.parametrize(
    ("game", "draw", "tables"), [("loser", "drive", [4, 6]), ("loo", "mixed_tables", [5, 5])]
)
def test_its_job_draws_each_round_when_it_is_due_and_then_stops(club, clock, game, draw, tables):
    evening = Evening.of(club, clock, game, draw)

    def after(seconds):
        clock.shift(seconds)
        run_due(Crew.LOBBIES)
        return evening.now.round and evening.now.round.number

    clock.shift(-25)
    evening.arrive(10)
    assert (after(24), after(1), after(1)) == (None, 1, 1)
    assert (sizes(evening), Table.objects.count()) == (tables, 2)
    evening.finish()
    assert (after(1), after(19), after(1)) == (1, 1, 2)
    evening.finish()
    after(1), after(20)
    assert evening.now.is_over
    assert not Job.objects.filter(crew=Crew.LOBBIES).exists()


@pytest.mark.django_db(transaction=True)
def test_processes_that_look_at_once_draw_one_round(drive):
    drive.arrive(8)

    def look(_):
        try:
            drive.look()
        finally:
            connection.close()

    with ThreadPoolExecutor(4) as processes:
        list(processes.map(look, range(4)))
    assert (Match.objects.count(), Table.objects.count(), drive.now.round.number) == (2, 2, 1)


def test_only_an_online_season_has_a_lobby_and_only_around_its_time(club, clock, drive, member):
    with pytest.raises(Refused):
        Evening.of(club, clock, played="either").check_in([member])
    drive.check_in([member])
    move_night(drive.night, leagues.FIRST + leagues.WEEK)
    with pytest.raises(Refused, match="not open yet"):
        drive.check_in([member])
    clock.shift(leagues.WEEK)
    assert drive.arrive(1) == drive.now.present


def test_latecomers_join_a_table_that_has_not_started_or_else_the_next_round(drive):
    drive.arrive(8)
    drive.look()
    started = drive.tables[0]
    start(started)
    drive.arrive(2)
    drive.look()
    assert sizes(drive) == [4, 6]
    assert drive.tables[0].table == started.table
    assert drive.tables[1].table.size == 6
    (last,) = drive.arrive(1)
    drive.look()
    assert drive.now.unseated == [last]
    assert not drive.now.round.resting.exists()
    drive.finish()
    drive.go_on()
    assert (sizes(drive), drive.now.round.resting.count()) == ([4, 6], 1)


def test_one_who_checks_in_and_wanders_off_is_told_and_then_loses_their_seat(drive):
    drive.arrive(5)
    drive.look()
    (match,) = drive.tables
    wanderer = sitters(match)[3]
    get_ready(match, [0, 1, 2])
    drive.wait(minutes=3)
    assert wanderer.alerts.get().path == match.table.get_absolute_url()
    assert drive.tables == [match]
    drive.wait(minutes=1)
    drive.look()
    assert missed() == {wanderer}
    assert set(sitters(drive.tables[0])) == set(drive.now.present)
    assert (drive.now.round.number, Table.objects.count()) == (1, 1)


def test_time_for_which_the_server_was_down_costs_nobody_a_seat(drive, clock):
    drive.arrive(4)
    drive.look()
    before = drive.tables
    clock.shift(timedelta(minutes=40))
    drive.look()
    drive.wait(minutes=3)
    assert (drive.tables, missed()) == (before, set())


def test_those_whom_a_leaver_strands_rest_or_play_with_bots(drive):
    drive.arrive(8)
    drive.look()
    start(drive.tables[0])
    leaver, *stranded = sitters(drive.tables[1])
    lobby.check_out(drive.night, leaver)
    drive.look()
    assert {entry.player for entry in drive.now.round.resting.all()} == set(stranded)
    for count, player in enumerate(stranded[:2], start=1):
        lobby.ask_for_bots(drive.night, player)
        drive.look()
        assert len(drive.tables) == count
    assert not drive.now.round.resting.exists()


@pytest.mark.parametrize(
    ("game", "draw", "people", "scores"),
    [("loser", "drive", 2, (5, 1)), ("loo", "mixed_tables", 3, (-6, -2, 0, 3, 5))],
)
def test_bots_make_up_a_table_and_take_no_place(club, clock, game, draw, people, scores):
    evening = Evening.of(club, clock, game, draw)
    came = evening.arrive(people - 1)
    assert not bots.are_on_offer(evening.now)
    came += evening.arrive(1)
    evening.look()
    assert evening.tables == []
    for player in came:
        lobby.ask_for_bots(evening.night, player)
    evening.look()
    (match,) = evening.tables
    seats = tuple(stored_sitting(match.table).bots)
    assert seats == (people, people + 1)
    clock.shift(evening.season.grace)
    assert kept_seats(match) == set(seats)

    result = recording.record_live_result(
        match, Ending(scores, (), no_shows=seats, bot_seats=seats)
    )
    assert result.status == Result.Status.CONFIRMED
    rows = leagues.rows(evening.season)
    assert {name: row.line.played for name, row in rows.items()} == {str(p): 1 for p in came}
    elsewhere = Club.objects.create(name="Elsewhere", slug="elsewhere")
    again = start_from(elsewhere, game, to_csv(exports.results(evening.season)))
    assert leagues.rows(again).keys() == rows.keys()
    client = cast.signed_in(came[0])
    assert "did not come" not in client.get(match.get_absolute_url()).text
    assert "(bot)" not in client.get(f"{club.get_absolute_url()}members/").text
    places = client.get(leagues.address("lobby", evening.night)).context["table"]
    assert {row.entry.player for row in places.podium} == set(came)


def test_a_latecomer_has_a_bots_seat_if_play_has_not_begun(drive):
    for player in drive.arrive(3):
        lobby.ask_for_bots(drive.night, player)
    drive.look()
    drive.arrive(1)
    drive.look(), drive.look()
    assert set(sitters(drive.tables[0])) == set(drive.now.present)


def test_a_dispute_or_a_player_who_vanishes_does_not_hold_up_the_next_round(drive):
    drive.arrive(8)
    drive.look()
    first, second = drive.tables
    vanished, came_back = sitters(first)[:2]
    drive.wait([vanished], minutes=1)
    recording.record_live_result(first, Ending((5, 1), (), bot_seats=(0, 1)))
    recording.record_live_result(second, Ending((5, 1), ()))
    recording.record_result(second, Score([1, 5]), source="form", by=sitters(second)[0])
    assert Result.objects.get(match=second).status == Result.Status.DISPUTED
    drive.go_on(gone=[vanished])
    assert (drive.now.round.number, missed()) == (2, {vanished})
    assert came_back in drive.now.present


@pytest.mark.parametrize(("people", "is_abandoned"), [(4, False), (5, True)])
def test_a_table_that_stands_still_is_abandoned_if_others_wait_on_it(drive, people, is_abandoned):
    drive.arrive(people)
    drive.look()
    (match,) = drive.tables
    start(match)
    drive.look()
    drive.wait(minutes=14)
    write(match, {"event": "pause", "seat": 0})
    drive.look()
    drive.wait(minutes=14)
    assert not Result.objects.exists()
    drive.wait(minutes=1)
    assert Result.objects.filter(status="abandoned").exists() == is_abandoned


def test_a_night_that_runs_out_of_people_ends_but_one_that_never_began_can_still(drive):
    came = drive.arrive(1)
    drive.wait(came, minutes=30)
    assert (drive.now.present, drive.now.is_over) == ([], False)
    came = drive.arrive(4)
    drive.look()
    drive.finish()
    lobby.check_out(drive.night, came[0])
    drive.go_on()
    assert (drive.now.round.number, drive.now.is_over) == (1, False)
    drive.wait(minutes=30)
    assert drive.now.is_over


def test_a_player_cannot_end_or_hold_up_a_drawn_table_by_hand(drive):
    player, *_ = drive.arrive(4)
    drive.look()
    (match,) = drive.tables
    with pytest.raises(Refused, match="give their own results"):
        leagues.score(match, [0, 5], by=player)
    with pytest.raises(Refused, match="give their own results"):
        scorecards.start_card(match, by=player)


def test_a_swiss_pairs_the_teams_that_come_and_forfeits_one_that_never_sits_down(club, clock):
    teams = leagues.teams(club, 5)
    swiss = Evening.of(club, clock, "loser", "swiss", teams, rounds=2)
    for team in teams[:3]:
        swiss.check_in(team.players.all())
    swiss.look()
    assert (len(swiss.tables), swiss.now.round.resting.count()) == (1, 1)
    swiss.check_in(teams[3].players.all()[:1])
    swiss.look()
    first, late = swiss.tables
    assert teams[3] in late.entrants
    assert not swiss.now.round.resting.exists()

    start(late)
    get_ready(first, [0, 2])
    swiss.wait(minutes=18)
    assert not hasattr(swiss.tables[0], "result")
    swiss.wait(minutes=1)
    assert swiss.tables[0].result.totals.forfeited == [1]
    assert missed() == set(first.away.team.players.all())
    recording.deny_result(first, by=first.away.team.players.first(), seen=None)
    swiss.finish()
    swiss.go_on()
    assert swiss.now.round.number == 2
    assert first.away not in swiss.tables[0].sides


def test_a_fixed_night_takes_each_team_to_its_fixtures_in_turn(club, clock):
    season = leagues.loser_season(club, 4, rounds_per_night=2, played="online")
    evening = Evening(season, clock)
    first, other = season.matches.filter(round__night=evening.night, round__number=1)
    team, reserve = first.home.team, cast.player(club, "Zed Reserve")
    team.players.add(reserve)
    evening.check_in([reserve])
    evening.look()
    assert (evening.now.seat_of(reserve), Table.objects.count()) == (first, 1)

    start(first)
    clock.shift(60)
    leagues.score(first, [0, 5])
    evening.wait(minutes=1)
    assert evening.now.seat_of(reserve) is None
    leagues.score(other, [0, 5])
    evening.go_on()
    assert evening.now.seat_of(reserve).round_number == 2
    for match in evening.now.fixtures:
        leagues.score(match, [0, 5])
    evening.go_on()
    assert evening.now.is_over


def test_a_swiss_with_leeway_gives_its_teams_time_to_agree_their_own(club, clock):
    teams = leagues.teams(club, 4)
    terms = {"rounds": 2, "rounds_per_night": 1, "nights": 2, "leeway_days": 3}
    swiss = Evening.of(club, clock, "loser", "swiss", teams, **terms)
    for team in teams:
        swiss.check_in(team.players.all())
    swiss.look()
    moved, kept = swiss.tables
    assert not Table.objects.exists()
    home, away = (team.players.first() for team in moved.entrants)
    lobby_page = f"{swiss.night.get_absolute_url()}lobby/"
    assert "agree another time" in cast.signed_in(home).get(lobby_page).text
    later = leagues.FIRST + timedelta(days=2)
    offers.offer_times(moved, [later], by=home)
    offers.accept_time(moved, later, by=away)

    swiss.wait(minutes=10)
    assert [bool(match.table) for match in swiss.tables] == [True, False]
    leagues.score(kept, [5, 2])
    swiss.go_on()
    assert swiss.now.is_over
    assert swiss.season.matches.get(result=None).starts_at == later


def test_a_night_is_not_over_at_midnight_while_its_lobby_is_open(club, clock):
    clock.shift(timedelta(hours=4))
    drive = Evening.of(club, clock, first=leagues.FIRST + timedelta(hours=4))
    player, *_ = drive.arrive(4)
    drive.look()
    drive.finish()

    def is_on():
        return [
            not evening_of(drive.night, None, ()).is_decided,
            next_night(drive.season) == drive.night,
            [one.is_past for one in Agenda(player).engagements()] == [False],
        ]

    clock.shift(timedelta(hours=1))
    assert is_on() == [True] * 3
    clock.shift(timedelta(hours=6))
    assert is_on() == [False] * 3
