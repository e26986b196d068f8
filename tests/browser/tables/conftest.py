import pytest
from django.conf import settings

from tests.browser.tables.players import Player
from tests.browser.visits import Browsers
from tests.server import Server


@pytest.fixture(scope="session")
def fast_server(server):
    """A second server on the same data, whose tables and bots run twenty times as fast."""
    with Server(settings.DATA_FOLDER, CLUBNIGHT_TABLE_SPEED="20") as running:
        yield running


@pytest.fixture
def fast_browsers(chromium, fast_server):
    opened = Browsers(chromium, fast_server.url)
    yield opened
    opened.close()
    assert opened.errors == []
    assert "Traceback" not in fast_server.output


@pytest.fixture
def join(browsers):
    """Opens a table in a new browser, as the person in that seat."""

    def join(table, seat, **options):
        return Player.at(table, browsers.open(table.seats.get(number=seat).user, **options))

    return join
