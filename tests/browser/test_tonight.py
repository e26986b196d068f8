"""An evening with whoever came: the organiser's phone, a member's, and the room's screen."""

import re
from itertools import count
from random import Random

import pytest
from playwright.sync_api import expect

from clubs.models import Club, Match
from tests import cast
from tests.browser.visits import DESKTOP, look_over
from tests.leagues import play_at_random, season_of

NAMES = [
    "Ada Ace",
    " Bert Bower",
    " Cleo Court",
    " Dov Deuce",
    " Edie Euchre",
    " Finn Finesse",
    " Gita Gambit",
    "\n    Hal Hearts",
    " Iris Ivory",
    " Jon Joker",
    " Kay Knave",
    " Lev Lead",
    " Mona Misère",
    " Ned Nap",
]
_numbers = count()


@pytest.fixture
def organiser(server):
    club = Club.objects.create(name="Lantern Street", slug=f"tonight-{next(_numbers)}")
    first, *others = map(str.strip, NAMES)
    for name in others:
        cast.player(club, name)
    return cast.player(club, first, role="owner")


def press(page, name, role="link"):
    page.get_by_role(role, name=name).first.click()


def matches(organiser):
    return Match.objects.filter(season__league__club=organiser.club)


def test_a_drive_from_the_clubs_page_to_the_podium(browsers, organiser):
    page = browsers.open(organiser.user)
    page.goto(organiser.club.get_absolute_url())
    press(page, "Play tonight")
    look_over(page, "tonight-choose")
    press(page, "Loser: Whoever comes")
    press(page, "Tick everyone", "button")
    page.get_by_label("New guests").fill("Gus Guest")
    look_over(page, "tonight-tick")
    press(page, "Draw the tables", "button")
    expect(page.get_by_text("3 of 3 tables still to finish")).to_be_visible()
    look_over(page, "tonight-tables")

    sitter = matches(organiser).get(number=2).appearances.filter(player__role="member")[0].player
    phone, screen = browsers.open(sitter.user), browsers.open(organiser.user, viewport=DESKTOP)
    phone.goto(page.url)
    expect(phone.get_by_text("You are at table 2")).to_be_visible()
    look_over(phone, "tonight-member")
    screen.goto(f"{page.url}screen/")
    press(page, "Put a clock on the screen")
    press(page, "Set the clock", "button")
    expect(screen.get_by_role("timer")).to_have_text(re.compile(r"19:\d\d"))

    press(page, "Result of Table 2")
    page.get_by_role("radio").first.check()
    page.get_by_role("radio", name="LO", exact=True).check()
    look_over(page, "tonight-result")
    press(page, "Save the result", "button")
    expect(page.get_by_text("2 of 3 tables still to finish")).to_be_visible()
    expect(phone.get_by_text("of 15 tonight")).to_be_visible()
    expect(screen.get_by_text("Finished")).to_be_visible()
    look_over(screen, "tonight-screen")

    play_at_random(matches(organiser), Random(1))
    expect(page.get_by_role("button", name="Next round")).to_be_visible()
    look_over(page, "tonight-between")
    press(page, "Next round", "button")
    press(page, "Print a plan of every round")
    press(page, "Draw and print the plan", "button")
    expect(page.get_by_role("heading", name="Round 4")).to_be_visible()
    look_over(page, "tonight-plan")
    press(page, "Back to the night")
    play_at_random(matches(organiser), Random(2))
    press(page, "Finish")
    for ruling in page.get_by_label("Who comes first?").all():
        ruling.select_option(label="Nobody: they share it")
    press(page, "Finish", "button")
    for one in (page, screen):
        expect(one.get_by_role("heading", name="of the night")).to_be_visible()
    look_over(page, "tonight-finished")
    look_over(screen, "tonight-podium")


def test_pairs_are_tapped_and_go_straight_into_a_knockout(browsers, organiser):
    page = browsers.open(organiser.user)
    page.goto(f"{organiser.club.get_absolute_url()}tonight/?game=loser&draw=knockout")
    press(page, "Pair off whoever came")
    page.get_by_label("As I tap their names").check()
    for name in ("Ned", "Ada", "Kay", "Bert", "Cleo", "Lev"):
        page.get_by_label(name).check()
    expect(page.get_by_role("list", name="The teams so far")).to_contain_text("Ned Nap & Ada Ace")
    look_over(page, "pair-off")
    press(page, "Make the teams", "button")
    expect(page.get_by_label("Kay & Bert")).to_be_checked()
    press(page, "Draw the tables", "button")
    look_over(page, "knockout-night")
    press(page, "The bracket")
    expect(page.get_by_text("A bye")).to_be_visible()
    look_over(page, "knockout-bracket")


def test_a_friendly_and_a_ladder_match(browsers, organiser):
    page = browsers.open(organiser.user)
    page.goto(f"{organiser.club.get_absolute_url()}tonight/?game=loo&draw=friendly")
    for name in ("Ada", "Bert", "Cleo", "Dov", "Edie", "Finn"):
        page.get_by_label(name).check()
    page.get_by_label("The other club").fill("The Crown")
    page.get_by_label("Who has come from it?").fill("Vic, Val, Vera, Vlad, Viv")
    press(page, "Draw the tables", "button")
    expect(page.get_by_text("Average placing")).to_be_visible()
    expect(page.get_by_text("Ticked in")).to_be_hidden()
    page.get_by_text("Who came").click()
    play_at_random(matches(organiser), Random(3))
    expect(page.get_by_text("The night so far")).to_be_visible()
    expect(page.get_by_text("Ticked in")).to_be_visible()
    look_over(page, "friendly")

    page.goto(season_of(organiser.club, "loser", "ladder").get_absolute_url())
    press(page, "Play a match")
    page.get_by_role("group", name="One side").get_by_label("Bert").check()
    for name in ("Cleo", "Dov"):
        page.get_by_role("group", name="The other side").get_by_label(name).check()
    look_over(page, "ladder-table")
    press(page, "Start the match", "button")
    look_over(page, "ladder-match")
    press(page, "Play online", "button")
    expect(page.get_by_text("Cleo Court").first).to_be_visible()
