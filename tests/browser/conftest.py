"""Browser tests drive Chromium against a real server, whose database they can also reach."""

import os
import shutil

import pytest
from django.conf import settings

from tests import migrated
from tests.browser.visits import PATIENCE, PHONE, Browsers
from tests.server import Server

# Playwright's event loop runs in this thread, but the ORM is never called from inside it.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "true"
# The shell is the same engine without a browser's windows, and runs these tests far sooner.
NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")


@pytest.fixture(scope="session")
def chromium():
    advice = "Run scripts/test, which installs it."
    playwright = pytest.importorskip("playwright.sync_api", reason=f"No Playwright. {advice}")
    program = next(filter(None, map(shutil.which, [os.environ.get("CHROMIUM", ""), *NAMES])), None)
    if not program:
        pytest.skip("No Chromium. Install it (apt install chromium), or set CHROMIUM to its path.")
    playwright.expect.set_options(timeout=PATIENCE)
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(
            executable_path=program,
            # A name that is not localhost makes an insecure context, as on a club's Wi-Fi.
            args=["--host-resolver-rules=MAP * 127.0.0.1", "--no-proxy-server"],
        )


@pytest.fixture(scope="session")
def server(chromium, django_db_blocker):
    """The server, on the same data folder as this process's ORM. Tests make their own clubs."""
    folder = migrated.data_folder(settings.DATA_FOLDER)
    with (
        django_db_blocker.unblock(),
        Server(folder, DJANGO_SETTINGS_MODULE="tests.served_settings") as running,
    ):
        yield running


def pytest_collection_modifyitems(items):
    """Each change of speed restarts the server. The fast tests are the longest, so go first."""
    items.sort(key=lambda item: "fast_browsers" not in item.fixturenames)


@pytest.fixture
def browsers(chromium, server, request):
    server.run_tables_at(20 if "fast_browsers" in request.fixturenames else 1)
    opened = Browsers(chromium, server.url)
    yield opened
    opened.close()
    assert opened.errors == []
    assert "Traceback" not in server.output


@pytest.fixture
def page(browsers):
    return browsers.open(viewport=PHONE)
