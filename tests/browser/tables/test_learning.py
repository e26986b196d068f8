"""The coach, hints and the replay."""

from django.utils import timezone
from playwright.sync_api import expect

from games import tables
from games.bots.bot import Level
from games.engine.catalogue import GAMES
from tests import cast
from tests.browser.tables.players import Player
from tests.browser.tables.positions import (
    DECLARING,
    LOSER_HANDS,
    PLAYING,
    SWAPPING,
    TRICKS,
    loser_entries,
    table_of,
)
from tests.browser.visits import look_over


def learner(browsers, game):
    user = cast.user("Nell")
    table = tables.open_practice_table(GAMES[game], user.pk, Level.BEGINNER, guided=True)
    return Player.at(table, browsers.open(user))


def replay_of(browsers, table):
    table.ended_at = timezone.now()
    table.save()
    page = browsers.open(table.opened_by)
    page.goto(f"{table.get_absolute_url()}replay/")
    return Player(page)


def test_the_coach_follows_the_first_deal_of_loo(fast_browsers):
    nell = learner(fast_browsers, "loo")
    coach = nell.page.locator(".coach")

    expect(coach).to_contain_text("Hearts are trumps")
    nell.press("Hint")
    expect(nell.button("Stand")).to_have_attribute("data-suggested", "")
    expect(nell.toast).to_contain_text("Stand")
    look_over(nell.page, "coach")
    nell.type("s")
    expect(coach).to_contain_text("swap poor cards")
    nell.type("45x")
    expect(coach).to_contain_text("You lead first")
    nell.press("Skip the lesson")

    expect(coach).to_be_hidden()
    nell.page.reload()
    expect(nell.prompt).to_have_text("Your lead")
    expect(coach).to_be_hidden()


def test_a_first_play_now_is_a_lesson_that_says_when_it_is_over(fast_browsers):
    nell = Player(fast_browsers.open(reduced_motion="reduce"))
    coach = nell.page.locator(".coach")
    nell.page.goto("/")

    nell.press("Play now: Loo")
    expect(coach).to_contain_text("Hearts are trumps")
    nell.press("Fold", "Next deal")

    expect(coach).to_contain_text("The lesson is over")
    nell.press("Got it")
    expect(coach).to_be_hidden()


def test_a_first_round_of_loser_has_a_coach_no_ping_and_one_way_to_leave(fast_browsers):
    nell = learner(fast_browsers, "loser")
    coach = nell.page.locator(".coach")
    expect(coach).to_contain_text("agree on a secret signal")
    nell.press("Use this signal")
    expect(coach).to_contain_text("are collecting 7s")
    nell.expect_stage("playing")
    expect(nell.page.locator(".bar button:visible")).to_have_count(2)  # the menu and the hint

    nell.press("Table menu")
    actions = nell.page.locator(".menu ~ .menu .button, .menu ~ .button")
    expect(actions).to_have_text(["Pause", "Leave the table"])
    nell.press("Leave the table")
    expect(nell.page.get_by_role("dialog")).to_contain_text("The match ends here.")
    nell.press("Leave the table")

    expect(nell.page.get_by_role("heading", name="Finished matches")).to_be_in_viewport()
    look_over(nell.page, "lobby-finished")
    nell.page.get_by_role("link", name="Replay").click()
    expect(nell.page.locator(".hands .card")).to_have_count(8)


def test_a_loo_replay_steps_through_with_every_hand_face_up(browsers):
    reader = replay_of(browsers, table_of("loo", 5, PLAYING + TRICKS, rules={"deals": 1}))
    caption, hands = reader.page.locator(".caption"), reader.page.locator(".hands .card")
    expect(hands).to_have_count(25)

    reader.type(["ArrowRight"] * 8)
    expect(caption).to_contain_text("You played Pam.")
    expect(hands).to_have_count(24)
    reader.page.reload()
    expect(reader.played("JS")).to_be_visible()
    look_over(reader.page, "loo-replay")
    reader.press("To the showdown")

    expect(caption).to_contain_text("Bo took 3 tricks")
    with reader.page.expect_download() as download:
        reader.page.get_by_role("link", name="Download the record").click()
    assert download.value.suggested_filename.startswith("loo-")


def test_a_loser_replay_plays_by_itself(browsers):
    events = [{"event": "bot", "seat": 3, "level": 1}, {"event": "concede", "side": 1}]
    reader = replay_of(browsers, table_of("loser", 4, SWAPPING + events))
    expect(reader.seat(3)).to_contain_text("a bot")
    expect(reader.page.locator(".hands .card")).to_have_count(8)

    reader.press("Play")

    expect(reader.page.locator(".caption")).to_have_text("You took the 7.")
    look_over(reader.page, "loser-replay")


def test_a_loo_replay_marks_a_decision_that_cost_chips(browsers):
    folds = [{"seat": seat, "do": "fold"} for seat in range(4)]
    reader = replay_of(browsers, table_of("loo", 5, DECLARING + folds, rules={"deals": 1}))

    reader.page.locator(".review").get_by_role("button", name="Deal 1").click()

    expect(reader.page.locator(".caption")).to_contain_text("You folded.")
    expect(reader.page.locator(".remark")).to_contain_text("On average that gains")
    expect(reader.page.locator(".step-marks span")).to_have_count(1)
    expect(reader.page.get_by_role("progressbar")).to_be_hidden()
    look_over(reader.page, "loo-review")


def test_at_practice_a_partners_signal_can_be_pointed_out(fast_browsers):
    hands = (*LOSER_HANDS[:2], "8b 8c 8d 8e 11b", LOSER_HANDS[3])
    entries = [*loser_entries(hands, "7e 9c 5c 6c"), {"event": "bot", "seat": 2, "level": 1}]
    table = table_of("loser", 4, entries)
    table.kind = "practice"
    table.save()
    ann = Player.at(table, fast_browsers.open(table.opened_by, reduced_motion="reduce"))

    ann.press("Table menu", "Settings")
    ann.page.get_by_label("Point out my partner’s signals").check()

    expect(ann.seat(2).locator(".bubble")).to_have_text("Signal: call Winner")
