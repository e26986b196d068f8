"""Owls, in Los Angeles, and Foxes, in Sydney, agree a time in a London club's league."""

from datetime import UTC, datetime, timedelta

import pytest
from django.utils import timezone

from clubs.agreeing.offers import accept_time, offer_times, take_back_offer
from clubs.models import Alert, Feed, Match, TimeOffer, User
from clubs.nights import calendar, fixtures, pairing
from clubs.refusal import Refused
from clubs.sheets import calendars
from tests import cast, leagues
from tests.html_forms import Page
from tests.leagues import FIRST, address

HOUR, DAY = timedelta(hours=1), timedelta(days=1)


@pytest.fixture
def match(club):
    season = leagues.loser_season(club, 2, leeway_days=3, played="online")
    for team, zone in (("Owls", "America/Los_Angeles"), ("Foxes", "Australia/Sydney")):
        User.objects.filter(players__teams__name=team).update(time_zone=zone)
    return season.matches.get()


@pytest.fixture
def owl(match, club):
    return club.players.get(name="Owls 1")


@pytest.fixture
def fox(match, club):
    return club.players.get(name="Foxes 1")


def told():
    return sorted(Alert.objects.values_list("player__name", flat=True))


def test_times_are_typed_and_read_by_each_ones_own_clock(match, owl, fox):
    typed = {"first": "2099-01-09T12:00", "second": "2099-01-10T06:00"}
    cast.signed_in(owl).post(address("offer_times", match), typed)
    assert told() == ["Foxes 1", "Foxes 2"]

    client = cast.signed_in(fox)
    page = client.get(match.get_absolute_url()).text
    assert "Saturday 10 January, 07:00 Sydney time" in page
    assert "Friday 12:00 for Owls 1 and Owls 2</p>" in page
    assert 'Saturday 06:00 for Owls 1 and Owls 2 <span class="badge warn">Night' in page

    client.post(address("accept_time", match), {"time": "2099-01-09T20:00:00+00:00"})
    agreed = Match.objects.get()
    assert (agreed.starts_at, agreed.round) == (datetime(2099, 1, 9, 20, tzinfo=UTC), match.round)
    assert told() == ["Foxes 2", "Owls 1", "Owls 2"]
    assert "10 Jan 2099, 07:00 Sydney" in client.get(address("fixtures", match.season)).text


@pytest.mark.parametrize(
    ("typed", "error"),
    [
        # The window closes at 23:59 on the 11th in London.
        ("2099-01-11T16:00", "outside this round’s window"),
        ("2099-01-04T15:59", "outside this round’s window"),
        ("0001-01-01T00:00", "gone by"),
        ("9999-12-31T23:59", "outside this round’s window"),
        ("2099-03-08T02:30", "clocks change"),
        ("soon", "a date and a time"),
    ],
)
def test_a_bad_time_is_refused_with_its_reason(match, owl, typed, error):
    response = cast.signed_in(owl).post(address("offer_times", match), {"first": typed})
    assert error in " ".join(Page(response).errors)
    assert not TimeOffer.objects.exists()


def test_only_the_other_team_accepts_and_only_what_still_stands(
    match, owl, fox, owner, monkeypatch
):
    offer_times(match, [FIRST + HOUR], by=owl)
    for who, why in ((owl, "for Foxes to accept"), (owner, "Only this match’s players")):
        with pytest.raises(Refused, match=why):
            accept_time(match, FIRST + HOUR, by=who)
    with pytest.raises(Refused, match="no offer standing"):
        take_back_offer(match, by=fox)

    offer_times(match, [FIRST - DAY, FIRST + HOUR / 2, FIRST + DAY], by=fox)
    assert told() == ["Owls 1", "Owls 2"]
    monkeypatch.setattr(timezone, "now", lambda: FIRST)
    for stale in (FIRST + HOUR, FIRST - DAY, FIRST + HOUR / 2):
        with pytest.raises(Refused, match="no longer on offer"):
            accept_time(match, stale, by=owl)
    leagues.score(match, [5, 2])
    with pytest.raises(Refused, match="has started"):
        accept_time(match, FIRST + DAY, by=owl)


def test_the_organiser_sees_what_has_no_time_and_sets_any(match, owl, owner):
    offer_times(match, [FIRST + HOUR], by=owl)
    client, page = cast.signed_in(owner), address("without_times", match.season)
    assert "Owls 1 has offered a time" in client.get(page).text
    fixtures.postpone(match, FIRST + DAY)
    assert "Every match has its time" in client.get(page).text
    assert (told(), TimeOffer.objects.count(), Match.objects.get().day) == ([], 0, FIRST.date())
    # Beyond the window it is a postponement, and takes a window with it.
    fixtures.postpone(match, FIRST + 30 * DAY)
    offer_times(match, [FIRST + 31 * DAY], by=owl)


def test_an_agreed_time_outlasts_a_new_hour_for_its_night_but_not_a_new_date(match, owl, fox):
    offer_times(match, [FIRST + DAY], by=owl)
    accept_time(match, FIRST + DAY, by=fox)
    calendar.move_night(match.round.night, FIRST + HOUR)
    assert Match.objects.get().starts_at == FIRST + DAY
    calendar.move_night(match.round.night, FIRST + 14 * DAY)
    moved = Match.objects.get()
    assert (moved.starts_at, moved.lacks_time) == (FIRST + 14 * DAY, True)


def test_a_calendar_gains_a_swiss_match_once_it_has_a_time_of_its_own(club):
    teams = leagues.teams(club, 2)
    season = leagues.season_of(club, "loser", "swiss", teams, rounds=1, leeway_days=3)
    pairing.pair_round(season.nights.get(), teams)
    match, (owl, fox) = season.matches.get(), (team.players.first() for team in teams)
    offer_times(match, [FIRST + DAY], by=owl)
    accept_time(match, FIRST + DAY, by=fox)
    feed = Feed.objects.create(holder=owl, scope=Feed.Scope.PLAYER)
    assert b"DTSTART:20990109T193000Z" in calendars.calendar(feed, "", timezone.now())


@pytest.mark.parametrize(("draw", "rounds"), [("knockout", 0), ("swiss", 2)])
def test_a_match_cannot_be_put_after_the_round_that_waits_on_it(club, draw, rounds):
    teams = leagues.teams(club, 4)
    season = leagues.season_of(club, "loser", draw, teams, rounds=rounds, leeway_days=13)
    if rounds:
        pairing.pair_round(season.nights.first(), teams)
    semi = season.matches.first()
    with pytest.raises(Refused, match="outside this round’s window"):
        offer_times(semi, [FIRST + 8 * DAY], by=semi.home.team.players.first())
