"""Nights with no organiser: a drive from check-in to podium, and a fixture with a no-show."""

import re
from datetime import timedelta
from zoneinfo import ZoneInfo

from django.utils import timezone
from playwright.sync_api import expect

from clubs.models import Club, Job, LogLine, Match, Result, Season
from games.workers import Crew
from tests import cast, leagues
from tests.browser.tables.matches import play_to_the_end
from tests.browser.tables.players import SMALL_PHONE, Player
from tests.browser.visits import look_over

ZONES = ("Europe/London", "America/Los_Angeles", "Asia/Tokyo")
NAMES = ("Ada", "Bert", "Cleo", "Dov", "Edie", "Finn", "Gita", "Hal", "Iris")
CALM = {"clock": "off", "fidgets": False}


def enter_lobby(browsers, member, **options):
    page = browsers.open(member.user, viewport=SMALL_PHONE, reduced_motion="reduce", **options)
    page.goto("/")
    page.get_by_role("link", name="Go to the lobby").first.click()
    page.get_by_role("button", name="Check in").click()
    return Player(page)


def sit_down(match, players):
    """Each is taken there by their own page."""
    seated = [players[seat.player] for seat in match.appearances.all()]
    # Some may still be at the table of the round before.
    ended = match.season.matches.exclude(result=None).values_list("table", flat=True)
    fresh = re.compile("/tables/" + "".join(f"(?!{table})" for table in ended))
    for player in seated:
        player.page.wait_for_url(fresh)
        match.refresh_from_db()
        assert player.page.url.endswith(match.table.get_absolute_url())
        player.press("I’m ready")
    for player in seated:
        player.expect_stage("huddle")
    return seated


def concede(player):
    player.press("Table menu", "Concede")
    player.page.get_by_role("dialog").get_by_role("button", name="Concede").last.click()
    player.expect_stage("over")


def test_nine_members_in_three_zones_play_a_drive_with_no_organiser(fast_browsers, server):
    club = Club.objects.create(name="Three Zones Card Club", slug="three-zones")
    *punctual, late, never = members = [cast.player(club, name) for name in NAMES]
    zones = dict(zip(members, ZONES * 3, strict=True))
    start = timezone.now() + timedelta(minutes=20)
    terms = {"nights": 1, "rounds_per_night": 2, "played": "online", "table_options": CALM}
    season = leagues.season_of(club, "loser", "drive", members, first=start, **terms)
    season.nights.get().attendances.create(player=never, can_come=True)

    players = {one: enter_lobby(fast_browsers, one, timezone_id=zones[one]) for one in punctual}
    for member, player in players.items():
        own_time = f"At {start.astimezone(ZoneInfo(zones[member])):%H:%M}"
        expect(player.page.get_by_text(own_time)).to_be_visible()
    ada, bert = (players[member].page for member in punctual[:2])
    ada.get_by_label("Say something").fill("Is Iris coming?")
    ada.keyboard.press("Enter")
    expect(bert.get_by_text("Is Iris coming?")).to_be_visible()
    expect(bert.get_by_role("heading", name="Who is here (7)")).to_be_visible()
    look_over(bert, "lobby-before")

    season.nights.update(starts_at=timezone.now())
    expect(ada.get_by_text(re.compile("You are resting|Taking seats"))).to_be_visible()
    seated = sit_down(season.matches.get(), players)
    players[late] = enter_lobby(fast_browsers, late, timezone_id=zones[late])
    expect(players[late].page.get_by_text("Wait for the next round")).to_be_visible()

    server.kill()
    # If it died in the middle of a look, the lobby's job is leased. It is as if that had lapsed.
    Job.objects.filter(crew=Crew.LOBBIES).update(due_at=timezone.now())
    server.start()
    for player in seated:
        expect(player.notice).not_to_contain_text("connection is lost")
    concede(seated[0])

    players[late].page.wait_for_url("**/tables/**")
    played, conceded = (sit_down(one, players) for one in season.matches.filter(round__number=2))
    concede(conceded[0])
    play_to_the_end(played, end="showdown")
    concede(played[0])

    for player in players.values():
        expect(player.page.get_by_role("heading", name=re.compile("Winners? of"))).to_be_visible()
    expect(ada.locator("table.standings tbody tr")).to_have_count(8)
    look_over(ada, "lobby-podium")
    assert [match.result.status for match in season.matches.all()] == ["confirmed"] * 3
    assert not never.appearances.exists()
    assert not LogLine.objects.filter(season=season).exclude(by=None).exists()


def test_one_who_waits_nudges_finds_a_substitute_and_claims_the_forfeit(fast_browsers):
    club = Club.objects.create(name="Lantern Street Card Club", slug="no-show")
    season = leagues.loser_season(club, 2, first=timezone.now(), played="online")
    match, volunteer = season.matches.get(), cast.player(club, "Vera Volunteer")
    waiter = enter_lobby(fast_browsers, match.home.team.players.first())
    waiter.press("Nudge", "Find a substitute")
    expect(waiter.page.get_by_text("The club has been asked")).to_be_visible()
    expect(waiter.button("Add a bot")).to_have_count(0)
    look_over(waiter.page, "no-show-waiting")

    page = fast_browsers.open(volunteer.user, color_scheme="dark")
    page.goto(leagues.address("lobby", match.round.night))
    look_over(page, "lobby-vacancy")
    page.get_by_role("link", name="Play in their place").click()
    page.get_by_role("button", name="Take the seat").click()
    page.get_by_role("link", name="Take your seat").click()
    waiter.page.wait_for_url(page.url)
    expect(waiter.page.get_by_text("you can claim the match")).to_be_visible()

    # The grace is cut short. Sightings cannot be moved back, since the table is rewriting them.
    Match.objects.filter(pk=match.pk).update(starts_at=timezone.now())
    Season.objects.filter(pk=season.pk).update(grace_minutes=0)
    expect(page.get_by_role("button", name="Claim the forfeit")).to_be_visible()
    look_over(page, "no-show-claim")
    waiter.press("Claim the forfeit")
    for one in (waiter.page, page):
        expect(one.get_by_text("by forfeit")).to_be_visible()
    assert Result.objects.get(match=match).awaits_opponent
