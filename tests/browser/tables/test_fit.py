"""The fullest tables on the smallest screens, and a match with no pointer at all."""

from itertools import combinations

import pytest
from playwright.sync_api import expect

from games.engine.loo.cards import DECK
from tests.browser.tables.matches import by_keyboard, play_to_the_end
from tests.browser.tables.players import SMALL_PHONE, Player
from tests.browser.tables.positions import (
    LOSER_HANDS,
    PROCEED,
    loser_entries,
    table_of,
)

ON_ITS_SIDE = {"width": 640, "height": 360}

# Whatever has to be seen whole, and must not cover anything else.
PARTS = "button, .seat, .played, .stakes, .stock, .letters, .go"
MEASURE = """(parts) => parts.filter((part) => part.checkVisibility()).map((part) => ({
    name: part.ariaLabel ?? part.textContent,
    is_target: part.matches("button"),
    ...part.getBoundingClientRect().toJSON(),
}))"""


def faults(page):
    parts, screen = page.locator(PARTS).evaluate_all(MEASURE), page.viewport_size
    for part in parts:
        if part["is_target"] and round(min(part["width"], part["height"]), 1) < 44:
            yield f"{part['name']} is too small"
        right, bottom = screen["width"] - part["right"], screen["height"] - part["bottom"]
        if round(min(part["left"], part["top"], right, bottom)) < 0:
            yield f"{part['name']} is off the screen"
    for one, other in combinations(parts, 2):
        across = min(one["right"], other["right"]) - max(one["left"], other["left"])
        down = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
        if min(across, down) > 1:
            yield f"{one['name']} covers {other['name']}"


def ten_at_loo():
    # Dealt rank by rank, nobody has a flush.
    cards = sorted(DECK)
    stands = [{"seat": seat, "do": "stand"} for seat in range(10)]
    keeps = [{"seat": seat, "do": "exchange", "cards": []} for seat in range(10)]
    return table_of("loo", 10, [PROCEED, {"do": "shuffle", "cards": cards}, *stands, *keeps])


def six_at_loser(moves):
    hands = (*LOSER_HANDS, "1d 2d 3d 4d 5d", "6d 8d 9d 10d 11d")
    entries = [*loser_entries(hands, "7e 9c 5c 6c"), {"do": "go"}]
    return table_of("loser", 6, entries[:moves])


TABLES = {
    "loo": ten_at_loo,
    "loser-draft": lambda: six_at_loser(4),
    "loser-swapping": lambda: six_at_loser(None),
}


@pytest.mark.parametrize("name", TABLES)
def test_a_full_table_fits_a_small_phone(join, name):
    ann = join(TABLES[name](), 0, viewport=SMALL_PHONE, reduced_motion="reduce")
    expect(ann.page.locator(".board .seat")).to_have_count(10 if name == "loo" else 6)

    for is_large in (False, True):
        ann.press("Table menu", "Settings")
        ann.page.get_by_label("Large text").set_checked(is_large)
        ann.press("Close")
        for viewport, shape in ((ON_ITS_SIDE, "low"), (SMALL_PHONE, "tall")):
            ann.page.set_viewport_size(viewport)
            expect(ann.page.locator(".board")).to_have_attribute("data-shape", shape)
            assert list(faults(ann.page)) == [], (shape, is_large)


@pytest.mark.parametrize(("game", "size", "rules"), [("loo", 5, {"deals": 2}), ("loser", 4, {})])
def test_a_match_can_be_played_by_keyboard(fast_browsers, game, size, rules):
    bots = [{"event": "bot", "seat": seat, "level": 1} for seat in range(1, size)]
    table = table_of(game, size, bots, rules=rules, people=1)
    ann = Player.at(table, fast_browsers.open(table.opened_by, reduced_motion="reduce"))

    play_to_the_end([ann], by_keyboard)

    expect(ann.verdict.get_by_role("link", name="Replay")).to_be_visible()
    assert any(entry.get("seat") == 0 and "do" in entry for entry in table.entries())
    ann.type("?")
    expect(ann.page.get_by_role("dialog")).to_contain_text("Table menu")


def test_the_heavier_game_loads_less_than_150_kb(join):
    ann = join(six_at_loser(None), 0)

    fetched = ann.page.evaluate("performance.getEntries().map((entry) => entry.toJSON())")

    sizes = {entry["name"]: entry.get("encodedBodySize", 0) for entry in fetched}
    assert any(name.endswith("loser/board.js") and size for name, size in sizes.items())
    assert sum(sizes.values()) < 150_000
