"""Matches that end early, as their players see them."""

import pytest
from playwright.sync_api import expect

from tests.browser.tables.players import SMALL_PHONE, Player
from tests.browser.tables.positions import DECLARING, PLAYING, TRICKS, table_of
from tests.browser.visits import look_over


def chips_shown(player):
    cells = player.verdict.locator("tbody td").all_text_contents()
    return [int(cell.replace("−", "-")) for cell in cells]


@pytest.mark.parametrize("deal", [1, 2])
def test_an_abandoned_deal_is_undone_on_the_board_and_in_the_replay(join, deal):
    entries = DECLARING if deal == 1 else PLAYING + TRICKS + DECLARING
    ann = join(table_of("loo", 5, entries), 0, viewport=SMALL_PHONE)
    ann.press("Table menu", "Abandon the match", "Abandon the match")

    expect(ann.verdict).to_contain_text("The match was abandoned")
    assert (sum(chips_shown(ann)), any(chips_shown(ann))) == (0, deal > 1)
    look_over(ann.page, f"abandoned-in-deal-{deal}")
    ann.page.goto(ann.page.url + f"replay/#{deal}.0")
    expect(ann.page.locator(".caption")).to_contain_text("this deal did not count")


def test_an_agreed_stop_moves_no_card_and_outlasts_a_pause(join):
    bots = [{"event": "bot", "seat": seat, "level": 1} for seat in (2, 3, 4)]
    table = table_of("loo", 5, PLAYING + TRICKS[:-1] + bots)
    ann, bo = join(table, 0), join(table, 1, viewport=SMALL_PHONE)
    before = bo.held("KD").bounding_box(), bo.button("Ledger").bounding_box()

    ann.press("Table menu", "Ask to stop after this deal")

    expect(bo.notice).to_contain_text("Ann would like to stop after this deal.")
    assert (bo.held("KD").bounding_box(), bo.button("Ledger").bounding_box()) == before
    bo.press("Agree")
    expect(ann.notice).to_contain_text("The match will stop after this deal.")
    bo.press("Table menu", "Pause")
    expect(bo.notice).to_contain_text("paused the match. The match will stop after this deal.")
    look_over(bo.page, "paused-before-stopping")
    bo.press("Resume")
    bo.held("KD").click()
    for player in (ann, bo):
        expect(player.verdict).to_contain_text("The players agreed to stop early.")
    assert sum(chips_shown(bo)) == 0


def test_a_vote_does_not_hide_the_offer_of_a_bot(fast_browsers):
    bots = [{"event": "bot", "seat": seat, "level": 1} for seat in (2, 3, 4)]
    table = table_of("loo", 5, PLAYING + bots, rules={"deals": None})
    bo = Player.at(table, fast_browsers.open(table.seats.get(number=1).user))
    bo.press("Table menu", "stop after this deal")
    expect(bo.notice).to_contain_text("Ann is away.")
    bo.press("Put a bot in", "Table menu", "Let a bot play for me")
    expect(bo.verdict).to_contain_text("The players agreed to stop early.")


def test_an_idle_player_can_be_replaced_before_the_start(fast_browsers):
    bots = [{"event": "bot", "seat": seat, "level": 1} for seat in (2, 3)]
    table = table_of("loser", 4, bots, people=2)
    _, bo = (
        Player.at(table, fast_browsers.open(table.seats.get(number=seat).user)) for seat in (0, 1)
    )
    expect(bo.button("Add a bot")).to_be_hidden()
    bo.press("I’m ready", "Add a bot")
    bo.expect_stage("huddle")


def test_the_replay_tells_the_clocks_moves_from_a_bots(join):
    folds = [{"seat": seat, "do": "fold", "by": "bot" if seat else "clock"} for seat in range(4)]
    ann = join(table_of("loo", 5, DECLARING + folds, rules={"deals": 2}), 0)
    ann.press("Table menu", "Abandon the match", "Abandon the match")
    ann.expect_stage("over")
    ann.page.goto(ann.page.url + "replay/#1.1")
    expect(ann.page.locator(".caption")).to_have_text("Time ran out: You folded.")
    expect(ann.page.locator(".review")).to_contain_text("1 move made when your clock ran out")
    look_over(ann.page, "replay-of-a-clock-move")
    ann.page.keyboard.press("ArrowRight")
    expect(ann.page.locator(".caption")).to_contain_text("A bot played:")
