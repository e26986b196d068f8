"""Draws each crest on each colour, for previews of links: `python -m scripts.crests`."""

import os
import re
import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

STATIC = Path(__file__).parents[1] / "clubs/static/clubs"
COLOURS = (STATIC / "css/colours.css").read_text()

with sync_playwright() as driver:
    browser = driver.chromium.launch(
        executable_path=shutil.which(os.environ.get("CHROMIUM", "chromium"))
    )
    # WhatsApp wants a picture at least 300 pixels wide.
    page = browser.new_page(viewport={"width": 300, "height": 300})
    for crest in (STATIC / "crests").glob("*.svg"):
        for colour in re.findall(r"\.colour-(\w+)", COLOURS):
            page.set_content(
                f"<style>{COLOURS} body {{ margin: 36px; background: var(--baize) }}</style>"
                f'<body class="colour-{colour}">{crest.read_text()}'
            )
            page.screenshot(path=STATIC / f"crests/pictures/{crest.stem}-{colour}.png")
