"""Playing a whole match through the page, by pointer or by keyboard, with no skill at all."""

import time

from playwright.sync_api import expect

from tests.browser.tables.players import Player

LONGEST_MATCH = 120  # seconds

# What the page is offering: the thing to press, and the key that does the same.
NEXT_STEP = """([calls, end]) => {
    const shown = (selector) =>
        [...document.querySelectorAll(selector)].find((element) => element.checkVisibility());
    const stage = document.body.dataset.stage;
    if (stage === end) return "over";
    if (stage !== "playing") {
        return shown(".ready-check .primary") && [".ready-check .primary:visible", "Enter"];
    }
    if (shown(".loo.your-turn")) {
        const card = [...document.querySelectorAll(".hand .slot")].indexOf(shown("[data-legal]"));
        if (card >= 0) return [".hand [data-legal]", `${card + 1}`];
        return shown(".fold") ? ["text='Stand'", "s"] : ["text='Keep all five'", "x"];
    }
    if (shown(".prompt-text")?.textContent === "Take one card") {
        const slot = shown(".middle .slot:has(.card)");
        return [".middle .slot:has(.card)", slot.dataset.key];
    }
    return calls && shown(".loser[data-phase=swapping]") && [".call:last-child", "l"];
}"""


def by_pointer(page, selector, key):
    # The table does not wait, so neither does the hand: a card that has gone is tried again.
    place = page.evaluate(
        "(found) => found?.getBoundingClientRect()", page.query_selector(selector)
    )
    if place:
        page.mouse.click(place["x"] + place["width"] / 2, place["y"] + place["height"] / 2)


def by_keyboard(page, selector, key):
    page.keyboard.press(key)


def play_to_the_end(players, act=by_pointer, end="over"):
    """In Loser the first player calls "Loser!" as soon as they may, which keeps rounds short."""
    playing, deadline = list(players), time.monotonic() + LONGEST_MATCH
    for player in players:
        # Controls settle on the animations' clock, which should keep up with the fast tables.
        devtools = player.page.context.new_cdp_session(player.page)
        devtools.send("Animation.setPlaybackRate", {"playbackRate": 20})
    while playing:
        assert time.monotonic() < deadline, "The match is stuck."
        for player in list(playing):
            step = player.page.evaluate(NEXT_STEP, [player is players[0], end])
            if step == "over":
                playing.remove(player)
            elif step:
                player.settle()
                act(player.page, *step)
            player.page.evaluate("new Promise(requestAnimationFrame)")


def sit_down(browsers, match, members):
    """The members take their seats, and hand those of everyone else to bots."""
    players = [Player(browsers.open(member.user, reduced_motion="reduce")) for member in members]
    for player in players:
        player.page.goto(match.get_absolute_url())
        player.page.get_by_text("Play online").or_(
            player.page.get_by_text("Take your seat", exact=True)
        ).click()
        player.expect_stage("gathering")
    absent = players[0].page.get_by_role("button", name="Add a bot")
    for left in range(match.appearances.count() - len(members), 0, -1):
        expect(absent).to_have_count(left)
        absent.first.click()
    return players
