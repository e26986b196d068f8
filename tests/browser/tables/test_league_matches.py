"""From a club's match page, through a live table, to the standings."""

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from clubs.models import Club, Result
from clubs.results.disputes import settle
from tests import cast
from tests.browser.tables.matches import by_keyboard, by_pointer, play_to_the_end, sit_down
from tests.browser.tables.players import Player
from tests.browser.visits import look_over

CALM = {"clock": "off", "fidgets": False}


def new_club(slug):
    return Club.objects.create(name="Lantern Street Card Club", slug=slug)


def standing(player, name):
    """The figures in one row of the standings, by their headings."""
    table = player.page.locator("table.standings")
    row = table.get_by_role("row").filter(has_text=name)
    headings = table.locator("thead abbr").all_text_contents()
    return dict(zip(headings, row.locator("td.number").all_text_contents(), strict=True))


def see_that_the_keys_worked(player, match):
    match.refresh_from_db()
    assert any({"seat", "do"} <= set(one) and "by" not in one for one in match.table.entries())
    expect(player.verdict.get_by_role("link", name="Replay")).to_be_visible()
    player.type("?")
    expect(player.page.get_by_role("dialog")).to_contain_text("Table menu")
    player.type(["Escape"])


@pytest.mark.parametrize(("team_size", "act"), [(2, by_keyboard), (3, by_pointer)])
def test_a_loser_match_reaches_the_standings(fast_browsers, team_size, act):
    club = new_club(f"live-loser-{team_size}")
    season = cast.season(club, "loser", team_size=team_size, table_options=CALM)
    teams = [cast.team(club, name, size=team_size) for name in ("Owls", "Larks")]
    match = cast.fixture(season, *teams, timezone.now() - season.grace)
    players = sit_down(fast_browsers, match, [team.players.first() for team in teams])

    play_to_the_end(players, act)

    if act is by_keyboard:
        see_that_the_keys_worked(players[0], match)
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
    match = cast.loo_table(season, members)
    players = sit_down(fast_browsers, match, members[:3])

    play_to_the_end(players, by_keyboard)

    see_that_the_keys_worked(players[0], match)
    chips = {
        member.name: players[0]
        .verdict.locator("tr", has_text=member.name)
        .locator("td")
        .inner_text()
        for member in members
    }
    assert sum(map(number, chips.values())) == 0
    expect(players[0].verdict.get_by_role("link", name="The night")).to_be_visible()
    # Bots played for two who never came, so it waits for an organiser.
    result = Result.objects.get(match__season=season)
    assert not result.counts
    organiser = cast.player(club, "Orla", role="organiser")
    settle(result.match, by=organiser, chosen=result.score.fingerprint)
    players[0].page.goto(season.get_absolute_url())
    for name, won in chips.items():
        assert number(standing(players[0], name)["Stakes"]) == number(won)


def test_a_match_that_bots_mostly_play_must_be_allowed_and_then_accepted(fast_browsers):
    club = new_club("live-alone")
    season = cast.season(club, "loo", rules={"deals": 1}, table_options=CALM)
    members = [cast.player(club, name) for name in ("Wren", "Xan", "Yusuf", "Zelda", "Quill")]
    match = cast.loo_table(season, members)
    (wren,) = sit_down(fast_browsers, match, members[:1])
    wren.press("I’m ready")
    expect(wren.notice).to_contain_text("starts when most of its players are here")
    look_over(wren.page, "quorum-player")

    match.refresh_from_db()
    organiser = cast.player(club, "Orla", role="organiser")
    orla = Player.at(match.table, fast_browsers.open(organiser.user))
    look_over(orla.page, "quorum-organiser")
    wren.expect_stage("gathering")
    orla.press("Allow a start anyway")
    play_to_the_end([wren])

    expect(wren.verdict).to_contain_text("counts only if an organiser accepts it")
    look_over(wren.page, "unaccepted-verdict")
    orla.page.goto(match.get_absolute_url())
    expect(orla.page.get_by_text("It does not count until")).to_be_visible()
    look_over(orla.page, "unaccepted-match")
    orla.press("Let this stand")
    expect(orla.page.get_by_text("Not yet accepted")).to_have_count(0)


def number(text):
    return int(text.replace("−", "-"))
