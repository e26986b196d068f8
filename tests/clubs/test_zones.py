"""A London club's times, as members elsewhere are told them."""

from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest
from django.utils import timezone

from clubs.models import Season
from clubs.nights.calendar import move_night
from clubs.zones import time_for
from tests import cast, leagues

LONDON = ZoneInfo("Europe/London")


def tuesday(month, day):
    return datetime(2027, month, day, 19, 30, tzinfo=LONDON)


@pytest.mark.parametrize(
    ("zone", "night", "told"),
    [
        ("America/Los_Angeles", tuesday(3, 9), "Tuesday 9 March at 11:30 Los Angeles time"),
        # Its clocks have gone forward, and London's have not.
        ("America/Los_Angeles", tuesday(3, 16), "Tuesday 16 March at 12:30 Los Angeles time"),
        ("America/Los_Angeles", tuesday(3, 30), "Tuesday 30 March at 11:30 Los Angeles time"),
        # London's have gone back, and its have not.
        ("America/Los_Angeles", tuesday(11, 2), "Tuesday 2 November at 12:30 Los Angeles time"),
        ("Australia/Sydney", tuesday(3, 23), "Wednesday 24 March at 06:30 Sydney time"),
        ("Australia/Sydney", tuesday(3, 30), "Wednesday 31 March at 05:30 Sydney time"),
        ("Australia/Sydney", tuesday(4, 6), "Wednesday 7 April at 04:30 Sydney time"),
        ("Atlantic/Reykjavik", tuesday(3, 9), "Tuesday 9 March at 19:30 Reykjavik time"),
        ("Etc/GMT+5", tuesday(3, 9), "Tuesday 9 March at 14:30 UTC-0500"),
        ("Europe/Dublin", tuesday(3, 9), "Tuesday 9 March at 19:30"),
        ("", tuesday(3, 9), "Tuesday 9 March at 19:30"),
    ],
)
def test_a_message_goes_by_the_zone_last_seen(member, zone, night, told):
    member.user.time_zone = zone
    assert time_for(member, night) == told
    assert "19:30" in time_for(member, night, Season(played="room"))


def reader(member, zone):
    client = cast.signed_in(member)
    client.cookies["zone"] = zone
    return client


def test_a_weekly_night_moves_by_an_hour_while_only_one_sides_clocks_have_changed(member):
    season = leagues.loo_season(member.club, nights=4, first=tuesday(3, 9))
    page = reader(member, "America/Los_Angeles").get(leagues.address("fixtures", season)).text
    for stamp in ("09T11:30-08:00", "16T12:30-07:00", "23T12:30-07:00", "30T11:30-07:00"):
        assert f'<time datetime="2027-03-{stamp}">{stamp[3:8]} Los Angeles time</time>' in page


@pytest.mark.parametrize(
    ("zone", "played", "told", "is_today"),
    [
        ("America/Los_Angeles", "online", "Tuesday, 11:30 Los Angeles time<", False),
        ("Australia/Sydney", "either", "Wednesday, 06:30 Sydney time<", False),
        ("Europe/Paris", "either", ">20:30 Paris time<", True),
        ("America/Los_Angeles", "room", ">19:30<", True),
        ("../../nowhere", "online", ">19:30<", True),
    ],
)
def test_today_is_the_viewers(member, monkeypatch, zone, played, told, is_today):
    leagues.loo_season(member.club, [member], nights=1, first=tuesday(1, 5), played=played)
    monday_evening_in_los_angeles = datetime(2027, 1, 5, 3, tzinfo=UTC)
    monkeypatch.setattr(timezone, "now", lambda: monday_evening_in_los_angeles)
    page = reader(member, zone).get("/").text
    assert told in page
    assert ("Today" in page) == is_today


def test_the_notice_of_a_move_is_read_by_ones_own_clock_and_stays_text(member):
    night = leagues.loo_season(member.club, first=tuesday(1, 5)).nights.first()
    move_night(night, tuesday(1, 5).replace(hour=20), "<b>")
    client = reader(member, "Europe/Paris")
    board = client.get(f"/clubs/{member.club.slug}/notices/").text
    assert "21:30 Paris time</time>. &lt;b&gt;" in board
    assert "20:30 Paris time</time> is moved to" in board
    assert "20:30 Paris time</time> is moved to" in client.get("/").text


def test_a_sighting_is_written_once_in_a_while_or_when_the_zone_changes(
    member, django_assert_num_queries
):
    client = reader(member, "Australia/Sydney")
    for zone, writes in (("Australia/Sydney", 1), ("Australia/Sydney", 0), ("Asia/Tokyo", 1)):
        client.cookies["zone"] = zone
        with django_assert_num_queries(2 + writes):
            client.post("/here/")
    client.cookies["zone"] = "Nowhere"
    client.post("/here/")
    member.user.refresh_from_db()
    assert member.user.time_zone == "Asia/Tokyo"
