"""Browser tests drive Chromium against a real server, whose database they can also reach."""

import os
import shutil

import pytest
from django.conf import settings

from tests import migrated
from tests.browser.browsers import Browsers
from tests.browser.visits import PATIENCE
from tests.server import Server

# Playwright's event loop runs in this thread, but the ORM is never called from inside it.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "true"
# The shell is the same engine without a browser's windows, and runs these tests far sooner.
NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
FLAGS = [
    # A name that is not localhost makes an insecure context, as on a club's Wi-Fi.
    "--host-resolver-rules=MAP * 127.0.0.1",
    "--no-proxy-server",
    # No page lives long enough to repay optimising its scripts.
    "--js-flags=--no-turbofan,--no-maglev,--no-flush-bytecode",
]
# Left till last, one of these would keep a core busy while the others stood idle.
LONGEST = ("test_online_night", "test_league_matches", "test_every_page", "test_year")


@pytest.fixture(scope="session")
def chromium():
    advice = "Run scripts/test, which installs it."
    playwright = pytest.importorskip("playwright.sync_api", reason=f"No Playwright. {advice}")
    program = next(filter(None, map(shutil.which, [os.environ.get("CHROMIUM", ""), *NAMES])), None)
    if not program:
        pytest.skip("No Chromium. Install it (apt install chromium), or set CHROMIUM to its path.")
    playwright.expect.set_options(timeout=PATIENCE)
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=program, args=FLAGS)


@pytest.fixture(scope="session")
def kept_server(chromium, django_db_blocker):
    folder = migrated.data_folder(settings.DATA_FOLDER)
    with django_db_blocker.unblock():
        server = Server(folder, DJANGO_SETTINGS_MODULE="tests.served_settings")
        yield server
        server.kill()


@pytest.fixture
def server(kept_server, request):
    """The server, on the same data folder as this process's ORM. Tests make their own clubs."""
    speed = 20 if "fast_browsers" in request.fixturenames else 1
    kept_server.run_with(CLUBNIGHT_TABLE_SPEED=str(speed))
    return kept_server


@pytest.fixture(scope="session")
def kept_browsers(chromium, kept_server):
    return Browsers(chromium, kept_server.url)


@pytest.fixture
def browsers(kept_browsers, server):
    yield kept_browsers
    assert kept_browsers.take_back() == []
    assert "Traceback" not in server.output


@pytest.fixture
def page(browsers):
    return browsers.open()


def pytest_collection_modifyitems(items):
    """The fast tests stay together, since each change of speed restarts the server."""
    items.sort(key=lambda item: item.path.stem not in LONGEST)
    items.sort(key=lambda item: "fast_browsers" not in item.fixturenames)
