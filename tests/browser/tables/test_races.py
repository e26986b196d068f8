"""Loser's middle: being first, being beaten, and pressing at the wrong moment."""

import pytest
from playwright.sync_api import expect

from tests.browser.tables.positions import BEFORE_GO, SWAPPING, journal_of, table_of


def test_the_loser_of_a_race_sees_who_won_and_keeps_the_marked_card(join, on_a_line):
    table = table_of("loser", 4, SWAPPING)
    ann, (bo, line) = join(table, 0), on_a_line(table, 1)
    bo.held("6b").click()
    bo.page.reload()
    expect(bo.held("6b")).to_have_attribute("aria-pressed", "true")
    line.is_holding = True

    bo.laid("7e").click()
    ann.laid("7e").click()
    expect(ann.held("7e")).to_be_visible()
    line.release()

    expect(bo.toast).to_have_text("Ann got the 7 first.")
    assert [move["do"] for move in line.moves] == ["take", "discard"]
    bo.expect_hand("3b 3c 4b 5b 6b")
    bo.laid("5c").click()
    bo.expect_hand("3b 3c 4b 5b 5c")


def test_a_take_is_timed_from_the_change_that_laid_its_card(join, on_a_line):
    table = table_of("loser", 4, SWAPPING)
    ann, cy, (bo, line) = join(table, 0), join(table, 2), on_a_line(table, 1)
    ann.held("1b").click()
    ann.laid("7e").click()
    expect(bo.laid("1b")).to_be_visible()
    discarded = len(journal_of(table))
    cy.held("8b").click()
    cy.laid("9c").click()
    expect(bo.laid("8b")).to_be_visible()

    # A place that has just been refilled takes no press for a moment.
    while not line.moves:
        bo.laid("1b").click()

    seen, waited = line.timings[0]
    assert (seen, waited > 0) == (discarded, True)


def test_a_place_just_refilled_ignores_a_press_meant_for_the_card_before(join, on_a_line):
    table = table_of("loser", 4, SWAPPING)
    ann, (bo, line) = join(table, 0), on_a_line(table, 1)
    bo.laid("7e").evaluate("""(slot) => new MutationObserver(() => {
        if (slot.querySelector("[data-card='1b']")) slot.click();
    }).observe(slot, { childList: true })""")

    ann.held("1b").click()
    ann.laid("7e").click()

    expect(bo.toast).to_have_text("Ann got there first.")
    bo.laid("9c").click()
    expect(bo.held("9c")).to_be_visible()
    assert line.moves == [{"do": "take", "card": "9c"}]
    expect(ann.seat(1).locator('[data-card="9c"]')).to_be_visible()


@pytest.mark.parametrize(
    ("foul", "outcome"),
    [("none", "Wait for “Go”."), ("freeze", "You fouled, and sit out until new cards")],
)
def test_an_early_take_is_a_foul_only_under_a_penalty(join, foul, outcome):
    paused = [*BEFORE_GO, {"event": "pause", "seat": 0}]
    ann = join(table_of("loser", 4, paused, rules={"foul": foul}, pace="relaxed"), 0)

    ann.press("Resume")
    ann.laid("7e").click()

    expect(ann.page.locator(".prompt")).to_contain_text(outcome)
    ann.expect_hand("1b 2b 7b 7c 7d")


def test_everyone_sees_the_card_that_a_foul_cost(join):
    paused = [*BEFORE_GO, {"event": "pause", "seat": 0}]
    table = table_of("loser", 4, paused, rules={"foul": "card"}, pace="relaxed")
    ann, bo = join(table, 0), join(table, 1)

    ann.press("Resume")
    ann.laid("7e").click()

    lost = bo.seat(0).locator(".bubble .card").get_attribute("data-card")
    expect(bo.toast).to_have_text(f"Ann’s foul cost the {lost[0]}.")
    assert [entry["card"] for entry in journal_of(table) if entry.get("do") == "forfeit"] == [lost]
    expect(ann.held(lost)).to_be_hidden()


def test_one_tap_does_not_make_a_call(on_a_line):
    ann, line = on_a_line(table_of("loser", 4, SWAPPING), 0)

    ann.press("Winner!")
    expect(ann.button("Winner!")).to_contain_text("press again")
    expect(ann.button("Winner!")).to_contain_text("hold to call")
    assert line.moves == []

    ann.button("Winner!").click(click_count=2, delay=150)
    expect(ann.verdict).to_contain_text("“Winner!” was wrong")


def test_a_player_can_keep_passing(join, on_a_line):
    table = table_of("loser", 4, SWAPPING)
    ann, (bo, line) = join(table, 0), on_a_line(table, 1)
    bo.press("Pass", "keep passing?")
    expect(ann.seat(1)).to_contain_text("Pass")

    ann.laid("7e").click()

    expect(ann.seat(1)).not_to_contain_text("Pass")
    expect(ann.seat(1)).to_contain_text("Pass")
    assert line.moves == [{"do": "pass"}] * 2


def test_a_move_lost_with_the_connection_is_sent_again(on_a_line):
    ann, line = on_a_line(table_of("loser", 4, SWAPPING), 0)
    line.is_holding = True
    ann.laid("7e").click()
    expect(ann.laid("7e")).to_have_attribute("data-sent", "")

    line.cut()

    ann.expect_hand("1b 2b 7b 7c 7d 7e")
    assert line.moves == [{"do": "take", "card": "7e"}] * 2
    expect(ann.notice).to_be_empty()
