"""Prints the Loser deck's PDF from the live table's own artwork: `python -m scripts.deck`."""

import os
import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

from games.engine.loser.cards import DECK

ROOT = Path(__file__).parents[2]
PDF = ROOT / "clubs/static/clubs/loser-deck.pdf"

with sync_playwright() as driver:
    browser = driver.chromium.launch(
        executable_path=shutil.which(os.environ.get("CHROMIUM", "chromium")),
        args=["--allow-file-access-from-files"],
    )
    page = browser.new_page()
    page.goto(f"{Path(__file__).with_name('deck.html').as_uri()}?cards={','.join(DECK)}")
    page.wait_for_selector(".chip")
    page.pdf(path=PDF, prefer_css_page_size=True, print_background=True)
    print(f"Wrote {PDF}")
