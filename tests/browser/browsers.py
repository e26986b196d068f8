"""Separate browsers, kept from test to test, since a page opens in half the time in a used one."""

from unittest.mock import Mock

from django.conf import settings

from tests.browser.visits import PATIENCE, PHONE
from tests.cast import client_of

# What these add to a page cannot be taken off again.
LASTING = ("add_init_script", "expose_function", "on", "route", "route_web_socket")


class Browsers:
    def __init__(self, chromium, url):
        self.chromium, self.url = chromium, url
        self.errors = []
        self._idle, self._lent = [], []
        # For each page that may be kept, the calls that would rule that out.
        self._changes = {}

    def open(
        self,
        user=None,
        *,
        viewport=PHONE,
        color_scheme="light",
        reduced_motion="no-preference",
        is_new=False,
        **options,
    ):
        """A browser with cookies and storage of its own, signed in as `user` if one is given."""
        if is_new or options:
            page = self._new(**options)
        else:
            page = self._idle.pop() if self._idle else self._watched(self._new())
            page.context.clear_cookies()
        self._lent.append(page)
        page.set_viewport_size(viewport)
        page.emulate_media(color_scheme=color_scheme, reduced_motion=reduced_motion)
        if user:
            session = client_of(user).cookies[settings.SESSION_COOKIE_NAME]
            url = options.get("url", self.url)
            page.context.add_cookies([{"name": session.key, "value": session.value, "url": url}])
        return page

    def take_back(self):
        """Returns the errors that they met."""
        while self._lent:
            page = self._lent.pop()
            changes = self._changes.get(page)
            if changes and not any(one.called for one in changes) and _is_wiped(page):
                self._idle.append(page)
            else:
                page.context.close()
        errors, self.errors = self.errors, []
        return errors

    def _new(self, url=None, timezone_id="Europe/London", **options):
        context = self.chromium.new_context(
            base_url=url or self.url, timezone_id=timezone_id, viewport=PHONE, **options
        )
        context.set_default_timeout(PATIENCE)
        page = context.new_page()
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", self._note_complaint)
        return page

    def _watched(self, page):
        self._changes[page] = [
            *(_spy_on(page, name) for name in LASTING),
            _spy_on(page.clock, "install"),
            _spy_on(page.context, "new_cdp_session"),
        ]
        return page

    def _note_complaint(self, message):
        """Of a breach of the policy, or of a malformed drawing."""
        if "Content Security Policy" in message.text or "> attribute " in message.text:
            self.errors.append(message.text)


def _is_wiped(page):
    """Not if it was closed, or a poll sent it elsewhere just then."""
    from playwright.sync_api import Error

    try:
        page.goto("/health/")
        page.evaluate("localStorage.clear(); sessionStorage.clear()")
        page.mouse.move(0, 0)
    except Error:
        return False
    return True


def _spy_on(owner, name):
    setattr(owner, name, spy := Mock(wraps=getattr(owner, name)))
    return spy
