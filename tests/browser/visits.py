"""The checks that every page gets."""

import os
from pathlib import Path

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
