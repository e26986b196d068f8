"""Alerts in a browser, its service worker, and a push from a real `serve` to a stand-in."""

import json
import socket

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from clubs.models import Club, Player
from tests import cast
from tests.browser.visits import look_over, open_menu
from tests.people import url
from tests.push_service import PushService

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1"
# A browser's own `subscribe` would call its maker's service.
SUBSCRIBING = """
  const { endpoint, ...keys } = %s;
  const made = { endpoint, toJSON: () => ({ keys }), unsubscribe: () => localStorage.clear() };
  PushManager.prototype.subscribe = async () => (localStorage.subscribed = "yes") && made;
  PushManager.prototype.getSubscription = async () => (localStorage.subscribed ? made : null);
  Object.defineProperty(Notification, "permission", { value: "default" });
  Notification.requestPermission = async () => "granted";
"""


@pytest.fixture
def people(server):
    club = Club.objects.create(name="Heron Card Club", slug=f"heron-{Club.objects.count()}")
    ada = cast.player(club, "Ada Quill", email="ada@example.org")
    return ada, cast.player(club, "Olive Owner", role=Player.Role.OWNER)


def test_a_call_to_a_table_is_pushed_and_shown(browsers, people):
    ada, olive = people
    teams = cast.team(ada.club, "Owls", [ada, olive]), cast.team(ada.club, "Foxes")
    match = cast.fixture(cast.season(ada.club, "loser"), *teams, timezone.now())
    page, opener = browsers.open(ada.user, is_new=True), browsers.open(olive.user)
    with PushService() as service:
        page.add_init_script(SUBSCRIBING % json.dumps(service.subscription("phone")))
        page.clock.install()
        page.goto(url("alert_choices", ada))
        look_over(page, "alert-choices")
        page.get_by_role("button", name="Turn them on").click()
        expect(page.get_by_text("They are on.")).to_be_visible()
        page.reload()
        expect(page.get_by_text("They are on.")).to_be_visible()

        opener.goto(match.get_absolute_url())
        opener.locator(f"form[action='{url('play_live', ada, match.pk)}'] button").click()
        pushed = service.messages.get(timeout=60)
    assert pushed["title"] == "Your table is ready · Heron Card Club"

    page.clock.fast_forward(20_000)
    call = page.get_by_role("link", name=pushed["body"])
    expect(call).to_have_attribute("href", pushed["path"])
    expect(page.locator(".site-menu summary")).to_contain_text("1 new alert")
    page.get_by_role("button", name="Turn them off").click()
    expect(page.get_by_text("They are off.")).to_be_visible()
    assert not ada.user.devices.exists()
    open_menu(page)
    look_over(page, "alert-call")

    with page.expect_response("**/alerts/seen/"):
        page.get_by_role("link", name="Alerts").click()
    look_over(page, "alerts")
    assert ada.alerts.get().seen_at


def test_where_push_cannot_work_the_page_says_what_is_needed(browsers, people):
    ada, _ = people
    room = browsers.open(ada.user, url=browsers.url.replace("127.0.0.1", socket.gethostname()))
    iphone = browsers.open(ada.user, user_agent=IPHONE, has_touch=True)
    iphone.add_init_script("delete window.PushManager")
    for name, page, words in (("room", room, "secure address"), ("iphone", iphone, "Add to Home")):
        page.goto(url("alert_choices", ada))
        expect(page.get_by_text(words)).to_be_visible()
        expect(page.locator("#device button")).to_be_hidden()
        look_over(page, f"alerts-{name}")


def test_with_the_site_out_of_reach_there_is_only_a_plain_page(browsers, server, people):
    page = browsers.open(people[0].user, is_new=True)
    page.goto("/")
    page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    page.reload()
    expect(page.get_by_text("Hello, Ada Quill")).to_be_visible()
    manifest = page.request.get(page.locator("[rel=manifest]").get_attribute("href")).json()
    assert {page.request.get(icon["src"]).status for icon in manifest["icons"]} == {200}

    server.kill()
    try:
        page.reload()
        expect(page.get_by_role("heading")).to_have_text("Clubnight cannot be reached")
        look_over(page, "offline")
        assert page.evaluate("caches.keys()") == []
    finally:
        server.start()
    page.get_by_role("button", name="Try again").click()
    expect(page.get_by_text("Hello, Ada Quill")).to_be_visible()
