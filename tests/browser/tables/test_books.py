"""A club team's signal book, among teammates and an organiser who has their links."""

import re

import pytest
from playwright.sync_api import expect

from clubs.members import links
from clubs.models import Club
from clubs.tables.opening import table_for
from games.models import JournalEntry
from tests import cast
from tests.browser.tables.players import SMALL_PHONE, Player
from tests.browser.tables.positions import PROCEED, SWAPPING
from tests.browser.tables.test_signals import add_signal
from tests.browser.visits import look_over
from tests.clubs.tables.drives import drive_table
from tests.games.books.readers import IPHONE, WINDOWS
from tests.leagues import season_of
from tests.people import NOTES, written_book


@pytest.fixture
def owls(server):
    club = Club.objects.create(name="Lantern Street", slug=f"books-{Club.objects.count()}")
    return cast.team(club, "Owls", [cast.player(club, name) for name in ("Ann", "Bo")])


@pytest.fixture
def visit(browsers, owls):
    """Opens the team's book in a new browser: by a link on that device, or else by password."""

    def visit(name, device=None):
        member = owls.players.get(name=name)
        if device:
            page = browsers.open(viewport=SMALL_PHONE, user_agent=device)
            page.goto(links.personal_link(member).get_absolute_url())
            page.locator("main button").first.click()
        else:
            page = browsers.open(member.user, viewport=SMALL_PHONE)
        page.goto(f"{owls.get_absolute_url()}signals/")
        page.locator(".book").wait_for()
        return Player(page)

    return visit


def code_in(player, words):
    return re.search(r"\d{4}$", player.page.get_by_text(words).first.inner_text())[0]


def notes_of(player):
    return player.page.get_by_label("Notes")


def test_a_wipe_is_announced_and_undone(owls, visit):
    written_book(owls)
    organiser = visit("Ann", WINDOWS)
    look_over(organiser.page, "book-waiting")
    organiser.page.get_by_text("Start a new book").click()
    organiser.press("Wipe the book")
    expect(organiser.page.get_by_text("No signals yet.")).to_be_visible()

    bo = visit("Bo")
    bo.page.goto("/")
    bo.page.get_by_role("link", name="See who, or bring it back").click()
    expect(bo.page.get_by_text("wiped the book")).to_contain_text("Ann (Chrome on Windows)")
    look_over(bo.page, "book-wiped")
    bo.press("Bring the old book back")

    expect(notes_of(bo)).to_have_value(NOTES)
    organiser.page.reload()
    expect(organiser.page.get_by_text("to let you in")).to_be_visible()


def test_an_impostor_who_started_the_book_is_found_out(visit):
    organiser = visit("Ann", WINDOWS)
    add_signal(organiser, "Wink")
    expect(organiser.page.locator(".book-line")).to_be_visible()
    bo = visit("Bo", IPHONE)
    organiser.page.reload()
    organiser.press("Let them in")
    ann = visit("Ann", IPHONE)
    expect(ann.page.get_by_text("Another sign-in in your name")).to_contain_text("on Windows")
    ann.press("That was not me")
    expect(ann.page.get_by_text("change your signals")).to_be_visible()

    bo.page.reload()
    expect(bo.page.get_by_text("this is not really Ann")).to_be_visible()
    expect(bo.page.get_by_text("Add a signal")).to_be_hidden()
    look_over(bo.page, "book-in-doubt")
    bo.press("That was not Ann")
    assert code_in(bo, "iPhone) asks to read") == code_in(ann, "to let you in")
    bo.press("Let them in")
    expect(bo.page.get_by_text("It is time to change them")).to_be_visible()

    ann.page.reload()
    assert code_in(ann, "whether their code is") == code_in(bo, "If a teammate asks")
    ann.press("That is their code")
    add_signal(ann, "Yawn")
    expect(ann.page.locator(".book-line")).to_have_count(2)
    ann.page.get_by_text("Who has had it open").click()
    expect(ann.page.locator(".sign-ins li")).to_have_count(3)
    look_over(ann.page, "book-sign-ins")
    organiser.page.reload()
    expect(organiser.page.get_by_text("to let you in")).to_be_visible()


@pytest.mark.parametrize(
    ("choice", "kept"),
    [("both", ["Ear first", "Nose first"]), ("only mine", ["Nose first"])],
)
def test_two_save_notes_at_once_and_neither_is_lost_unasked(owls, visit, choice, kept):
    written_book(owls)
    ann, bo = visit("Ann"), visit("Bo")
    notes_of(bo).fill(f"{NOTES}\nNose first")
    notes_of(ann).fill(f"{NOTES}\nEar first")
    bo.page.evaluate("Object.defineProperty(document, 'hidden', { value: true })")
    ann.press("Save the notes")
    expect(ann.page.get_by_text("Saved.", exact=True)).to_be_visible()
    bo.press("Save the notes")

    expect(bo.page.locator(".notice .notes")).to_contain_text("Ear first")
    look_over(bo.page, "book-notes-clash")
    bo.press(f"Keep {choice}")
    expect(bo.page.get_by_text("Saved.", exact=True)).to_be_visible()
    ann.page.reload()
    expect(notes_of(ann)).to_have_value("\n".join([NOTES, *kept]))


def league_table(browsers, owls, entries):
    season = cast.season(owls.club, "loser", table_options={"clock": "off", "fidgets": False})
    foxes = cast.team(owls.club, "Foxes")
    table = table_for(cast.fixture(season, owls, foxes), by=owls.players.first())
    table.first_dealer = 3
    table.save()
    JournalEntry.objects.bulk_create(
        JournalEntry(table=table, seq=seq, body={"id": f"#{seq}", **entry})
        for seq, entry in enumerate(entries, start=1)
    )
    Player.at(table, browsers.open(foxes.players.first().user))
    return table


def test_partners_start_a_book_in_the_huddle(browsers, owls):
    table = league_table(browsers, owls, [PROCEED])
    ann, bo = (
        Player.at(table, browsers.open(member.user, viewport=SMALL_PHONE))
        for member in owls.players.all()
    )
    add_signal(ann, "Wink", "Cough")
    expect(ann.button("Let them in")).to_be_in_viewport()
    assert code_in(ann, "asks to read") == code_in(bo, "to let you in")
    ann.page.get_by_label("Message to your team").fill("Slowly")
    ann.press("Send")
    expect(ann.page.locator(".lounge .chat-lines")).to_contain_text("Not sent to Bo, who has not")
    look_over(ann.page, "huddle-request")

    ann.press("Let them in")

    expect(bo.page.locator(".main-signal")).to_have_text("Wink, then cough")
    look_over(bo.page, "huddle-check")


def test_a_latecomer_is_let_in_during_a_round(browsers, owls):
    written_book(owls)
    table = league_table(browsers, owls, SWAPPING)
    ann = Player.at(table, browsers.open(owls.players.get(name="Ann").user))
    page = browsers.open()
    page.goto(links.personal_link(owls.players.get(name="Bo")).get_absolute_url())
    page.locator("main button").first.click()
    bo = Player.at(table, page)
    code = re.search(r"\d{4}", bo.page.get_by_text("your code").inner_text())[0]
    expect(ann.notice).to_contain_text(code)
    expect(bo.page.locator("main")).not_to_contain_text(NOTES)

    ann.press("Let in")

    expect(bo.page.locator("main")).to_contain_text(NOTES)


def test_in_a_drive_partners_find_their_book_again_and_rivals_do_not(browsers, owls):
    club = owls.club
    season = season_of(club, "loser", "drive", table_options={"clock": "off", "fidgets": False})
    members = [*owls.players.all(), cast.player(club, "Cy"), cast.player(club, "Di")]
    pages = [browsers.open(member.user, viewport=SMALL_PHONE) for member in members]

    def huddle(*order):
        table = drive_table(season, *(members[each] for each in order))
        JournalEntry.objects.create(table=table, seq=1, body=PROCEED)
        return [Player.at(table, page) for page in pages]

    ann, bo, *_ = huddle(0, 2, 1, 3)
    add_signal(ann, "Wink", "Cough")
    ann.press("Let them in")
    expect(bo.page.locator(".main-signal")).to_have_text("Wink, then cough")

    for player in huddle(0, 1, 2, 3):
        expect(player.page.get_by_text("The table has lent you this one.")).to_be_visible()
        expect(player.page.get_by_text("No signals yet.")).to_be_visible()

    ann, bo, cy, _ = huddle(2, 1, 3, 0)
    for partner in (ann, bo):
        expect(partner.page.locator(".main-signal")).to_have_text("Wink, then cough")
    expect(cy.page.get_by_text("No signals yet.")).to_be_visible()
    look_over(ann.page, "drive-huddle")
