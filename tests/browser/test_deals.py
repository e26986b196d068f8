"""A member plays a deal of the day on the real board, and then sees how the others played it."""

import re

from playwright.sync_api import expect

from clubs.models import Club
from tests import cast
from tests.browser.visits import look_over
from tests.clubs.deals.dealing import FOLD, Seat, laid_out


def test_a_deal_is_played_across_two_devices_and_compared(browsers):
    club = Club.objects.create(name="The Dealers", slug="dealers")
    ada, bram, cleo = (cast.player(club, name) for name in ("Ada Ace", "Bram Brag", "Cleo Cut"))
    laid_out(club)
    Seat(bram).play(FOLD)
    Seat(cleo).play_out("AH")

    phone = browsers.open(ada.user)
    phone.goto(club.get_absolute_url())
    expect(phone.get_by_text("Played today by")).to_contain_text("Bram Brag")
    phone.get_by_role("button", name="Play today’s deals").click()
    expect(phone.get_by_text("Your turn: stand or fold?")).to_be_visible()
    look_over(phone, "deal-table")
    phone.get_by_role("button", name="Stand").click()
    expect(phone.get_by_text("Tap any cards to exchange")).to_be_visible()

    page = browsers.open(ada.user)
    page.clock.install()
    page.goto(club.get_absolute_url())
    page.get_by_role("button", name="Carry on with your deal").click()
    onward = page.get_by_role("link", name="See how everyone did")
    expect(page.get_by_text("Tap any cards to exchange")).to_be_visible()
    page.clock.run_for(1000)
    page.keyboard.press("x")
    while not onward.is_visible():
        page.clock.run_for(1000)
        for card in page.locator(".hand [data-legal]").all()[:1]:
            card.click()
    page.clock.run_for(1000)
    onward.click()

    expect(page.get_by_text("You kept all five.")).to_be_visible()
    look_over(page, "deal-compared")
    page.get_by_role("link", name="Folded, where you stood").click()
    expect(page.locator(".caption")).to_contain_text(
        re.compile("Bram Brag folded. Here you stood. The expert says: .* This choice costs")
    )
    look_over(page, "deal-fork")
