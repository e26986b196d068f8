import pytest

from tests.browser.tables.players import Line, Player


@pytest.fixture
def fast_browsers(browsers):
    """Their tables and bots run twenty times as fast."""
    return browsers


@pytest.fixture
def join(browsers):
    """Opens a table in another browser, as the person in that seat."""

    def join(table, seat, **options):
        return Player.at(table, browsers.open(table.seats.get(number=seat).user, **options))

    return join


@pytest.fixture
def on_a_line(browsers):
    """The same, with the `Line` between that browser and the server."""

    def join(table, seat, **options):
        page = browsers.open(table.seats.get(number=seat).user, **options)
        line = Line(page)
        return Player.at(table, page), line

    return join
