"""A secretary's year on a phone, from signing up to the next season, in ordinary pages."""

import re
from datetime import timedelta
from zoneinfo import ZoneInfo

from django.utils import timezone
from playwright.sync_api import expect

from clubs.models import Player
from tests import cast
from tests.browser.visits import look_over
from tests.leagues import TEAMS

# The better a player or a team, the earlier in its list.
PLAYERS = (
    *("Sam Secretary", "Ada Ash", "Ben Birch", "Cy Cedar", "Di Damson", "Ed Elm", "Fay Fir"),
    *("Gus Gorse", "Hal Hazel", "Ivy Ilex", "Jo Juniper", "Kit Kapok", "Lou Larch", "Mo Maple"),
)
TV = {"width": 1920, "height": 1080}


def follow(page, *links):
    for name in links:
        page.get_by_role("link", name=name, exact=True).first.click()


def press(page, name):
    page.get_by_role("button", name=name, exact=True).first.click()


def days_from_now(days):
    return (
        timezone.localdate(timezone=ZoneInfo("Europe/London")) + timedelta(days=days)
    ).isoformat()


def ranked(page):
    return page.locator(".standings tbody th a")


def found_the_club(page):
    page.goto("/")
    expect(page.locator(".art-card")).to_have_count(9)
    follow(page, "Found a club")
    page.get_by_label("Your name").fill(PLAYERS[0])
    page.get_by_label("Username").fill("secretary-of-the-year")
    page.get_by_label("Password", exact=True).fill("baize and brass")
    press(page, "Sign up")
    page.get_by_label("The club’s name").fill("Orchard Lane Cards")
    press(page, "Found the club")
    expect(page.get_by_role("heading", name="Your first night")).to_be_visible()
    look_over(page, "first-steps")
    follow(page, "Add players")
    page.locator("textarea").fill("\n".join(PLAYERS[1:]))
    page.locator("main form button").first.click()
    follow(page, "14 players")
    expect(page.locator(".site-menu [aria-current]")).to_have_text("Members")
    page.go_back()
    follow(page, "fixed teams")
    for number, team in enumerate(TEAMS[:7]):
        follow(page, "Form a team")
        page.get_by_label("The team’s name").fill(team)
        for player in PLAYERS[2 * number : 2 * number + 2]:
            page.get_by_label(player).check()
        press(page, "Form the team")


def start_loser(page):
    """Six teams at first, and then the seventh."""
    follow(page, "start a season")
    look_over(page, "season-game")
    page.get_by_role("link", name="Loser: Fixed teams").click()
    page.get_by_label("First night").fill(days_from_now(-14))
    page.get_by_label("Stoats").uncheck()
    look_over(page, "season-new")
    page.get_by_text("More options").click()
    page.get_by_label("Rounds a night").select_option("3")
    page.get_by_label("Playoffs").select_option("3")
    press(page, "Start the season")
    expect(page.locator(".masthead [aria-current]")).to_have_text("Leagues")
    follow(page, "Manage")
    look_over(page, "season-manage")
    follow(page, "Enter a team late")
    press(page, "See its fixtures")
    expect(page.get_by_text("The season gains 1 night.")).to_be_visible()
    look_over(page, "late-entry")
    press(page, "Enter the team")
    follow(page, "Fixtures")
    expect(page.locator(".match-row")).to_have_count(21)


def open_night(page, tab, number):
    follow(page, tab)
    page.locator(".evening h2 a").nth(number).click()


def enter_loser_night(page):
    follow(page, "Enter the night’s results")
    expect(page.get_by_role("button", name="Save the results")).to_be_visible()
    for sheet in page.locator("section:has(.letter-sheet)").all():
        title = sheet.get_by_role("heading").inner_text()
        winner, loser = (team for team in TEAMS if team in title)
        sheet.get_by_label(winner, exact=True).check()
        sheet.get_by_label(("None", "L", "LO")[TEAMS.index(loser) % 3], exact=True).check()
    press(page, "Save the results")


def enter_loo_night(page, order=PLAYERS):
    follow(page, "Enter the night’s results")
    expect(page.get_by_role("button", name="Save the results")).to_be_visible()
    for sheet in page.locator("section:has(.chip-sheet)").all():
        names = sorted(sheet.locator(".chip-row label").all_inner_texts(), key=order.index)
        for place, name in enumerate(names):
            sheet.get_by_label(name, exact=True).fill(str(len(names) - 1 - 2 * place))
    press(page, "Save the results")


def arrange_a_match(page, member, season):
    """A member cannot come and finds a substitute; the secretary postpones the match instead."""
    member.goto(season)
    follow(member, "Fixtures")
    member.locator(".evening.next .mine a").click()
    press(member, "I cannot")
    expect(member.get_by_text("Ben Birch cannot come.")).to_be_visible()
    look_over(member, "match-arrangements")
    match = member.url.split("#")[0]
    follow(member, "See the rest of that night")
    look_over(member, "night-loser")
    follow(member, "Choose a substitute")
    member.get_by_label("Player 1").select_option(label=_resting_player(page, season))
    look_over(member, "line-up")
    press(member, "Save the line-up")
    expect(member.get_by_text("The line-up is saved.")).to_be_visible()
    member.goto(match)
    expect(member.get_by_text("(substitute)")).to_be_visible()
    page.goto(match)
    follow(page, "Postpone the match")
    page.get_by_label("Date").fill(days_from_now(2))
    press(page, "Move the match")
    page.goto(season)
    follow(page, "Fixtures")
    expect(page.get_by_text("Moved from")).to_be_visible()


def _resting_player(page, season):
    page.goto(season)
    follow(page, "Fixtures")
    resting = page.locator(".evening.next").get_by_text("No match for").inner_text()
    return next(PLAYERS[2 * number] for number, team in enumerate(TEAMS) if team in resting)


def play_loser(page, member, season):
    member.goto(season)
    for night in range(4):
        open_night(page, "Fixtures", night)
        enter_loser_night(page)
        page.goto(season)
    # The member's page keeps up by itself.
    expect(member.locator(".standings .score")).to_have_text([str(12 - n) for n in range(7)])
    expect(ranked(member)).to_have_text(TEAMS[:7])
    follow(page, "Manage", "Deduct points")
    page.get_by_label("Team", exact=True).select_option(label="Owls")
    page.get_by_label("Points").fill("1")
    page.get_by_label("Reason").fill("Kept the room waiting")
    press(page, "Deduct the points")
    follow(page, "Withdraw Stoats")
    look_over(page, "withdrawal")
    follow(page, "Cancel")
    expect(member.get_by_text("Kept the room waiting")).to_be_visible()
    member.get_by_text("How ties were broken").click()
    expect(member.get_by_text("Owls above Foxes on points in the matches among")).to_be_visible()
    look_over(member, "standings-loser")
    assert member.locator(".tabs").evaluate("tabs => tabs.scrollWidth <= tabs.clientWidth")
    for tab in ("Fixtures", "Cross-table", "Race"):
        follow(member, tab)
        look_over(member, f"{tab.lower()}-loser")


def play_off(page, season):
    page.goto(season)
    follow(page, "Playoffs", "Make the draw")
    press(page, "Make the draw")
    expect(page.get_by_text("A bye")).to_be_visible()
    for night in (-2, -1):
        open_night(page, "Fixtures", night)
        enter_loser_night(page)
        page.goto(season)
    follow(page, "Playoffs")
    expect(page.locator(".side", has_text="Champions")).to_contain_text("Owls")
    look_over(page, "bracket")


def start_loo(page):
    follow(page, "Leagues", "Start a season")
    page.get_by_role("link", name="Loo: ").first.click()
    page.get_by_label("First night").fill(days_from_now(-7))
    page.get_by_label("Number of nights").fill("2")
    page.get_by_text("More options").click()
    page.get_by_label("Final table").select_option("5")
    page.get_by_label(PLAYERS[-1]).uncheck()
    press(page, "Start the season")


def run_the_first_loo_night(page, tv):
    open_night(page, "Nights", 0)
    night = page.url
    tv.goto(page.get_by_role("link", name="The room’s screen").get_attribute("href"))
    follow(page, "Tick who came, and seat them")
    press(page, "Tick everyone")
    for absent in PLAYERS[-2:]:
        page.get_by_label(absent).uncheck()
    expect(page.get_by_text("12 ticked")).to_be_visible()
    look_over(page, "register")
    press(page, "Seat them")
    follow(page, "Take a latecomer")
    page.get_by_label(PLAYERS[-2]).check()
    press(page, "Find them a seat")
    look_over(page, "latecomer")
    press(page, "Seat them")
    look_over(page, "night-loo")
    expect(tv.locator(".room li")).to_have_count(13)
    enter_loo_night(page)
    expect(tv.get_by_text("Finished")).to_have_count(2)
    assert tv.evaluate("document.documentElement.scrollHeight <= innerHeight")
    look_over(tv, "screen")
    page.goto(night)
    follow(page, "Start another round")
    press(page, "Seat them")
    enter_loo_night(page)


def finish_loo(page, season):
    page.goto(season)
    open_night(page, "Nights", 1)
    follow(page, "Tick who came, and seat them")
    press(page, "Tick everyone")
    page.get_by_label(PLAYERS[-1]).uncheck()
    press(page, "Seat them")
    enter_loo_night(page)
    page.goto(season)
    expect(ranked(page)).to_have_count(13)
    # The secretary topped all three tables, of which the best two count.
    expect(page.locator(".standings .mine .score")).to_have_text(re.compile(r"^200(\.0)?$"))
    look_over(page, "standings-loo")
    for tab in ("Nights", "Cross-table", "Race", "Final table"):
        follow(page, tab)
        look_over(page, f"{tab.lower().replace(' ', '-')}-loo")
    follow(page, "Make the draw")
    # The seating is by chance, and may leave a tie for the last place to be decided.
    expect(page.get_by_label("Date")).to_be_visible()
    for place, choice in enumerate(page.locator("main select").all(), start=1):
        choice.select_option(index=place)
    press(page, "Make the draw")
    open_night(page, "Nights", -1)
    enter_loo_night(page)


def close(page, season, champion):
    page.goto(season)
    follow(page, "Manage", "Close the season")
    expect(page.get_by_text(f"The title goes to {champion}.")).to_be_visible()
    press(page, "Close the season")
    expect(page.locator(".champion")).to_contain_text(champion)


def test_a_year_of_seven_teams_and_thirteen_loo_players(browsers, page):
    found_the_club(page)
    start_loser(page)
    follow(page, "Standings")
    loser = page.url
    players = Player.objects.filter(club__name="Orchard Lane Cards")
    ben = cast.user(PLAYERS[2])
    players.filter(name=ben.name).update(user=ben)
    member = browsers.open(ben, color_scheme="dark")
    arrange_a_match(page, member, loser)
    play_loser(page, member, loser)
    play_off(page, loser)

    start_loo(page)
    follow(page, "Standings")
    loo = page.url
    run_the_first_loo_night(page, browsers.open(ben, viewport=TV))
    finish_loo(page, loo)

    close(page, loo, PLAYERS[0])
    close(page, loser, "Owls")
    look_over(page, "season-closed")
    follow(page, "Start the next season")
    look_over(page, "season-next")
    press(page, "Start the season")
    expect(page.get_by_role("heading", name="Loser league, Season 2")).to_be_visible()
    expect(ranked(page)).to_have_count(7)
    follow(page, "Leagues")
    look_over(page, "leagues")
    follow(page, "Roll of honour")
    expect(page.locator(".champion strong")).to_have_text([PLAYERS[0], "Owls"])
    look_over(page, "honours")
