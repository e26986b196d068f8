"""Members of a London club, in three zones, agree a time and find each other for a game."""

import re
import secrets

import pytest
from playwright.sync_api import expect

from clubs.models import Club, Player
from tests import cast, leagues
from tests.browser.test_club_home import SMALL, go, press, see

LOS_ANGELES, SYDNEY = "America/Los_Angeles", "Australia/Sydney"


@pytest.fixture
def club(server):
    return Club.objects.create(name="Lantern Street Card Club", slug=secrets.token_hex(4))


def arrive(browsers, player, path, **options):
    page = browsers.open(player.user, viewport=SMALL, **options)
    with page.expect_response("**/here/"):
        page.goto(path)
    return page


def test_two_teams_agree_a_time_each_by_their_own_clock(browsers, club):
    season = leagues.loser_season(club, 2, leeway_days=3, played="online")
    owl, fox = (club.players.get(name=name) for name in ("Owls 1", "Foxes 1"))
    match = season.matches.get()
    sydney = arrive(browsers, fox, match.get_absolute_url(), timezone_id=SYDNEY)
    los_angeles = arrive(browsers, owl, "/", timezone_id=LOS_ANGELES)
    see(los_angeles, "Thursday, 11:30 Los Angeles time", "times-home")
    go(los_angeles, str(match))
    see(los_angeles, "Friday 06:30 for Foxes 1", "times-match")
    go(los_angeles, "Offer times")
    los_angeles.get_by_label("A time").fill("2099-01-09T13:00")
    los_angeles.get_by_label("Another").fill("2099-01-10T09:00")
    see(los_angeles, "Sunday 04:00 for Foxes 1", "times-offer")
    press(los_angeles, "Offer these times")

    olive = cast.player(club, "Olive Owner", role=Player.Role.OWNER)
    organiser = arrive(browsers, olive, leagues.address("fixtures", season))
    go(organiser, "Matches with no time agreed")
    see(organiser, "Owls 1 has offered times", "times-organiser")

    see(sydney, "Friday 13:00 for Owls 1", "times-offered")
    press(sydney, "Accept Saturday 10 January, 08:00 Sydney time")
    expect(los_angeles.locator(".lead")).to_contain_text("13:00 Los Angeles time")
    sydney.goto(leagues.address("fixtures", season))
    see(sydney, "Sat 10 Jan 2099, 08:00 Sydney time", "times-fixtures")


def test_four_gather_for_the_ladder_and_a_fifth_watches(browsers, club):
    leagues.season_of(club, "loser", "ladder")
    names = ("Ada Quill", "Bram Thistle", "Cleo Marsh", "Dev Harrow", "Edie Finch")
    ada, *joiners, edie = (
        arrive(browsers, cast.player(club, name), club.get_absolute_url()) for name in names
    )
    ada.reload()
    see(ada, "Edie Finch", "here-club")
    go(ada, "Anyone for Loser?")
    ada.get_by_label("It counts for").check()
    see(ada, "Seats", "here-call")
    press(ada, "Open the table")
    see(ada, "Waiting for 3 more", "here-gathering")
    edie.goto("/play/")
    see(edie, "3 seats free", "here-play")
    for page in joiners:
        page.reload()
        page.get_by_role("link", name="Join").click()
        press(page, "Take a seat")
    for page in (ada, *joiners):
        expect(page).to_have_url(re.compile("/tables/"))
        page.get_by_role("button", name="ready").click()
    see(edie, "Watch", "here-live")
    edie.get_by_role("link", name="Watch").click()
    expect(edie).to_have_url(ada.url)
