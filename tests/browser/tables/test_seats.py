from playwright.sync_api import expect

from tests.browser.tables.players import SMALL_PHONE, Player
from tests.browser.tables.positions import SWAPPING, table_of
from tests.browser.visits import look_over


def give_name(player, name):
    player.page.get_by_label("Your name").fill(name)
    player.type(["Enter"])


def test_someone_who_tried_the_bots_gives_a_name_and_changes_it(browsers, join):
    table = table_of("loser", 4, people=1)
    ann, guest = join(table, 0), Player(browsers.open(viewport=SMALL_PHONE))
    guest.page.goto("/play/")
    guest.page.locator('form[action$="/now/"] button').first.click()
    guest.page.locator("body[data-stage]").wait_for(state="attached")
    guest.page.goto(table.get_absolute_url())
    look_over(guest.page, "name-asked")
    give_name(guest, "Ann")
    guest.press("Take a seat")
    second = ann.page.locator('.player[data-seat="1"]')
    expect(second).to_contain_text("Ann (2)")
    look_over(guest.page, "namesakes")

    guest.press("Change my name")
    look_over(guest.page, "renaming")
    give_name(guest, "Annie")

    expect(second).to_contain_text("Annie")
    guest.page.goto("/account/")
    expect(guest.page.get_by_label("Your name")).to_have_value("Annie")
    look_over(guest.page, "guest-account")


def guests_table():
    table = table_of("loser", 4, SWAPPING)
    guest = table.seats.get(number=0).user
    guest.set_unusable_password()
    guest.save()
    return table


def come_back(browsers, table, name):
    player = Player(browsers.open(viewport=SMALL_PHONE))
    player.page.goto(table.get_absolute_url())
    give_name(player, name)
    return player


def test_a_guest_whose_phone_died_is_given_their_seat_back_at_a_paused_table(browsers, join):
    table = guests_table()
    bo, cy = join(table, 1), join(table, 2, viewport=SMALL_PHONE)
    bo.press("Table menu", "Pause")
    ann = come_back(browsers, table, "Annie")
    expect(ann.notice).to_contain_text("Were you playing here as Ann?")
    look_over(ann.page, "seat-offer")
    ann.press("Ask for my seat")
    expect(ann.notice).to_contain_text("Waiting for Cy")
    expect(cy.notice).to_contain_text("Annie asks for Ann’s seat.")
    expect(bo.notice).to_contain_text("paused")
    look_over(cy.page, "seat-question")

    cy.press("Give it back")

    expect(ann.held("7b")).to_be_visible()
    ann.press("Resume")
    ann.laid("7e").click()
    ann.held("1b").click()
    expect(cy.laid("1b")).to_be_visible()


def test_a_guest_moves_from_a_chat_apps_browser_to_their_own(browsers, join):
    table = guests_table()
    in_chat_app = join(table, 0)
    ann = come_back(browsers, table, "ann")
    ann.press("Dismiss", "Table menu")
    ann.page.get_by_role("button", name="Players", exact=True).click()
    look_over(ann.page, "seat-list")
    ann.press("This is me")
    expect(ann.notice).to_contain_text("Say yes in your other browser")

    in_chat_app.press("Move my seat")

    expect(ann.page.locator(".hand .card")).to_have_count(5)
    expect(in_chat_app.page.locator(".bar")).to_contain_text("Watching")
    in_chat_app.expect_hand("")
