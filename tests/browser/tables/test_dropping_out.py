"""Reloads, dead connections, second tabs, and the table's ways of going on without someone."""

import pytest
from playwright.sync_api import expect

from tests.browser.tables import positions
from tests.browser.tables.players import SMALL_PHONE, Line, Player
from tests.browser.tables.positions import PLAYING, PROCEED, SWAPPING, TRICKS, table_of
from tests.browser.visits import look_over

CALLED = [*SWAPPING, {"seat": 1, "do": "call", "word": "loser"}]
SIX_CARDS = [*SWAPPING, {"seat": 0, "do": "take", "card": "7e"}]

# The game, the journal so far, what Ann holds, and something that she is then offered.
PHASES = {
    "loser-gathering": ("loser", [], "", "I’m ready"),
    "loser-huddle": ("loser", [PROCEED], "", "Use this signal"),
    "loser-draft": ("loser", SWAPPING[:4], "7b 7c", "Take one card"),
    "loser-swapping": ("loser", SWAPPING, "1b 2b 7b 7c 7d", "Take a card, or pass"),
    "loser-discarding": ("loser", SIX_CARDS, "1b 2b 7b 7c 7d 7e", "Now discard a card"),
    "loser-showdown": ("loser", CALLED, "1b 2b 7b 7c 7d", "Next round"),
    "loser-over": (
        "loser",
        [*CALLED, {"event": "concede", "side": 1}],
        "1b 2b 7b 7c 7d",
        "Rematch",
    ),
    "loo-declaring": ("loo", positions.DECLARING, "JS KH QH 3C 4D", "stand or fold?"),
    "loo-exchanging": ("loo", positions.EXCHANGING, "JS KH QH 3C 4D", "Keep all five"),
    "loo-playing": ("loo", PLAYING + TRICKS[:5], "QH 3C 4D", "clubs were led"),
    "loo-showdown": ("loo", PLAYING + TRICKS, "", "Next deal"),
}


@pytest.mark.parametrize("phase", PHASES)
def test_a_reload_keeps_the_seat_the_hand_and_the_choices(join, phase):
    game, entries, hand, offer = PHASES[phase]
    ann = join(table_of(game, 4 if game == "loser" else 5, entries), 0)
    expect(ann.page.get_by_text(offer).first).to_be_visible()

    ann.page.reload()

    expect(ann.page.locator("main").get_by_text(offer).first).to_be_visible()
    ann.expect_hand(hand)
    look_over(ann.page, phase)


def test_a_connection_that_falls_silent_is_replaced(browsers, join):
    table = table_of("loo", 5, PLAYING)
    page = browsers.open(table.seats.get(number=1).user)
    page.clock.install()
    line = Line(page)
    ann, bo = join(table, 0), Player.at(table, page)
    line.is_deaf = True
    ann.held("3C").click()
    expect(ann.played("3C")).to_be_visible()

    page.clock.fast_forward(10_000)

    expect(bo.played("3C")).to_be_visible()
    assert line.connections == 2


def test_a_second_tab_takes_the_seat_until_the_first_takes_it_back(join):
    table = table_of("loo", 5, PLAYING)
    first, second = join(table, 0), join(table, 0)
    expect(first.notice).to_contain_text("another tab")

    first.press("Play here")

    expect(second.notice).to_contain_text("another tab")
    first.held("JS").click()
    first.expect_hand("KH QH 3C 4D")


def test_the_table_pauses_and_a_seat_goes_to_a_bot_and_back(join):
    table = table_of("loo", 5, PLAYING)
    ann, bo = join(table, 0), join(table, 1)

    ann.press("Table menu", "Pause")
    expect(bo.notice).to_contain_text("Ann paused the match.")
    bo.press("Resume")
    ann.press("Table menu", "Let a bot play for me")
    expect(bo.prompt).to_contain_text("Your turn")
    ann.press("Take my seat back")

    expect(bo.seat(0)).not_to_contain_text("a bot")
    ann.page.close()
    expect(bo.seat(0)).to_contain_text("Away")


def test_a_clock_runs_out_and_the_table_moves_for_the_player_here_or_away(fast_browsers):
    paused = [*positions.DECLARING, {"event": "pause", "seat": 0}]
    table = table_of("loo", 5, paused, clock="usual")
    page = fast_browsers.open(table.seats.get(number=1).user)
    line = Line(page)
    bo = Player.at(table, page)
    ann = Player.at(table, fast_browsers.open(table.seats.get(number=0).user))
    line.is_down = True
    line.cut()

    ann.press("Resume")

    expect(ann.seat(0).locator(".clock")).to_be_visible()
    expect(ann.toast).to_have_text("Time ran out. You folded.")
    expect(ann.seat(1)).to_have_attribute("data-status", "folded")
    line.is_down = False
    expect(bo.toast).to_have_text("The table played for you while you were away.")


def test_a_pause_asks_for_no_move_and_conceding_asks_first(join):
    table = table_of("loser", 4, SWAPPING)
    ann, bo = join(table, 0, viewport=SMALL_PHONE), join(table, 1)

    bo.press("Table menu", "Pause")
    expect(ann.prompt).to_be_empty()
    expect(ann.button("Winner!")).to_be_disabled()
    bo.press("Resume")
    ann.press("Table menu")
    look_over(ann.page, "table-menu")
    ann.press("Concede")
    bo.expect_stage("playing")
    ann.press("Concede")

    expect(bo.verdict).to_contain_text("Your team won!")
    expect(bo.verdict).to_contain_text("Ann and Cy conceded.")
    expect(ann.verdict).to_contain_text("conceded")
    on_board, in_result = (
        ann.page.locator(f"{part} [role=img]").first for part in (".letters", ".final-letters")
    )
    expect(on_board).to_have_attribute("aria-label", in_result.get_attribute("aria-label"))
    look_over(ann.page, "conceded")


def test_a_team_calls_its_extra_meeting(join):
    bots = [{"event": "bot", "seat": seat, "level": 1} for seat in (1, 2, 3)]
    ann = join(table_of("loser", 4, CALLED + bots, meetings="once"), 0)

    ann.press("extra meeting", "On to the huddle")

    ann.expect_stage("huddle")
    expect(ann.page.get_by_label("Message to your team")).to_be_hidden()
    expect(ann.page.get_by_text("Start a new book")).to_be_hidden()
    ann.press("Table menu")
    expect(ann.button("Stop now")).to_be_visible()
