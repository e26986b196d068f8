"""A secretary dresses her club, lets a newcomer in, takes the money and tells the news."""

import secrets
from datetime import timedelta

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from clubs.models import Club, Player
from clubs.nights.seating import seat_round
from tests import cast, leagues
from tests.browser.visits import look_over, open_menu

SMALL = {"width": 360, "height": 640}
NOTE_COPIES = """addEventListener("copy", () => {
    const { value, selectionStart, selectionEnd } = document.activeElement;
    window.copied = value.slice(selectionStart, selectionEnd);
})"""


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def go(page, name):
    page.get_by_role("link", name=name, exact=True).first.click()


def see(page, text, picture):
    """In light and in dark."""
    expect(page.locator("main")).to_contain_text(text)
    for scheme in ("dark", "light"):
        page.emulate_media(color_scheme=scheme)
        look_over(page, f"{picture}-{scheme}")


@pytest.fixture
def owner(server):
    club = Club.objects.create(name="Lantern Street Card Club", slug=secrets.token_hex(4))
    return cast.player(club, "Olive Owner", role=Player.Role.OWNER)


def test_a_newcomer_joins_by_the_link_and_reads_the_news(browsers, owner):
    olive, nell = browsers.open(owner.user, viewport=SMALL), browsers.open(viewport=SMALL)
    nell.goto("/")
    see(nell, "An invented club", "front")
    olive.goto(f"/clubs/{owner.club.slug}/settings/")
    olive.get_by_label("About the club").fill("Cards on Thursdays. Beginners are welcome.")
    olive.get_by_label("Where it meets").fill("The Village Hall")
    olive.get_by_label("Who to ask").fill("Olive, on 01632 960001")
    olive.get_by_label("Navy").check()
    olive.get_by_label("Anchor").check()
    press(olive, "Save")
    see(olive, "settings are saved", "settings")
    go(olive, "Link for joining")
    press(olive, "Make the link")

    nell.goto(olive.get_by_label("Send this link").input_value())
    see(nell, "Beginners are welcome", "join")
    assert nell.request.get(nell.locator("[property='og:image']").get_attribute("content")).ok
    nell.get_by_label("Your name").fill("Nell Newcomer")
    press(nell, "Ask to join")
    expect(nell.get_by_role("heading", name="Waiting for an organiser")).to_be_visible()
    olive.reload()
    see(olive, "Nell Newcomer asks to join", "joining")
    press(olive, "Let in as someone new")

    go(olive, "News")
    go(olive, "Post a notice")
    olive.locator("main textarea").fill("The hall is being painted.\nCome in by the side door.")
    olive.locator("main form button").click()
    see(olive, "Take down", "noticeboard")
    nell.reload()
    see(nell, "side door", "club")


def test_table_money_is_taken_and_the_report_is_copied(browsers, owner):
    club = owner.club
    long_named = cast.player(club, "Maximiliana Featherstonehaugh-Wicks")
    people = [owner, long_named, *leagues.people(club, 3)]
    first = timezone.now() - timedelta(days=2)
    night = leagues.loo_season(club, people, first=first, chip_value=5).nights.first()
    olive = browsers.open(owner.user, viewport=SMALL)
    olive.add_init_script(NOTE_COPIES)
    olive.goto(f"/clubs/{club.slug}/subs/set-up/")
    olive.get_by_label("Currency").fill("£")
    olive.get_by_label("Yearly sub").fill("12")
    olive.get_by_label("Table money").fill("2.50")
    olive.locator("main form button").click()

    olive.goto(leagues.address("register", night))
    olive.get_by_label(long_named.name, exact=True).check()
    olive.get_by_label("Paid: Olive Owner").check()
    here, paid = (one.bounding_box() for one in olive.get_by_label(long_named.name).all())
    assert here["y"] == pytest.approx(paid["y"], abs=1)
    see(olive, "ticked", "register")
    olive.get_by_role("button", name="Save the ticks").click()
    go(olive, "The night’s takings")
    see(olive, "not paid on the night", "takings")
    open_menu(olive)
    go(olive, "Subs")
    see(olive, "£2.50 is still to come in", "who-owes")
    go(olive, long_named.name)
    see(olive, "£2.50 to pay", "account")

    leagues.play_tables(seat_round(night, people))
    olive.goto(leagues.address("night_report", night))
    see(olive, "Who pays whom", "report")
    press(olive, "Copy it for the group chat")
    expect(olive.get_by_role("button", name="Copied")).to_be_visible()
    assert olive.evaluate("copied") == olive.locator("#report-text").input_value() != ""
