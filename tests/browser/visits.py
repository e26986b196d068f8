"""Separate signed-in browsers, and the checks that every page gets."""

import os
from pathlib import Path

from django.conf import settings

from tests.cast import client_of

PHONE = {"width": 390, "height": 844}
DESKTOP = {"width": 1280, "height": 800}
# Milliseconds. Only a failure waits this long, and a busy machine is not one.
PATIENCE = 60_000
# Preloading fetches stylesheets in a way that the content security policy reports.
AXE_FAULTS = """async () => {
    const { violations } = await axe.run({ resultTypes: ["violations"], preload: false });
    return violations
        .filter(({ impact }) => ["serious", "critical"].includes(impact))
        .map(({ id, nodes }) => [id, nodes.map((node) => node.html)]);
}"""


class Browsers:
    def __init__(self, chromium, url):
        self.chromium = chromium
        self.url = url
        self.contexts = []
        self.errors = []

    def open(self, user=None, *, viewport=PHONE, url=None, **options):
        """A new browser with cookies of its own, signed in as `user` if one is given."""
        url = url or self.url
        options.setdefault("timezone_id", "Europe/London")
        context = self.chromium.new_context(base_url=url, viewport=viewport, **options)
        context.set_default_timeout(PATIENCE)
        self.contexts.append(context)
        page = context.new_page()
        if user:
            sign_in(page, user, url)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", self._note_policy_breach)
        return page

    def close(self):
        for context in self.contexts:
            context.close()

    def _note_policy_breach(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)


def sign_in(page, user, url):
    session = client_of(user).cookies[settings.SESSION_COOKIE_NAME]
    page.context.add_cookies([{"name": session.key, "value": session.value, "url": url}])


def open_menu(page):
    page.locator(".site-menu summary").click()


def axe_faults(page):
    from axe_playwright_python.base import AXE_SCRIPT

    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    return page.evaluate(AXE_FAULTS)


def look_over(page, name):
    """Fails on sideways scrolling or a serious axe fault. With SCREENSHOTS set, saves pictures."""
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), f"{name} overflows"
    assert axe_faults(page) == [], name
    if folder := os.environ.get("SCREENSHOTS"):
        size = page.viewport_size
        for viewport in (PHONE, DESKTOP):
            page.set_viewport_size(viewport)
            page.screenshot(path=Path(folder) / f"{name}-{viewport['width']}.png", full_page=True)
        page.set_viewport_size(size)
