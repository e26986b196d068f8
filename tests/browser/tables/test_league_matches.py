"""From a club's match page, through a live table, to the standings."""

import pytest
from playwright.sync_api import expect

from clubs.models import Club
from tests import cast
from tests.browser.tables.matches import play_to_the_end
from tests.browser.tables.players import Player

CALM = {"clock": "off", "fidgets": False}


def new_club(slug):
    return Club.objects.create(name="Lantern Street Card Club", slug=slug)


def sit_down(browsers, match, members):
    """The members take their seats, and hand those of everyone else to bots."""
    players = [Player(browsers.open(member.user, reduced_motion="reduce")) for member in members]
    for player in players:
        player.page.goto(match.get_absolute_url())
        player.page.get_by_text("Play online").or_(
            player.page.get_by_text("Take your seat")
        ).click()
        player.expect_stage("gathering")
    absent = players[0].page.get_by_role("button", name="Add a bot")
    for left in range(match.appearances.count() - len(members), 0, -1):
        expect(absent).to_have_count(left)
        absent.first.click()
    return players


def standing(player, name):
    """The figures in one row of the standings, by their headings."""
    table = player.page.locator("table.standings")
    row = table.get_by_role("row").filter(has_text=name)
    headings = table.locator("thead abbr").all_text_contents()
    return dict(zip(headings, row.locator("td.number").all_text_contents(), strict=True))


@pytest.mark.parametrize("team_size", [2, 3])
def test_a_loser_match_reaches_the_standings(fast_browsers, team_size):
    club = new_club(f"live-loser-{team_size}")
    season = cast.season(club, "loser", team_size=team_size, table_options=CALM)
    teams = [cast.team(club, name, size=team_size) for name in ("Owls", "Larks")]
    match = cast.fixture(season, *teams)
    players = sit_down(fast_browsers, match, [team.players.first() for team in teams])

    play_to_the_end(players)

    headlines = [player.verdict.locator("h2").inner_text() for player in players]
    assert headlines in (["Your team won!", "Owls won"], ["Larks won", "Your team won!"])
    winners, losers = teams if headlines[0] == "Your team won!" else reversed(teams)
    players[0].page.get_by_role("link", name="Standings").click()
    won, lost = standing(players[0], winners.name), standing(players[0], losers.name)
    assert (won["P"], won["W"], lost["P"], lost["W"]) == ("1", "1", "1", "0")


def test_a_loo_match_reaches_the_standings(fast_browsers):
    club = new_club("live-loo")
    season = cast.season(club, "loo", rules={"deals": 2}, table_options=CALM)
    members = [cast.player(club, name) for name in ("Wren", "Xan", "Yusuf", "Zelda", "Quill")]
    players = sit_down(fast_browsers, cast.loo_table(season, members), members[:2])

    play_to_the_end(players)

    chips = {
        member.name: players[0]
        .verdict.locator("tr", has_text=member.name)
        .locator("td")
        .inner_text()
        for member in members
    }
    assert sum(map(number, chips.values())) == 0
    players[0].page.get_by_role("link", name="Standings").click()
    for name, won in chips.items():
        assert number(standing(players[0], name)["Stakes"]) == number(won)


def number(text):
    return int(text.replace("−", "-"))
