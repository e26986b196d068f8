"""What a member sees first on a small phone."""

import re
import secrets
from datetime import timedelta

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from clubs.models import Club
from clubs.nights.seating import seat_round
from tests import cast, leagues
from tests.browser.visits import look_over, open_menu

SMALL = {"width": 360, "height": 640}
SMALLEST_TEXT = """() => Math.min(...[...document.querySelectorAll("body *")]
    .filter((one) => one.offsetParent && one.textContent.trim())
    .map((one) => parseFloat(getComputedStyle(one).fontSize)))"""


@pytest.fixture
def club(server):
    name, slug = "Lantern Street Card Club", secrets.token_hex(4)
    return Club.objects.create(name=name, slug=slug, venue="The Village Hall")


def in_sight(locator):
    expect(locator).to_be_in_viewport(ratio=0.95)


def test_a_member_finds_her_night_her_place_and_the_news_without_scrolling(browsers, club):
    people = [*leagues.people(club, 19, "Marjorie Player"), cast.player(club, "Zena Member")]
    season = leagues.loo_season(club, people, first=timezone.now() - timedelta(days=5))
    leagues.play_tables(seat_round(season.nights.first(), people))
    club.notices.create(text="The hall is being painted, so come in by the side door. " * 3)
    # A used one may hold the fonts for other alphabets.
    page = browsers.open(people[-1].user, viewport=SMALL, is_new=True)

    page.goto("/")
    look_over(page, "phone-home")
    in_sight(page.get_by_text("The Village Hall").first)
    in_sight(page.get_by_role("button", name="I can come").first)
    in_sight(page.locator(".leaf.place"))
    in_sight(page.get_by_role("link", name="All the news"))
    assert page.evaluate(SMALLEST_TEXT) >= 12
    assert page.evaluate("[...document.fonts].filter((one) => one.status == 'loaded').length") == 2
    page.get_by_role("button", name="I can come").first.click()
    expect(page.get_by_role("button", name="I can come", pressed=True)).to_be_visible()

    page.goto(season.get_absolute_url())
    look_over(page, "phone-standings")
    rows = page.locator(".standings tbody tr")
    in_sight(rows.nth(7))
    expect(rows.nth(14)).not_to_be_in_viewport()
    assert "(you)" in "".join(rows.all_text_contents()[15:])
    in_sight(page.locator(".mine"))
    expect(page.locator(".recent-form").first).to_be_hidden()
    page.get_by_role("button", name="Show form").click()
    expect(page.locator(".recent-form .mark").first).to_be_visible()
    page.locator("#following").evaluate("(part) => part.classList.add('before')")
    season.note_change()
    expect(page.locator("#following:not(.before) .recent-form .mark").first).to_be_visible()
    look_over(page, "phone-form")
    assert page.evaluate(SMALLEST_TEXT) >= 12

    open_menu(page)
    look_over(page, "phone-menu")
    in_sight(page.get_by_role("link", name="Log", exact=True))
    page.keyboard.press("Escape")
    expect(page.get_by_role("link", name="Log", exact=True)).to_be_hidden()


def test_a_team_sees_whom_it_plays_next(browsers, club):
    season = leagues.loser_season(club)
    leagues.beat(season, "Owls", "Foxes")
    owls = club.teams.get(name="Owls")
    page = browsers.open(owls.players.first().user, viewport=SMALL, color_scheme="dark")
    page.goto(owls.get_absolute_url())
    look_over(page, "phone-team")
    coming = page.locator(".match-row")
    expect(coming).to_have_count(2)
    expect(coming.filter(has_text="Foxes")).to_have_count(0)
    page.get_by_role("link", name="Home", exact=True).first.click()
    expect(page.get_by_role("heading", name="Hello, Owls")).to_be_visible()
    expect(page.get_by_role("link", name=re.compile("Owls v | v Owls")).first).to_be_visible()
    look_over(page, "phone-team-home")
