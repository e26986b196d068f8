"""What a table says to a browser that cannot run it, and to an iPhone."""

import pytest
from playwright.sync_api import expect

from tests.browser.tables.positions import PLAYING, table_of

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 15_8 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148"


@pytest.mark.parametrize("lack", ["Array.prototype.findLast", "window.HTMLDialogElement"])
def test_a_browser_that_is_too_old_is_told_so(browsers, lack):
    table = table_of("loo", 5, PLAYING)
    page = browsers.open(table.opened_by, is_new=True)
    page.add_init_script(f"delete {lack}")

    page.goto(table.get_absolute_url())

    expect(page.locator(".waiting")).to_contain_text("This browser is too old")


def test_a_table_that_cannot_be_loaded_says_so(browsers):
    table = table_of("loo", 5, PLAYING)
    page = browsers.open(table.opened_by, is_new=True)
    page.route("**/table/bar.js", lambda route: route.abort())

    page.goto(table.get_absolute_url())

    expect(page.locator(".waiting")).to_contain_text("could not be loaded")


def test_an_iphone_is_told_once_of_its_switch_and_its_sleep(join):
    table = table_of("loo", 5)
    ann, bo = join(table, 0, user_agent=IPHONE, has_touch=True), join(table, 1, has_touch=True)
    expect(bo.notice).to_be_empty()

    ann.press("Why?")

    expect(ann.page.get_by_role("dialog")).to_contain_text("In silent mode")
    ann.page.reload()
    ann.press("Table menu", "Settings")
    expect(ann.page.get_by_role("dialog")).to_contain_text("Auto-Lock")
    expect(ann.notice).to_be_empty()
