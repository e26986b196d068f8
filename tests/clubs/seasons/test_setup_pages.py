from datetime import date
from functools import partial

import pytest
from django.urls import reverse
from django.utils import timezone

from clubs.league.scores import Score
from clubs.models import Season
from clubs.results.recording import record_result
from tests import cast, leagues

NEW = reverse("clubs:season_new", args=["lantern"])


def start(owner, game, **answers):
    return leagues.submit(cast.signed_in(owner), f"{NEW}?game={game}", **answers)


@pytest.fixture
def teams(club):
    return [cast.team(club, name) for name in leagues.TEAMS[:5]]


def test_the_defaults_alone_start_a_season_of_loser(owner, teams):
    page = start(owner, "loser")
    season = Season.objects.get()
    assert (season.nights.count(), season.matches.count(), season.team_size) == (5, 10, 2)
    assert "The season has started." in page.text


def test_the_defaults_alone_start_a_season_of_loo(owner, member):
    start(owner, "loo")
    season = Season.objects.get()
    assert (season.nights.count(), season.entries.count(), season.matches.count()) == (12, 2, 0)


def test_a_club_without_teams_is_sent_to_form_them(owner):
    assert "First, the teams" in cast.signed_in(owner).get(NEW, {"game": "loser"}).text


def test_a_second_season_joins_the_league_of_the_same_name(owner):
    start(owner, "loo")
    start(owner, "loo")
    assert [str(season) for season in Season.objects.all()] == [
        "Loo league, Season 2",
        "Loo league, Season 1",
    ]
    assert owner.club.leagues.count() == 1


def test_sending_the_form_twice_starts_one_season(owner):
    start(owner, "loo", name="Winter")
    assert "already has a season of that name" in start(owner, "loo", name="winter").text
    assert Season.objects.count() == 1


def test_skipped_dates_put_the_season_back(owner):
    start(owner, "loo", day="2026-12-17", nights=3, skip="24/12/2026, 31 Dec 2026")
    days = [night.starts_at.date() for night in Season.objects.get().nights.all()]
    assert days == [date(2026, 12, 17), date(2027, 1, 7), date(2027, 1, 14)]


@pytest.mark.parametrize(
    ("answers", "problem"),
    [
        ({"day": "2026-12-17", "skip": "25/12/2026"}, "Friday 25/12/2026 is not one of"),
        ({"skip": "Christmas"}, "“Christmas” is not a date"),
        ({"day": "9999-12-30"}, "too far ahead"),
        ({"division_count": 3}, "at least two teams in every division"),
    ],
)
def test_a_refused_season_saves_nothing_and_keeps_what_was_typed(owner, teams, answers, problem):
    page = start(owner, "loser", name="The Long Winter", **answers)
    assert problem in page.text
    assert "The Long Winter" in page.text
    assert not owner.club.leagues.exists()


def test_the_leagues_page_says_what_to_do_until_there_is_one(owner, member):
    page = reverse("clubs:leagues", args=["lantern"])
    assert "Start a season" in cast.signed_in(owner).get(page).text
    assert "When an organiser starts a season" in cast.signed_in(member).get(page).text
    leagues.loser_season(owner.club)
    assert "Under way" in cast.signed_in(member).get(page).text


def test_forfeits_of_fixtures_still_to_come_are_not_among_the_latest_results(club, owner):
    season = leagues.loser_season(club)
    leagues.beat(season, "Foxes", "Hares")
    forfeit = Score([0, 5], forfeited=[1])
    record_result(leagues.meeting(season, "Owls", "Wrens"), forfeit, source="form", by=owner)
    page = partial(cast.signed_in(owner).get, club.get_absolute_url())
    assert list(page().context["latest"]) == [leagues.meeting(season, "Foxes", "Hares")]
    season.matches.update(starts_at=timezone.now())
    season.note_change()
    assert "by forfeit" in page().text
