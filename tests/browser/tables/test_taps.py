"""No control takes a press meant for what was there before it, and Enter always goes on."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.tables.players import SMALL_PHONE
from tests.browser.tables.positions import (
    DECLARING,
    PLAYING,
    SWAPPING,
    TRICKS,
    journal_of,
    plays,
    table_of,
)

TOUCH = {"viewport": SMALL_PHONE, "has_touch": True}
OTHERS_READY = [{"event": "ready", "seat": seat} for seat in (0, 2, 3, 4)]

# Presses a point, as a mouse would, on the frame after `selector` comes to be on show.
PRESS_ON_SIGHT = """([selector, { x, y }]) => {
    window.pressed = new Promise((done) => {
        const look = () => {
            const sight = document.querySelector(selector);
            if (!sight?.checkVisibility()) return requestAnimationFrame(look);
            const at = { clientX: x, clientY: y, bubbles: true, cancelable: true, detail: 1 };
            for (const type of ["pointerdown", "pointerup", "click"]) {
                sight.dispatchEvent(new PointerEvent(type, at));
            }
            done();
        };
        look();
    });
}"""


def centre(locator):
    box = locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def double_tap(player, control, *, second_on):
    """The second tap lands on what takes the first one's place, however long the server takes."""
    control.hover()
    player.page.evaluate(PRESS_ON_SIGHT, [second_on, centre(control)])
    control.tap()
    player.page.evaluate("pressed")


def test_a_double_tap_on_next_deal_does_not_fold_the_next_hand(on_a_line):
    table = table_of("loo", 5, PLAYING + TRICKS + OTHERS_READY)
    bo, line = on_a_line(table, 1, **TOUCH)

    # The shuffle is a real one, and now and then it deals a flush, which leaves nothing to fold.
    next_deal = ".board:not(:has(.tricks)) .fold:not([hidden]), .verdict:has(.card) .primary"
    double_tap(bo, bo.button("Next deal"), second_on=next_deal)

    bo.settle()
    expect(bo.page.locator(".bar")).to_contain_text("Deal 2")
    assert line.moves == []


def test_a_double_tap_on_a_card_does_not_lead_the_next(on_a_line):
    bo, line = on_a_line(table_of("loo", 5, PLAYING + plays("0 KH")), 1, **TOUCH)

    double_tap(bo, bo.held("AH"), second_on='.hand .slot:first-child:has([data-card="8H"])')

    bo.settle()
    assert line.moves == [{"do": "play", "card": "AH"}]
    bo.held("8H").tap()
    bo.expect_hand("AC KD 5S")


@pytest.mark.parametrize("way", ["pointer", "keyboard"])
def test_a_double_press_on_a_ready_button_leaves_it_pressed(join, way):
    table = table_of("loo", 5)
    ann = join(table, 0)

    if way == "pointer":
        ann.button("I’m ready").dblclick(delay=60)
    else:
        ann.settle()
        ann.page.keyboard.press("Enter", delay=60)
        ann.page.keyboard.press("Enter")

    ann.settle()
    expect(ann.button("Wait, not yet")).to_be_visible()
    assert len(journal_of(table)) == 1


def test_a_double_tap_neither_unmarks_a_card_nor_shuts_the_menu(join):
    ann = join(table_of("loo", 5, DECLARING), 0)

    ann.held("3C").dblclick()
    ann.button("Table menu").dblclick()

    expect(ann.held("3C")).to_have_attribute("aria-pressed", "true")
    expect(ann.page.get_by_role("dialog")).to_be_visible()
    ann.settle()
    ann.page.mouse.click(2, 2)
    expect(ann.page.get_by_role("dialog")).to_be_hidden()


def test_a_thumb_that_was_on_pass_does_not_dismiss_the_showdown(join):
    table = table_of("loser", 4, SWAPPING)
    ann, bo = join(table, 0, **TOUCH), join(table, 1)
    ann.page.evaluate(PRESS_ON_SIGHT, [".verdict .primary", centre(ann.button("Pass"))])

    bo.call("Loser")

    ann.page.evaluate("pressed")
    ann.settle()
    expect(ann.button("Next round")).to_be_focused()
    assert not any(entry.get("event") == "ready" for entry in journal_of(table))


def test_exchanging_waits_until_the_player_has_chosen_to_stand(on_a_line):
    table = table_of("loo", 5, DECLARING)
    bo, _ = on_a_line(table, 1)

    bo.type("x")
    expect(bo.toast).to_have_text("Stand first, and then exchange.")
    bo.type("s5x")
    expect(bo.prompt).to_contain_text("You will exchange 1 card.")
    bo.type("s")

    expect(bo.prompt).to_contain_text("You can choose now.")


def test_enter_goes_on_at_a_showdown_and_at_the_next_deal(on_a_line):
    table = table_of("loo", 5, PLAYING + TRICKS[:-1])
    bo, _ = on_a_line(table, 1)
    expect(bo.held("KD")).to_be_focused()

    bo.type("1")
    expect(bo.button("Next deal")).to_be_focused()
    bo.type(["Enter"])
    expect(bo.button("Wait, not yet")).to_be_focused()

    bo, _ = on_a_line(table_of("loo", 5, PLAYING + TRICKS + OTHERS_READY), 1)
    bo.type(["Enter"])
    expect(bo.page.locator(".bar")).to_contain_text("Deal 2")
    # After a flush, the next thing to do is to go on again.
    expect(bo.page.locator(":focus")).to_have_text(re.compile("Stand|Next deal"))
