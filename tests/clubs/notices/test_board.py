"""The noticeboard, and what else tells members where and when."""

from datetime import timedelta

import icalendar
import pytest
import time_machine
from django.test import Client

from clubs.alerts.wording import words_of
from clubs.models import Club, Feed
from clubs.notices import reminders
from tests import cast
from tests.leagues import (
    FIRST,
    address,
    loo_season,
    loser_season,
    score,
    submit,
)
from tests.people import url


def events(player):
    feed = Feed.objects.create(holder=player, scope="player")
    calendar = icalendar.Calendar.from_ical(Client().get(feed.get_absolute_url()).content)
    return calendar.walk("VEVENT")


def test_a_pinned_notice_stays_on_the_clubs_page_as_plain_text(club, owner, member):
    client = cast.signed_in(owner)
    submit(client, url("notice_new", owner), text="<b>Subs</b> are due", is_pinned="on")
    for text in ("Old news", "Bring a mug"):
        submit(client, url("notice_new", owner), text=text)
    page = cast.signed_in(member).get(club.get_absolute_url()).text
    assert [text in page for text in ("&lt;b&gt;Subs", "Old news", "Bring a mug")] == [
        True,
        False,
        True,
    ]
    assert "Bring a mug" in cast.signed_in(member).get("/").text


def test_a_venue_and_a_note_reach_the_night_reminders_and_calendars(club, owner, member, settings):
    Club.objects.update(venue="The Plough")
    member.refresh_from_db()
    first, _ = loo_season(member.club, [member], nights=2).nights.all()
    page = submit(
        cast.signed_in(owner), address("night_note", first), venue="Village Hall", note="Bring £2"
    )
    assert "at Village Hall" in page.text
    assert [(one["LOCATION"], "Bring £2" in one["DESCRIPTION"]) for one in events(member)] == [
        ("Village Hall", True),
        ("The Plough", False),
    ]
    with time_machine.travel(FIRST - timedelta(hours=1)):
        reminders.review(club.pk)
    assert words_of(member.alerts.get()).endswith("At Village Hall.\nBring £2")


@pytest.mark.parametrize("page", ["night_cancel", "night_skip"])
def test_a_night_that_is_off_stays_in_sight_with_its_reason(club, owner, member, page):
    season, reader = loo_season(club, [member]), cast.signed_in(member)
    uid = events(member)[0]["UID"]
    submit(cast.signed_in(owner), address(page, season.nights.first()), reason="Snow.")
    assert club.notices.get().text.startswith("Loo league: Thursday 8 January at 19:30 is ")
    assert club.notices.get().text.endswith("Snow.")
    for place in ("/", address("fixtures", season)):
        assert "8 January 2099</time> is cancelled" in reader.get(place).text
    off = events(member)[0]
    assert (off["STATUS"], off["DTSTART"].dt, off["UID"] == uid) == (
        "CANCELLED",
        FIRST,
        page == "night_cancel",
    )
    submit(cast.signed_in(owner), address("night_new", season), day="2099-01-08")
    assert "is cancelled" not in reader.get(address("fixtures", season)).text


def test_moving_and_postponing_post_themselves(club, owner):
    season, client = loser_season(club), cast.signed_in(owner)
    submit(client, address("night_move", season.nights.first()), day="2099-01-09")
    match = season.matches.last()
    submit(client, address("postpone", match), day="2099-02-01", reason="A wedding.")
    assert [notice.text for notice in club.notices.all()] == [
        f"Loser league: {match} is moved from Thursday 22 January at 19:30 to Sunday 1 February at "
        "19:30. A wedding.",
        "Loser league: Thursday 8 January at 19:30 is moved to Friday 9 January at 19:30.",
    ]


def test_a_report_is_written_from_the_results_and_follows_a_correction(club, member):
    season, client = loser_season(club), cast.signed_in(member)
    night = season.nights.first()
    one, other = night.rounds.get().matches.all()
    score(one, [0, 5])
    assert client.get(address("night_report", night)).context["report"] == ""
    score(other, [3, 5])
    assert client.get(address("night_report", night)).context["report"].splitlines()[1:] == [
        f"{one.home} won the night, ahead of {other.home} and {other.away}.",
        f"The widest margin: {one.home} beat {one.away}, no letters to LOSER.",
        f"Now top of the standings: {one.home}.",
    ]
    score(one, [5, 0])
    assert f"{one.away} won the night" in client.get(address("night_report", night)).text
    assert address("night_report", night) in client.get(url("notices", member)).text


def test_a_public_page_says_what_the_club_is(club, client):
    Club.objects.update(
        has_public_standings=True, description="Cards on Thursdays", venue="The Plough"
    )
    page = client.get(club.get_absolute_url()).text
    assert 'property="og:description" content="Cards on Thursdays"' in page
    assert "<b>Meets at</b> The Plough" in page
    assert "Ask to join" in page
