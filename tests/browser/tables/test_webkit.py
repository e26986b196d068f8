"""A hand of each game in WebKit, the engine of every browser on an iPhone."""

import os
import subprocess
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import pytest

from tests.browser.tables.matches import NEXT_STEP
from tests.browser.tables.players import HAS_SETTLED
from tests.services import program

webdriver = pytest.importorskip("selenium.webdriver")
errors = pytest.importorskip("selenium.common.exceptions")
waiting = pytest.importorskip("selenium.webdriver.support.wait")
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr")  # within selenium

PATIENCE = 60  # seconds
# The table does not wait for the hand, so what was seen may have gone. It is looked for again.
GONE = (
    errors.ElementNotInteractableException,
    errors.MoveTargetOutOfBoundsException,
    errors.StaleElementReferenceException,
)


@contextmanager
def screen():
    """WebKit has no headless mode. Xvfb finds a free display, and prints its number when ready."""
    command = [program("Xvfb", "xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as xvfb:
        try:
            yield f":{int(xvfb.stdout.readline())}"
        finally:
            xvfb.terminate()


@contextmanager
def webkit():
    driver = program("WebKitWebDriver", "webkit2gtk-driver")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    with screen() as display:
        service = webdriver.WebKitGTKService(driver, env=os.environ | {"DISPLAY": display})
        with webdriver.WebKitGTK(options=options, service=service) as browser:
            browser.set_window_size(500, 800)
            yield browser


def click(browser, selector):
    """By a real pointer, at its place. `NEXT_STEP` speaks Playwright's selectors."""
    if selector.startswith("text="):
        found = browser.find_element("xpath", f"//button[.={selector[5:]}]")
    else:
        found = browser.find_element("css selector", selector.removesuffix(":visible"))
    webdriver.ActionChains(browser, duration=0).click(found).perform()


def take_a_step(outcome, browser):
    """Whether a showdown tells of `outcome`. If a quicker bot ends the hand, another is played."""
    if not browser.execute_script(f"return ({HAS_SETTLED})()"):
        return False
    verdicts = browser.find_elements("css selector", ".verdict:not([hidden])")
    if any(outcome in verdict.text for verdict in verdicts):
        return True
    if step := browser.execute_script(f"return ({NEXT_STEP})([true, 'over'])"):
        click(browser, step[0])
    return False


@pytest.mark.parametrize(
    ("game", "outcome"), [("Loo", "You took"), ("Loser", "“Loser!” was")], ids=["loo", "loser"]
)
def test_a_hand_can_be_played_in_webkit(fast_browsers, game, outcome):
    with webkit() as browser:
        browser.get(fast_browsers.url)
        browser.find_element("css selector", f'[aria-label="Play now: {game}"]').click()

        wait = waiting.WebDriverWait(browser, PATIENCE, 0.05, GONE)
        assert wait.until(partial(take_a_step, outcome), f"No showdown said {outcome}")

        if folder := os.environ.get("SCREENSHOTS"):
            browser.save_screenshot(f"{folder}/webkit-{game.lower()}.png")
        assert browser.execute_script("""
            const inside = ({ left, right, width }) => width && left >= 0 && right <= innerWidth;
            const parts = [...document.querySelectorAll(".seat, .ring .card")];
            return parts.length > 4 && parts.every((part) => inside(part.getBoundingClientRect()));
        """)
