from datetime import date, time, timedelta

import icalendar
import pytest
import time_machine

from clubs.league.nights import weekly_nights
from clubs.league.scores import Score
from clubs.members import players
from clubs.models import Feed, Result
from clubs.nights import calendar as nights
from clubs.nights import fixtures, line_ups
from clubs.results.recording import record_result
from clubs.sheets.calendars import feed_for
from tests import cast


@pytest.fixture(autouse=True)
def in_season():
    with time_machine.travel(cast.FIRST_NIGHT):
        yield


@pytest.fixture
def match(club, member):
    owls = cast.team(club, "Owls", [member, cast.player(club, "Abe", email="abe@example.org")])
    return cast.fixture(cast.season(club, "loser"), owls, cast.team(club, "Foxes; Inc."))


def events(client, feed):
    return icalendar.Calendar.from_ical(client.get(feed.get_absolute_url()).content).events


def titles(client, feed):
    return [event["summary"] for event in events(client, feed)]


def test_a_postponed_match_moves(client, match, member):
    feed = feed_for(member, Feed.Scope.PLAYER)
    [before] = events(client, feed)
    fixtures.postpone(match, cast.FIRST_NIGHT + timedelta(days=3))
    [after] = events(client, feed)
    assert (after["uid"], after.start) == (before["uid"], before.start + timedelta(days=3))
    assert after["sequence"] > before["sequence"]


def test_nights_stay_at_half_past_seven_across_a_clock_change(client, club, member):
    season = cast.season(club, "loo")
    held = weekly_nights(date(2026, 3, 19), time(19, 30), club.zone, 3)
    for starts_at in held:
        nights.add_night(season, starts_at)
    feed = feed_for(member, Feed.Scope.CLUB)
    assert [event.start for event in events(client, feed)] == held
    written = client.get(feed.get_absolute_url()).text
    assert "TZID" not in written
    assert "DTSTART:20260326T193000Z" in written
    assert "DTSTART:20260402T183000Z" in written


def test_an_empty_calendar_still_has_the_one_component_that_it_must(client, member):
    written = client.get(feed_for(member, Feed.Scope.CLUB).get_absolute_url()).content
    [zone] = icalendar.Calendar.from_ical(written).subcomponents
    assert [part.name for part in zone.walk()] == ["VTIMEZONE", "STANDARD"]


def test_each_calendar_has_its_own_matches(client, club, match, member, owner):
    hares = cast.team(club, "Hares")
    cast.fixture(match.season, hares, cast.team(club, "Moles"))
    ours, theirs = "Owls v Foxes; Inc.", "Hares v Moles"
    assert titles(client, feed_for(member, Feed.Scope.CLUB)) == [ours, theirs]
    assert titles(client, feed_for(member, Feed.Scope.TEAM, hares)) == [theirs]
    assert titles(client, feed_for(member, Feed.Scope.PLAYER)) == [ours]
    line_ups.choose_side(match, 0, [owner, club.players.get(name="Abe")])
    assert titles(client, feed_for(member, Feed.Scope.PLAYER)) == []
    assert titles(client, feed_for(owner, Feed.Scope.PLAYER)) == [ours]


def test_a_player_has_the_loo_nights_that_they_may_come_to(client, club, member, owner):
    season = cast.season(club, "loo")
    night = nights.add_night(season, cast.FIRST_NIGHT)
    feeds = [feed_for(player, Feed.Scope.PLAYER) for player in (member, owner)]
    assert [titles(client, feed) for feed in feeds] == [["Loo League"], ["Loo League"]]
    cast.entry(season, player=member)
    assert [titles(client, feed) for feed in feeds] == [["Loo League"], []]
    night.attendances.create(player=member, can_come=False)
    night.attendances.create(player=owner, can_come=True)
    assert [titles(client, feed) for feed in feeds] == [[], ["Loo League"]]


def test_a_link_ends_when_its_holder_revokes_it_or_leaves(client, member, owner):
    own = cast.signed_in(member)
    for calendar in ("player", "player", "club"):
        own.post("/clubs/lantern/calendars/", {"calendar": calendar})
    first, second = Feed.objects.all()
    revoke = f"/clubs/lantern/calendars/{first.pk}/revoke/"
    assert cast.signed_in(owner).post(revoke).status_code == 404
    assert "stops keeping up" in own.get(revoke).text
    assert Feed.objects.count() == 2
    own.post(revoke)
    assert [client.get(f.get_absolute_url()).status_code for f in (first, second)] == [404, 200]
    players.leave(member)
    assert client.get(second.get_absolute_url()).status_code == 404


def test_a_public_club_s_season_as_json(client, club, match):
    address = match.season.get_absolute_url()
    assert client.get(f"{address}fixtures.json").status_code == 302
    club.has_public_standings = True
    club.save()
    [fixture] = client.get(f"{address}fixtures.json").json()["fixtures"]
    assert [side["name"] for side in fixture["sides"]] == ["Owls", "Foxes; Inc."]
    record_result(match, Score([2, 5]), source=Result.Source.FORM, by=None)
    [result] = client.get(f"{address}results.json").json()["results"]
    assert (result["id"], result["scores"], result["counts"]) == (fixture["id"], [2, 5], True)
    response = client.get(f"{address}standings.json")
    top = response.json()["divisions"][0]["rows"][0]
    assert (top["rank"], top["name"], top["points"], top["letter_difference"]) == (1, "Owls", 2, 3)
    assert response["Access-Control-Allow-Origin"] == "*"
    assert client.post(f"{address}standings.json").status_code == 405


def test_only_a_public_club_s_table_can_be_framed_and_it_shows_no_member_s_view(
    club, match, member
):
    own, address = cast.signed_in(member), f"{match.season.get_absolute_url()}embed/"
    assert own.get(address).status_code == 404
    club.has_public_standings = True
    club.save()
    response = own.get(address)
    assert "X-Frame-Options" not in response
    assert "frame-ancestors *" in response["Content-Security-Policy"]
    assert "Owls" in response.text
    assert not any(private in response.text for private in ("Milo", "/teams/", "<form"))
