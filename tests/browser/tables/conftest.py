import pytest

from tests.browser.tables.players import Player


@pytest.fixture
def fast_browsers(browsers):
    """Their tables and bots run twenty times as fast."""
    return browsers


@pytest.fixture
def join(browsers):
    """Opens a table in a new browser, as the person in that seat."""

    def join(table, seat, **options):
        return Player.at(table, browsers.open(table.seats.get(number=seat).user, **options))

    return join
