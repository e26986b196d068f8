"""Bringing a club's people in, on phones."""

import secrets

import pytest
from playwright.sync_api import expect

from clubs.models import Club, Player
from clubs.tables import opening
from tests import cast
from tests.browser.visits import look_over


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


def test_very_long_names_fit(browsers, owner):
    club = owner.club
    past, team = cast.season(club, "loo", closed_at=cast.FIRST_NIGHT), cast.team(club, "Owls")
    cast.loo_table(past, [cast.player(club, "Llanfairpwllgwyngyllgogerych")])
    cast.player(club, "Maximiliana Featherstonehaugh-Wicks", login=False)
    page = browsers.open(owner.user)
    for name, path in {
        "club": "",
        "members": "members/",
        "register": f"nights/{past.nights.get().pk}/register/",
        "next-season": f"seasons/{past.pk}/next/",
        "team-change": f"teams/{team.pk}/change/",
    }.items():
        assert page.goto(f"/clubs/{club.slug}/{path}").ok
        look_over(page, name)


def test_whoever_signs_out_is_shown_the_way_back_in(browsers, owner):
    page = browsers.open(owner.user)
    page.goto("/account/")
    press(page, "Sign out")
    go(page, "Sign in")
    go(page, "I have forgotten my password")
    expect(page.get_by_role("heading", name="Forgotten password")).to_be_visible()
