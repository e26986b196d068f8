"""Browsers that serve test after test, since a table opens in less than half the time in one."""

from collections import defaultdict

from tests.browser.visits import PHONE, Browsers, sign_in


class KeptBrowsers(Browsers):
    """Only cookies, storage and size are put back, so a test must add no script, route or clock."""

    def __init__(self, chromium, url):
        super().__init__(chromium, url)
        self._idle, self._lent = defaultdict(list), []

    def lend(self, user, *, viewport=PHONE, **options):
        idle = self._idle[repr(options)]
        page = idle.pop() if idle else self.open(**options)
        self._lent.append((page, idle))
        page.set_viewport_size(viewport)
        sign_in(page, user, self.url)
        return page

    def take_back(self):
        """Returns the errors that they met."""
        while self._lent:
            page, idle = self._lent.pop()
            if not page.is_closed():
                page.goto("/health/")
                page.evaluate("localStorage.clear(); sessionStorage.clear()")
                page.context.clear_cookies()
                page.mouse.move(0, 0)
                idle.append(page)
        errors, self.errors = self.errors, []
        return errors
