import pytest
from playwright.sync_api import expect

from games.engine.loo.cards import DECK
from tests.browser.tables.measures import boxes, resize
from tests.browser.tables.players import SMALL_PHONE
from tests.browser.tables.positions import (
    DECLARING,
    PLAYING,
    PROCEED,
    TRICKS,
    loo_entries,
    plays,
    table_of,
)
from tests.browser.visits import DESKTOP, look_over

OTHERS_ARE_BOTS = [{"event": "bot", "seat": seat, "level": 1} for seat in (2, 3, 4)]


def test_choices_made_early_are_played_when_the_turn_comes(join):
    table = table_of("loo", 5, OTHERS_ARE_BOTS + DECLARING)
    ann, bo = join(table, 0), join(table, 1)
    bo.press("Stand")
    bo.held("5S").click()
    bo.page.reload()
    expect(bo.button("Stand")).to_have_attribute("aria-pressed", "true")
    expect(ann.seat(1)).to_have_attribute("data-status", "undecided")

    ann.press("Stand")

    expect(ann.seat(1)).to_have_attribute("data-status", "stood")
    expect(ann.prompt).to_contain_text("Tap any cards to exchange")
    bo.press("Exchange 1 card")
    ann.press("Keep all five")
    expect(ann.seat(1)).to_contain_text("Swaps 1")
    expect(bo.held("5S")).to_be_hidden()


def test_a_refused_card_says_why_and_the_turn_is_signalled(join):
    table = table_of("loo", 5, PLAYING)
    ann, bo = join(table, 0), join(table, 1)
    bo.listen()
    assert "Your turn" not in bo.page.title()

    ann.held("3C").click()

    bo.expect_to_hear("Ann played the three of clubs.")
    bo.expect_to_hear("You can play ace of clubs.")
    assert bo.page.title().startswith("● Your turn")
    bo.held("KD").click()
    expect(bo.toast).to_have_text("You must follow clubs.")
    bo.expect_hand("AH 8H AC KD 5S")


def test_a_forced_card_is_played_for_a_player_who_asks(join):
    table = table_of("loo", 5, PLAYING)
    ann, bo = join(table, 0), join(table, 1)
    bo.press("Table menu", "Settings")
    bo.page.get_by_label("Play my card for me").check()
    bo.page.reload()

    ann.held("3C").click()

    bo.expect_hand("AH 8H KD 5S")


def test_the_ace_can_be_led_with_pam_be_civil(join):
    table = table_of("loo", 5, PLAYING + plays("0 3C", "1 AC"))
    ann, bo = join(table, 0), join(table, 1)

    bo.press("Pam, be civil")

    expect(ann.prompt).to_contain_text("Pam, be civil!")
    expect(ann.held("JS")).to_have_attribute("data-barred", "")


def test_the_last_trick_and_the_ledger_are_at_hand(join):
    ann = join(table_of("loo", 5, PLAYING + TRICKS[:5]), 0)
    sheet = ann.page.get_by_role("dialog")

    ann.press("Last trick")
    expect(sheet).to_contain_text("You led. Bo took the trick.")
    ann.press("Close", "Ledger")

    expect(sheet.get_by_role("row", name="Ed")).to_contain_text("−5")
    look_over(ann.page, "ledger")


def test_the_end_says_who_owes_whom_and_leads_to_a_rematch(join):
    table = table_of("loo", 5, PLAYING + TRICKS[:-1], rules={"deals": 1})
    ann, bo = join(table, 0), join(table, 1)

    bo.held("KD").click()

    expect(ann.verdict).to_contain_text("Bo won")
    expect(ann.verdict).to_contain_text("Ed owes 3 chips to Bo.")
    expect(bo.verdict).to_contain_text("Ed owes 3 chips to you.")
    expect(bo.verdict).to_contain_text("You took 3 tricks")
    look_over(ann.page, "loo-end")
    bo.press("Rematch")
    ann.page.get_by_role("link", name="Join the rematch").click()
    bo.expect_stage("gathering")
    assert ann.page.url == bo.page.url
    assert table.pk not in ann.page.url


@pytest.mark.parametrize("screen", [SMALL_PHONE, DESKTOP], ids=["phone", "desktop"])
def test_the_trick_is_gathered_large_and_named(join, screen):
    table = table_of("loo", 5, loo_entries(5, [0, 1, 4], 3))
    ann = join(table, 0, viewport=screen, reduced_motion="reduce")
    expect(ann.page.locator(".trick-name:visible")).to_have_text(["You", "Bo", "Ed"])
    resize(ann.page, screen)

    mine, bo, ed = boxes(ann.page, ".played")
    held = boxes(ann.page, ".hand .slot")[0]

    # Each lies on its player's side, and all within four cards' widths.
    assert bo[0] < mine[0] < ed[0] < bo[0] + 3 * bo[2]
    assert min(card[2] for card in (mine, bo, ed)) > 1.25 * held[2]


def test_the_pot_is_raked_out_before_the_looed_pay_in(join):
    entries = loo_entries(5, range(5), 25)
    table = table_of("loo", 5, entries[:-1], rules={"loo": "pot"})
    last = join(table, entries[-1]["seat"])
    pot = last.page.locator(".pot-figures")
    expect(pot).to_have_text("Pot 5 Loo 5")
    pot.evaluate("""(pot) => {
        window.seen = [];
        const note = () => seen.push(Number(pot.textContent.split(" ")[1]));
        new MutationObserver(note).observe(pot, { childList: true });
    }""")

    last.held(entries[-1]["card"]).click()

    expect(last.verdict).to_contain_text("Looed!")
    looed = last.page.locator("[data-looed]").count()
    # The next deal's loo is this pot, and the next ante.
    expect(pot).to_have_text(f"Pot {5 * looed} Next loo {5 * looed + 5}")
    seen = last.page.evaluate("seen")
    assert looed
    assert 0 in seen


def test_pam_and_a_flush_have_their_moments_even_when_nothing_may_move(join):
    ann = join(table_of("loo", 5, PLAYING), 0, reduced_motion="reduce")
    ann.held("JS").click()
    expect(ann.page.locator("[data-pam] .card")).to_have_attribute("data-card", "JS")

    flush = ["JS", "AH", "KH", "9H", "4H"]
    cards = flush + sorted(card for card in DECK if card not in flush)
    table = table_of("loo", 5, [PROCEED, {"do": "shuffle", "cards": cards}])
    bo = join(table, 1, reduced_motion="reduce")

    expect(bo.page.locator(".flush")).to_have_text("Flush! Ann looed the board")
    expect(bo.page.locator(".flush .card:visible")).to_have_count(5)
    assert bo.page.evaluate("document.querySelector('.ring').getAnimations({subtree: true})") == []
    look_over(bo.page, "flush")
