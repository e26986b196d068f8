from collections import Counter
from datetime import UTC, date, datetime, time, timedelta

import pytest

from clubs.models import Match
from clubs.nights import attendance, calendar, fixtures
from clubs.nights.programme import programme
from clubs.refusal import Refused
from clubs.seasons import setup
from clubs.tables.opening import table_for
from games.models import Table
from tests import leagues
from tests.leagues import FIRST, WEEK


def dates(season):
    return [night.starts_at for night in season.nights.all()]


@pytest.mark.parametrize("teams", [5, 7])
@pytest.mark.parametrize("meetings", [1, 2])
def test_with_odd_numbers_each_rests_once_a_cycle_and_meets_all(club, teams, meetings):
    season = leagues.loser_season(club, teams, meetings=meetings)
    pairs = Counter(frozenset(match.sides) for match in season.matches.all())
    assert Counter(pairs.values()) == {meetings: teams * (teams - 1) // 2}
    sittings = [one for evening in programme(season, None, ()) for one in evening.sittings]
    rests = Counter(entry for sitting in sittings for entry in sitting.resting)
    assert rests == dict.fromkeys(season.entries.all(), meetings)


def test_nights_keep_their_time_across_a_clock_change(club):
    season = leagues.loser_season(club, 6, first=datetime(2026, 3, 12, 19, 30, tzinfo=UTC))
    local = [moment.astimezone(club.zone) for moment in dates(season)]
    assert [one.date() for one in local] == [date(2026, 3, 12) + n * WEEK for n in range(5)]
    assert {one.time() for one in local} == {time(19, 30)}
    assert {match.starts_at.hour for match in season.matches.all()} == {19, 18}


def test_several_rounds_a_night_on_alternate_weeks_with_one_skipped(club):
    skipped = [(FIRST + 2 * WEEK).date().isoformat()]
    season = leagues.loser_season(club, 6, rounds_per_night=2, weeks_apart=2, skipped_dates=skipped)
    assert dates(season) == [FIRST, FIRST + 4 * WEEK, FIRST + 6 * WEEK]
    assert [night.rounds.count() for night in season.nights.all()] == [2, 2, 1]


def test_divisions_share_nights_but_not_matches_or_tables(club):
    season = leagues.loser_season(club, 8, divisions=2)
    assert season.nights.count() == 3
    assert all(match.home.division == match.away.division for match in season.matches.all())
    assert [one.number for one in season.matches.filter(starts_at=FIRST)] == [1, 2, 3, 4]


def test_a_postponed_match_gets_a_night_of_its_own_until_it_moves_back(club):
    season = leagues.loser_season(club)
    match, saturday = season.matches.first(), FIRST + timedelta(days=2)
    fixtures.postpone(match, saturday)
    match.refresh_from_db()
    assert (match.starts_at, match.postponed_from) == (saturday, FIRST)
    assert (match.round.night.starts_at, match.round.night.is_extra) == (saturday, True)
    fixtures.postpone(match, FIRST)
    assert match.postponed_from is None
    assert dates(season) == [FIRST, FIRST + WEEK, FIRST + 2 * WEEK]


def test_a_match_moved_to_a_club_night_clashes_with_nobody(club):
    season = leagues.loser_season(club)
    match = season.matches.first()
    fixtures.postpone(match, FIRST + WEEK)
    assert (match.round.night.starts_at, match.round.number) == (FIRST + WEEK, 2)


def test_a_played_match_cannot_be_postponed(club):
    season = leagues.loser_season(club)
    with pytest.raises(Refused, match="has started"):
        fixtures.postpone(leagues.beat(season, "Owls", "Foxes").match, FIRST + WEEK)


def test_skipping_a_week_puts_the_rest_back_and_asks_members_again(club, member):
    season = leagues.loser_season(club)
    second = season.nights.all()[1]
    attendance.answer(second, member, can_come=False)
    calendar.put_back(second)
    assert dates(season) == [FIRST, FIRST + 2 * WEEK, FIRST + 3 * WEEK]
    assert all(match.starts_at == match.round.night.starts_at for match in season.matches.all())
    assert not second.attendances.exists()


@pytest.mark.parametrize("days", [-1, 1])
def test_one_moved_night_does_not_change_the_clubs_day(club, days):
    season = leagues.loser_season(club)
    calendar.move_night(season.nights.last(), FIRST + 2 * WEEK + timedelta(days, hours=1))
    assert calendar.further_nights(season, 1) == [FIRST + 3 * WEEK]


def test_two_nights_cannot_share_a_date(club):
    season = leagues.loo_season(club)
    with pytest.raises(Refused, match="already has a night"):
        calendar.move_night(season.nights.first(), FIRST + WEEK - timedelta(hours=3))


def test_a_night_with_fixtures_or_results_is_not_cancelled(club):
    season = leagues.loser_season(club)
    with pytest.raises(Refused, match="has fixtures"):
        calendar.cancel_night(season.nights.first())
    leagues.play_out(season)
    with pytest.raises(Refused, match="Play has begun"):
        calendar.move_night(season.nights.first(), FIRST - WEEK)


def test_new_house_rules_leave_played_matches_alone(club, owner):
    season = leagues.loser_season(club, rules={"foul": "card"})
    played = leagues.beat(season, "Owls", "Foxes").match
    waiting = leagues.meeting(season, "Hares", "Wrens")
    table_for(waiting, by=owner)
    setup.change_rules(season, {"foul": "freeze"}, {})
    assert Match.objects.get(pk=played.pk).house_rules == {"foul": "card"}
    assert Match.objects.get(pk=waiting.pk).house_rules == {"foul": "freeze"}
    assert not Table.objects.exists()


def test_only_an_unplayed_season_can_be_deleted(club):
    setup.delete_season(leagues.loser_season(club))
    assert not club.leagues.exists()
    club.teams.all().delete()
    season = leagues.loser_season(club)
    leagues.beat(season, "Owls", "Foxes")
    with pytest.raises(Refused, match="Close it instead"):
        setup.delete_season(season)
