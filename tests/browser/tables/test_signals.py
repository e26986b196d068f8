import pytest
from playwright.sync_api import expect

from clubs.models import Club
from games.books.desk import edit_seat_book
from games.engine.signals import GESTURES
from tests import cast
from tests.browser.tables.players import SMALL_PHONE, Player
from tests.browser.tables.positions import PROCEED, SWAPPING, table_of
from tests.browser.visits import look_over


def add_signal(player, *gestures, meaning="Call Winner"):
    book = player.page.locator(".book")
    if not book.get_by_label("Meaning").is_visible():
        book.get_by_text("Add a signal").click()
    for gesture in gestures:
        book.locator(".gesture-pad").get_by_role("button", name=gesture).click()
    book.get_by_label("Meaning").select_option(label=meaning)
    player.press("Add to the book")


def write_signal(table, *gestures):
    seat = table.seats.get(number=0)
    edit = {"action": "add", "signal": {"gestures": list(gestures), "meaning": "winner"}}
    edit_seat_book(seat.book_id, edit)


def gesture_of(seat):
    return seat.locator(".art-face[data-gesture]")


@pytest.fixture
def ann_with_a_set(join):
    """Ann's table, Ann, and the gesture in her crib."""
    table = table_of("loser", 4, SWAPPING)
    ann = join(table, 0)
    ann.laid("7e").click()
    ann.held("1b").click()
    expect(ann.prompt).to_contain_text("You have a set of 7s")
    return table, ann, crib_of(ann)


def crib_of(player):
    return player.page.locator(".ring .crib .signal-words").text_content()


def test_a_signal_is_given_read_and_called(join, ann_with_a_set):
    table, ann, signal = ann_with_a_set
    cy = join(table, 2)
    assert crib_of(cy) == signal
    cy.listen()

    ann.press(signal)

    expect(gesture_of(cy.seat(0))).to_be_visible()
    cy.expect_to_hear(f"Ann: {signal.lower()}")
    expect(gesture_of(cy.seat(0))).to_be_hidden()
    cy.call("Winner")
    expect(ann.verdict).to_contain_text("Right: you held a set of four.")
    expect(ann.page.locator('.letters [data-team="far"] svg')).to_have_accessible_name("Letters: L")


def test_a_signal_is_caught(join, ann_with_a_set):
    table, ann, signal = ann_with_a_set
    bo = join(table, 1)

    ann.press(signal)

    expect(gesture_of(bo.seat(0))).to_be_visible()
    bo.call("Loser")
    expect(ann.verdict).to_contain_text("“Loser!” was right")
    expect(ann.verdict).to_contain_text("You and Cy took 1 letter")


def test_a_face_shows_each_of_a_quick_run_of_gestures(join):
    table = table_of("loser", 4, SWAPPING)
    ann, bo = join(table, 0), join(table, 1)
    bo.seat(0).evaluate("""(seat) => {
        window.seen = [];
        const note = ([{ target }]) => target.dataset.gesture && seen.push(target.dataset.gesture);
        const watched = { subtree: true, attributeFilter: ["data-gesture"] };
        new MutationObserver(note).observe(seat, watched);
    }""")

    ann.type("iiy")

    bo.page.wait_for_function("() => seen.length === 3")
    assert bo.page.evaluate("seen") == ["wink", "wink", "yawn"]


def test_a_team_agrees_rehearses_and_talks_in_the_huddle(join):
    table = table_of("loser", 4, [PROCEED])
    ann, bo, cy = (join(table, seat) for seat in range(3))
    expect(ann.page.locator(".book")).to_be_hidden()

    ann.press("Make up your own")
    add_signal(ann, "Wink", "Cough")
    expect(cy.page.locator(".main-signal")).to_have_text("Wink, then cough")
    expect(cy.page.locator(".book")).to_be_visible()
    add_signal(ann, "Wink", meaning="Call Loser")
    expect(ann.page.locator(".book")).to_contain_text("“wink” is part of “wink, cough”")
    ann.type("ic")
    expect(cy.page.locator(".reading")).to_have_text("Ann signalled: call Winner.")
    ann.page.get_by_label("Message to your team").fill("<b>slowly</b>")
    ann.press("Send")

    expect(cy.page.locator(".lounge .chat-lines")).to_have_text("Ann <b>slowly</b>")
    look_over(ann.page, "huddle")
    expect(bo.page.locator("body")).not_to_contain_text("slowly")
    expect(bo.page.locator(".book")).to_contain_text("No signals yet.")


def test_a_partners_change_of_signal_is_shown_and_asks_again(join):
    table = table_of("loser", 4, [PROCEED])
    write_signal(table, "puff", "roll")
    ann, cy = join(table, 0), join(table, 2, viewport=SMALL_PHONE)
    cy.press("We’re ready")
    expect(cy.button("Wait, not yet")).to_be_visible()

    add_signal(ann, "Wink")

    expect(cy.page.get_by_text("Ann has changed your signals").first).to_be_in_viewport()
    expect(cy.button("We’re ready")).to_be_visible()
    expect(cy.page.locator(".main-signal")).to_contain_text(["Puff the cheeks", "Wink"])
    look_over(cy.page, "huddle-changed")


def test_one_team_has_its_extra_meeting_while_the_other_waits(join):
    showdown = [*SWAPPING, {"do": "call", "seat": 0, "word": "winner"}]
    table = table_of("loser", 4, showdown, meetings="once")
    ann, bo, cy, di = players = [join(table, seat, viewport=SMALL_PHONE) for seat in range(4)]
    ann.press("Call our one extra meeting")
    expect(bo.verdict).to_contain_text("Ann and Cy will have their extra meeting next.")
    look_over(bo.page, "meeting-called")
    for player, label in zip(players, ["On to the huddle", "Next round"] * 2, strict=True):
        player.press(label)

    expect(cy.page.get_by_text("Your secret signal")).to_be_visible()
    expect(di.page.get_by_text("Ann and Cy are meeting")).to_be_visible()
    expect(di.page.get_by_text("Team chat")).to_be_hidden()
    look_over(di.page, "meeting-waiting")
    bo.press("Use our extra meeting too")
    expect(di.page.get_by_text("Team chat")).to_be_visible()


def test_decoys_start_no_signal(browsers, join):
    table = table_of("loser", 4, SWAPPING)
    for opener in GESTURES.keys() - {"roll"}:
        write_signal(table, opener, "roll")
    page = browsers.open(table.opened_by)
    page.clock.install()
    ann, bo = Player.at(table, page), join(table, 1)
    ann.press("Table menu", "Settings")
    page.get_by_label("Make decoy gestures for me").check()
    bo.listen()

    for _ in range(100):
        page.clock.run_for(1000)
        if "Ann: " in bo.page.evaluate("heard.join()"):
            break

    bo.expect_to_hear("Ann: ")
    assert {line for line in bo.page.evaluate("heard") if "Ann: " in line} == {"Ann: roll the eyes"}


def test_a_team_keeps_its_book_on_its_own_page(browsers):
    club = Club.objects.create(name="Lantern Street Card Club", slug="book-page")
    team = cast.team(club, "Owls")
    player = Player(browsers.open(team.players.first().user))
    player.page.goto(f"/clubs/{club.slug}/teams/{team.pk}/signals/")

    add_signal(player, "Yawn", "Whistle", meaning="I am collecting…")
    player.page.get_by_text("Notes", exact=True).click()
    player.page.get_by_label("Notes").fill("Never twice in a round.")
    player.press("Save the notes")
    expect(player.page.get_by_text("Saved.")).to_be_visible()
    look_over(player.page, "signal-book")
    player.page.reload()

    expect(player.page.get_by_label("Notes")).to_have_value("Never twice in a round.")
    expect(player.page.locator(".book-line")).to_contain_text("I am collecting 1s")
    player.press("Remove “yawn, then whistle”")
    expect(player.page.get_by_text("No signals yet.")).to_be_visible()
