"""The fullest tables on the smallest screens."""

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from clubs.models import Club
from tests import cast
from tests.browser.tables.matches import sit_down
from tests.browser.tables.measures import boxes, faults, faults_on, resize
from tests.browser.tables.players import SMALL_PHONE, SMALLEST_PHONE, Player
from tests.browser.tables.positions import (
    SIX_SWAPPING,
    SWAPPING,
    loo_entries,
    table_of,
)
from tests.browser.visits import DESKTOP

ON_ITS_SIDE = {"width": 640, "height": 360}
PHONES = (SMALL_PHONE, SMALLEST_PHONE)
SCREENS = (DESKTOP, ON_ITS_SIDE, *PHONES)
STILL = {"reduced_motion": "reduce"}

TABLES = {
    **{
        f"loo-{size}": ("loo", size, loo_entries(size, range(size), size - 1))
        for size in range(5, 11)
    },
    "loser-4": ("loser", 4, SWAPPING),
    "loser-6-draft": ("loser", 6, SIX_SWAPPING[:4]),
    "loser-6": ("loser", 6, SIX_SWAPPING),
}


def with_long_name(table):
    user = table.seats.get(number=1).user
    user.name = "Christabel Wolstenholme"
    user.save()
    return table


@pytest.mark.parametrize("name", TABLES)
def test_a_full_table_fits_every_screen(join, name):
    ann = join(with_long_name(table_of(*TABLES[name])), 0, **STILL)

    for is_large, screens in ((False, SCREENS), (True, (ON_ITS_SIDE, SMALL_PHONE))):
        ann.page.evaluate(
            "(is) => document.documentElement.classList.toggle('large-text', is)", is_large
        )
        assert faults_on(screens, ann.page, may_cut_names=is_large) == []


@pytest.mark.parametrize("name", ["loo-5", "loo-10", "loser-4", "loser-6"])
def test_a_notice_covers_nothing_and_moves_nothing_that_is_pressed(join, name):
    table = table_of(*TABLES[name])
    ann, bo = join(table, 0, **STILL), join(table, 1)
    before = {}
    for screen in (DESKTOP, *PHONES):
        resize(ann.page, screen)
        before[screen["width"]] = boxes(ann.page, ".board button")

    bo.press("Table menu", "Ask to stop")

    expect(ann.notice).to_contain_text("Bo would like to stop")
    for screen in (DESKTOP, *PHONES):
        resize(ann.page, screen)
        assert faults(ann.page) == [], screen
        assert boxes(ann.page, ".board button") == before[screen["width"]], screen


def test_talk_leaves_the_middle_in_sight(join):
    table = table_of("loser", 4, SWAPPING, talk=True)
    ann, bo = join(table, 0, **STILL), join(table, 1)
    ann.press("Chat")
    bo.press("Chat")

    bo.page.keyboard.insert_text("You have a lot of sevens there. " * 9)
    bo.type(["Enter"])

    expect(ann.toast).to_contain_text("Bo: You have")
    ann.toast.evaluate("(toast) => toast.after(toast.cloneNode(true))")  # to outlast the checks
    expect(ann.page.locator(".bar .chat-lines")).to_contain_text("sevens")
    assert faults_on((DESKTOP, *PHONES), ann.page, also=".toast >> nth=-1") == []
    ann.laid("7e").click()
    ann.expect_hand("1b 2b 7b 7c 7d 7e")


@pytest.mark.parametrize("size", [5, 10])
def test_a_showdown_leaves_everyones_chips_in_sight(join, size):
    ann = join(table_of("loo", size, loo_entries(size, range(size), 5 * size)), 0, **STILL)
    expect(ann.verdict).to_be_visible()

    assert faults_on(SCREENS, ann.page, ".seat, .pot, .trick-place, .verdict") == []


def test_teams_are_named_in_full(browsers):
    club = Club.objects.create(name="Lantern Street Card Club", slug="long-names")
    teams = [cast.team(club, name) for name in ("The Night Owls", "Lantern Street Irregulars")]
    match = cast.fixture(cast.season(club, "loser"), *teams)
    players = sit_down(browsers, match, [team.players.first() for team in teams])
    for ready in ("I’m ready", "Use this signal"):
        for player in players:
            player.press(ready)
    page = players[0].page

    expect(page.locator(".team-name")).to_have_text([team.name for team in teams])
    assert faults_on(PHONES, page) == []


@pytest.mark.parametrize(
    ("game", "size", "entries"),
    [
        ("loo", 10, []),
        ("loser", 4, SWAPPING[:1]),
        ("loser", 6, [*SIX_SWAPPING, {"seat": 0, "do": "call", "word": "loser"}]),
    ],
    ids=["gathering", "huddle", "showdown"],
)
def test_no_name_breaks_in_mid_word(join, game, size, entries):
    ann = join(with_long_name(table_of(game, size, entries)), 0, **STILL)
    expect(ann.page.locator(".ready-check")).to_be_visible()

    assert faults_on(PHONES, ann.page, ".bar button") == []


@pytest.mark.parametrize(
    ("game", "size", "entries"),
    [("loo", 10, loo_entries(10, range(0, 10, 2), 25)), ("loser", 6, SIX_SWAPPING)],
    ids=["loo", "loser"],
)
def test_a_replay_can_be_read_on_every_screen(browsers, game, size, entries):
    table = with_long_name(table_of(game, size, entries))
    table.ended_at = timezone.now()
    table.save()
    page = browsers.open(table.opened_by, color_scheme="dark", **STILL)
    page.goto(f"{table.get_absolute_url()}replay/#1.99")
    caption = page.locator(".caption")
    expect(caption).not_to_be_empty()

    for screen in (DESKTOP, *PHONES):
        resize(page, screen)
        assert faults(page, ".seat, .trick-place, .pot, .middle, .transport button") == [], screen
        assert caption.evaluate("(box) => box.scrollHeight <= box.clientHeight"), screen


def test_the_heavier_game_loads_less_than_150_kb(browsers):
    table = table_of("loser", 6, SIX_SWAPPING)
    ann = Player.at(table, browsers.open(table.opened_by, is_new=True))

    fetched = ann.page.evaluate("performance.getEntries().map((entry) => entry.toJSON())")

    sizes = {entry["name"]: entry.get("encodedBodySize", 0) for entry in fetched}
    assert any(name.endswith("loser/board.js") and size for name, size in sizes.items())
    assert sum(sizes.values()) < 150_000
