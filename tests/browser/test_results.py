"""Results from real cards: the quick forms, a whole night, and both scorekeepers."""

import secrets

import pytest
from playwright.sync_api import expect

from clubs.league.scores import Score
from clubs.models import Club, Player, Result
from games.engine.loo.settlement import Outcome, Tally
from tests import cast
from tests.browser.visits import look_over, open_menu
from tests.sheets import (
    address,
    again,
    deal,
    enter,
    named,
    owls_v_foxes,
    stored,
    table_of_five,
)


@pytest.fixture
def club(server):
    return Club.objects.create(name="Lantern Street Card Club", slug=secrets.token_hex(4))


@pytest.fixture
def organiser(club):
    return cast.player(club, "Olive Owner", role=Player.Role.OWNER)


def at(browsers, player, path, **options):
    page = browsers.open(player.user, **options)
    page.goto(path)
    return page


def choose(page, question, answer):
    page.get_by_role("group", name=question, exact=True).get_by_label(answer, exact=True).check()


def press(page, name):
    with page.expect_navigation():
        page.get_by_role("button", name=name).first.click()


def test_a_players_result_is_disputed_and_the_organiser_settles_it(browsers, club, organiser):
    match = owls_v_foxes(club)
    owl = at(browsers, named(match, "Owls 1"), address("match", match))
    look_over(owl, "match-unplayed")
    owl.get_by_role("link", name="Enter the result").click()
    choose(owl, "Who won?", "Owls")
    choose(owl, "Which letters did the winners take?", "LO")
    look_over(owl, "loser-form")
    press(owl, "Save the result")
    expect(owl.get_by_role("heading", name="Owls beat Foxes, LO to LOSER")).to_be_visible()

    fox = at(browsers, named(match, "Foxes 2"), address("match", match), color_scheme="dark")
    look_over(fox, "match-to-confirm")
    fox.get_by_role("link", name="Dispute it").click()
    choose(fox, "Who won?", "Owls")
    choose(fox, "Which letters did the winners take?", "LOSE")
    press(fox, "Send to the organiser")

    olive = at(browsers, organiser, address("match", match))
    look_over(olive, "match-disputed")
    olive.get_by_role("listitem").filter(has_text="Foxes 2 says").get_by_role("button").click()
    expect(olive.get_by_role("heading", name="Owls beat Foxes, LOSE to LOSER")).to_be_visible()
    open_menu(olive)
    olive.get_by_role("link", name="Log", exact=True).click()
    expect(olive.get_by_text("Olive Owner settled the result of Owls v Foxes")).to_be_visible()
    look_over(olive, "log")


def test_a_loo_sheet_needs_no_minus_key_and_is_kept_when_it_is_out(browsers, club):
    match = table_of_five(club)
    page = at(browsers, named(match, "Ada"), address("enter_result", match))
    for name, chips in {"Ada": "17", "Ben": "3", "Cy": "0", "Di": "5"}.items():
        page.get_by_label(name, exact=True).fill(chips)
    page.get_by_role("button", name="Up or down: Di").click()
    page.get_by_role("button", name="Up or down: Ed").click()
    page.keyboard.type("10")
    expect(page.locator("output")).to_have_text("5 chips over")
    press(page, "Save the result")
    expect(page.get_by_role("alert")).to_contain_text("5 chips out")
    expect(page.get_by_label("Ed", exact=True)).to_have_value("−10")
    look_over(page, "loo-form-out")
    page.get_by_label("Ada", exact=True).fill("12")
    press(page, "Save the result")
    assert stored(match).scores == [12, 3, 0, -5, -10]


def test_an_organiser_enters_a_night_by_counters_and_leaves_a_table_blank(
    browsers, club, organiser
):
    first = table_of_five(club)
    others = [cast.player(club, name) for name in ("Fay", "Gus", "Hal", "Ivy", "Jo", "Kit")]
    second = cast.loo_table(first.season, others)
    page = at(browsers, organiser, f"/clubs/{club.slug}/nights/{first.round.night_id}/results/")
    sheet = page.get_by_role("region", name="Table 1")
    sheet.get_by_label("Counters on the table").check()
    sheet.get_by_label("Counters that each began with").fill("20")
    for name, counters in {"Ada": 31, "Ben": 22, "Cy": 19, "Di": 14, "Ed": 9}.items():
        sheet.get_by_label(name, exact=True).fill(str(counters))
    sheet.get_by_label("Counters left in the pot").fill("5")
    expect(sheet.locator("output")).to_have_text("That adds up")
    look_over(page, "night-results")
    press(page, "Save the results")
    assert stored(first).scores == [12, 3, 0, -5, -10]
    assert not Result.objects.filter(match=second).exists()
    # The server's own worker process rates the table.
    page.goto(f"/clubs/{club.slug}/ratings/")
    for _ in range(300):
        if page.get_by_text("still being rated").is_hidden():
            break
        page.reload()
        page.wait_for_timeout(100)
    expect(page.get_by_role("row").nth(1)).to_contain_text("Ada")


def test_two_phones_keep_a_loo_table_deal_by_deal(browsers, club):
    match = table_of_five(club, rules={"deals": 2})
    ada = at(browsers, named(match, "Ada"), address("scorecard", match))
    choose(ada, "Who deals first?", "Ben")
    look_over(ada, "loo-scorecard-start")
    press(ada, "Start the scorecard")
    expect(ada.get_by_text("Ben deals and antes 5")).to_be_visible()
    ben = at(browsers, named(match, "Ben"), address("scorecard", match), color_scheme="dark")

    for name, tricks in {"Ada": "3", "Cy": "2", "Di": "0"}.items():
        choose(ada, name, tricks)
    ada.get_by_role("button", name="Score deal 1").dblclick()
    expect(ada.get_by_role("heading", name="Deal 2 of 2")).to_be_visible()
    ada.reload()
    expect(ada.get_by_text("Looed! Di took no trick").first).to_be_visible()
    look_over(ada, "loo-scorecard")

    expect(ben.get_by_role("heading", name="Deal 2 of 2")).to_be_visible()
    ben.get_by_text("Someone has a flush").click()
    choose(ben, "Who has the best flush?", "Ed")
    choose(ben, "Who else holds Pam or a flush?", "Ada")
    look_over(ben, "loo-scorecard-flush")
    press(ben, "Score deal 2 as a flush")
    press(ben, "Record the result")
    look_over(ben, "match-loo")
    assert stored(match).scores == [3, -10, -8, -10, 25]


def test_a_loser_match_is_kept_call_by_call_with_an_undo(browsers, club):
    match = owls_v_foxes(club)
    page = at(browsers, named(match, "Owls 1"), address("scorecard", match))
    press(page, "Start the scorecard")

    def fill(caller, word, shown):
        choose(page, "Who called?", caller)
        choose(page, "What did they call?", word)
        choose(page, "What was shown?", shown)

    fill("Owls 1", "Winner!", "Five: 3 letters")
    expect(page.get_by_role("group", name="Who held it?")).to_be_hidden()
    press(page, "Score round")
    fill("Owls 2", "Loser!", "No set: a wrong call")
    press(page, "Score round")
    press(page, "Undo")
    fill("Owls 2", "Loser!", "Four with Bonus: 2 letters")
    expect(page.get_by_role("group", name="Who held it?").get_by_role("radio")).to_have_count(2)
    choose(page, "Who held it?", "Foxes 1")
    look_over(page, "loser-scorecard")
    press(page, "Score round")
    press(page, "Record the result")
    expect(page.get_by_role("heading", name="Owls beat Foxes, no letters to LOSER")).to_be_visible()
    assert [outcome["holder"] for outcome in stored(match).outcomes] == [2, 1]
    page.get_by_role("link", name="Owls", exact=True).click()
    expect(page.get_by_text("Calls right")).to_be_visible()
    look_over(page, "team-career")


def test_a_player_finds_their_rating_statistics_and_rivals(browsers, club):
    match = table_of_five(club, rules={"deals": 1})
    tricks = [3, 2, 0, None, None]
    for weeks in (1, 2, 4, 5, 10):
        outcome = deal(*tricks[weeks % 5 :], *tricks[: weeks % 5])
        chips = Tally.start(5, 3, {"deals": 1}).after(Outcome.from_json(outcome)).chips
        enter(again(match, weeks), Score(chips, [outcome], first_dealer=3))
    ada = named(match, "Ada")
    page = at(browsers, ada, ada.get_absolute_url())
    expect(page.get_by_role("img", name="Loo rating, match by match")).to_be_visible()
    look_over(page, "player")
    page.get_by_role("link", name="Ben", exact=True).click()
    expect(page.get_by_role("heading", name="Against Ben")).to_be_visible()
    page.get_by_role("link", name="The club’s ratings").click()
    expect(page.get_by_role("row")).to_have_count(6)
    look_over(page, "ratings")
