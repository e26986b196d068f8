"""Founding a club and bringing its people in, on phones."""

import re
import secrets

import pytest
from playwright.sync_api import expect

from clubs.models import Club, Player
from clubs.tables import opening
from tests import cast
from tests.browser.visits import look_over, open_menu
from tests.people import PASSWORD

NAMES = "Ada Quill, ada@example.org\nBram Tolley\nCleo Marsh\nMaximiliana Featherstonehaugh-Wicks"


@pytest.fixture
def owner(server):
    club = Club.objects.create(name="Lantern Street Card Club", slug=secrets.token_hex(4))
    return cast.player(club, "Olive Owner", role=Player.Role.OWNER)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def go(page, name):
    page.get_by_role("link", name=name, exact=True).first.click()


def see(page, heading, picture):
    expect(page.get_by_role("heading", name=heading).first).to_be_visible()
    look_over(page, picture)


def test_a_newcomer_is_led_from_the_front_page_to_first_fixtures(page):
    page.goto("/")
    expect(page.locator(".art-card")).to_have_count(9)
    look_over(page, "front")
    go(page, "Found a club")
    see(page, "Sign up", "sign-up")
    page.get_by_label("Your name").fill("Hilda Founder")
    page.get_by_label("Username").fill("hilda")
    page.get_by_label("Password").fill(PASSWORD)
    press(page, "Sign up")
    page.get_by_label("The club’s name").fill("Pump Lane Players")
    press(page, "Found the club")
    see(page, "Your first night", "first-steps")

    go(page, "Add players")
    page.get_by_label("Names").fill(NAMES)
    look_over(page, "add-players")
    press(page, "Add them")
    go(page, "5 players")
    see(page, "Members", "members")
    expect(page.locator(".site-menu [aria-current]")).to_have_text("Members")
    page.go_back()

    go(page, "fixed teams")
    for pair in (("Hilda", "Ada"), ("Bram", "Cleo")):
        go(page, "Form a team")
        for name in pair:
            page.get_by_role("checkbox", name=name).check()
        press(page, "Form the team")
    see(page, "Teams", "teams")
    go(page, "start a season")
    page.get_by_role("link", name="Loser: Fixed teams").click()
    page.get_by_role("button", name=re.compile("^Start")).click()
    expect(page.locator(".masthead [aria-current]")).to_have_text("Leagues")
    go(page, "Home")
    expect(page.get_by_role("link", name=re.compile("Ada & Hilda"))).to_be_visible()
    press(page, "I can come")
    expect(page.get_by_role("button", name="I can come", pressed=True)).to_be_visible()
    look_over(page, "home")
    open_menu(page)
    go(page, "Teams")
    go(page, "Home")
    expect(page.get_by_role("heading", name="Hello, Hilda")).to_be_visible()


def test_a_member_comes_in_by_a_typed_code_and_is_called_to_a_table(browsers, owner):
    club = owner.club
    nell = cast.player(club, "Nell Newcomer", login=False)
    owls = cast.team(club, "Owls", [owner, nell])
    match = cast.fixture(cast.season(club, "loser"), owls, cast.team(club, "Foxes"))
    organiser, phone = browsers.open(owner.user), browsers.open(color_scheme="dark")
    organiser.goto(f"/clubs/{club.slug}/members/")
    press(organiser, "Invite Nell Newcomer")
    see(organiser, "Sign-in link", "invitation")
    press(organiser, "Copy the link")
    expect(organiser.get_by_role("button", name="Copied")).to_be_visible()

    phone.clock.install()
    phone.goto("/")
    go(phone, "I have a code")
    phone.get_by_label("Your code").fill(organiser.locator(".code").inner_text().lower())
    press(phone, "Continue")
    see(phone, "Welcome, Nell", "welcome")
    press(phone, "Continue as Nell Newcomer")
    see(phone, "Hello, Nell", "home-by-link")
    phone.wait_for_load_state()

    opening.table_for(match, by=owner)
    phone.clock.fast_forward(8_000)
    expect(phone.get_by_role("link", name="Take your seat")).to_be_visible()
    phone.clock.resume()
    look_over(phone, "home-with-table")


def test_the_other_pages_fit_a_phone_and_pass_axe(browsers, owner):
    club = owner.club
    member = cast.player(club, "Milo Member")
    team = cast.team(club, "Owls", [owner, member])
    cast.fixture(cast.season(club, "loser"), team, cast.team(club, "Foxes"))
    past = cast.season(club, "loo", closed_at=cast.FIRST_NIGHT)
    cast.loo_table(past, [cast.player(club, "Llanfairpwllgwyngyllgogerych")])
    page = browsers.open(owner.user)
    for name, path in {
        "club": "",
        "register": f"nights/{past.nights.get().pk}/register/",
        "next-season": f"seasons/{past.pk}/next/",
        "team": f"teams/{team.pk}/",
        "team-change": f"teams/{team.pk}/change/",
        "erase": f"members/{member.pk}/erase/",
        "membership": "me/",
        "settings": "settings/",
        "hand-over": "settings/hand-over/",
    }.items():
        assert page.goto(f"/clubs/{club.slug}/{path}").ok
        look_over(page, name)
    page.goto("/account/")
    look_over(page, "account")
    press(page, "Sign out")
    go(page, "Sign in")
    see(page, "Sign in", "sign-in")
    go(page, "I have forgotten my password")
    see(page, "Forgotten password", "forgotten")
