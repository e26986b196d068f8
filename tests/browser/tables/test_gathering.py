import socket

from playwright.sync_api import expect

from tests import cast
from tests.browser.tables.players import Player
from tests.browser.tables.positions import PLAYING, table_of
from tests.browser.visits import look_over


def test_a_guest_joins_by_invitation_over_plain_http(browsers, server):
    """As on a club's Wi-Fi, where the browser withholds whatever needs a secure context."""
    url = f"http://{socket.gethostname()}:{server.port}"
    table = table_of("loser", 4, people=1)
    ann = Player.at(table, browsers.open(table.opened_by, url=url))
    assert ann.page.evaluate("isSecureContext") is False
    expect(ann.button("Copy")).to_be_in_viewport()
    ann.press("Copy")
    expect(ann.toast).to_have_text("Link copied.")

    guest = Player(browsers.open(url=url))
    guest.page.goto(ann.page.get_by_label("Invitation link").input_value())
    guest.page.get_by_label("name").fill("<i>Gil</i>")
    guest.type(["Enter"])
    guest.press("Take a seat")
    expect(ann.page.locator('.player[data-seat="1"]')).to_contain_text("<i>Gil</i>")
    guest.page.locator('.player[data-seat="2"]').get_by_role("button", name="Sit here").click()
    guest.page.locator("main").get_by_label("Message to the table").fill("Hello")
    guest.press("Send")
    expect(ann.page.locator("main .chat-lines")).to_have_text("<i>Gil</i> Hello")
    ann.button("Fill empty seats with bots").focus()
    ann.type(["Tab", "Shift+Tab", "Enter"])
    expect(ann.button("I’m ready")).to_be_focused()
    ann.page.get_by_label("Level of Bobbin").select_option("Beginner")
    expect(guest.page.get_by_label("Level of Bobbin")).to_have_value("1")
    look_over(ann.page, "gathering")
    for ready in ("I’m ready", "Use this signal"):
        ann.press(ready)
        guest.press(ready)

    expect(ann.seat(2)).to_contain_text("<i>Gil</i>Partner")
    expect(guest.page.locator(".hand .card")).to_have_count(2)


def test_a_wrong_answer_among_the_folded_house_rules_is_shown(page):
    page.goto("/play/loo/table/")
    page.get_by_label("Your name").fill("Vera")
    fold, stake = page.get_by_text("House rules, pace"), page.get_by_label("Chips in a stake")
    fold.click()
    stake.fill("0")
    fold.click()

    page.get_by_role("button", name="Open the table").click()

    expect(stake).to_be_focused()


def test_a_watcher_sees_the_play_and_no_hand(browsers, join):
    table = table_of("loo", 5, PLAYING)
    ann, watcher = join(table, 0), Player.at(table, browsers.open(cast.user("Wren")))

    ann.held("JS").click()

    expect(watcher.played("JS")).to_be_visible()
    expect(watcher.page.locator(".bar")).to_contain_text("Watching")
    watcher.expect_hand("")
    look_over(watcher.page, "watching")
