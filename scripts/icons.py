"""Draws the home screen's icons from the logo: `python -m scripts.icons`. It needs Chromium."""

import os
import re
import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

STATIC = Path(__file__).parents[1] / "clubs/static/clubs"


def drawings() -> dict[tuple[str, int], str]:
    logo = (STATIC / "logo.svg").read_text()
    # A phone cuts this one to a shape of its own, and promises only the middle.
    maskable = logo.replace("0 0 64 64", "-12 -12 88 88").replace(
        'width="64" height="64" rx="14"', 'x="-12" y="-12" width="88" height="88"'
    )
    # Android's status bar shows only an outline.
    badge = re.sub(r'fill="#\w+"', 'fill="#fff"', re.sub("<rect.*?>", "", logo))
    return {
        ("icon", 192): logo,
        ("icon", 512): logo,
        ("maskable", 512): maskable,
        ("badge", 96): badge,
    }


if __name__ == "__main__":
    with sync_playwright() as driver:
        page = driver.chromium.launch(
            executable_path=shutil.which(os.environ.get("CHROMIUM", "chromium"))
        ).new_page()
        for (name, size), drawing in drawings().items():
            page.set_viewport_size({"width": size, "height": size})
            page.set_content(f'<body style="margin: 0; display: grid">{drawing}')
            page.screenshot(path=STATIC / f"icons/{name}-{size}.png", omit_background=True)
