"""Double taps and Back on a slow line, and how a stale form's refusal fits a phone."""

import secrets

import pytest
from playwright.sync_api import expect

from clubs.models import Club, Deduction, Player, User
from clubs.web.as_shown import REFUSAL
from tests import cast, leagues
from tests.browser.visits import look_over
from tests.clubs.web.test_as_shown import a_final_about_to_change
from tests.people import PASSWORD

SMALL_PHONE = {"width": 360, "height": 640}
SLOW_LINE = {"offline": False, "latency": 400, "downloadThroughput": -1, "uploadThroughput": -1}


@pytest.fixture
def club(server):
    return Club.objects.create(name="Lantern Street Card Club", slug=secrets.token_hex(4))


@pytest.fixture
def owner(club):
    player = cast.player(club, "Olive Owner", role=Player.Role.OWNER)
    player.user.set_password(PASSWORD)
    player.user.save()
    return player


def at(browsers, user, path, **options):
    page = browsers.open(user, viewport=SMALL_PHONE, **options)
    page.goto(path)
    return page


def double_tap(page, button):
    line, sent = page.context.new_cdp_session(page), []
    line.send("Network.enable")
    line.send("Network.emulateNetworkConditions", SLOW_LINE)
    page.on("request", lambda one: one.is_navigation_request() and sent.append(one.method))
    address = page.url
    # From within the page, since Playwright would wait for the first tap's answer.
    button.evaluate("button => { setTimeout(() => button.click(), 200); button.click(); }")
    expect(page).not_to_have_url(address)
    page.wait_for_load_state()
    assert sent.count("POST") == 2


def back_and_resend(page, button):
    address = page.url
    button.click()
    page.wait_for_url(lambda url: url != address)
    page.go_back()
    button.click()
    page.wait_for_url(lambda url: url != address)


def deduction_on(page):
    page.get_by_label("Team").select_option(label="Owls")
    page.get_by_label("Points").fill("2")
    page.get_by_label("Reason").fill("Late")
    return page.get_by_role("button", name="Deduct the points")


@pytest.mark.parametrize("send", [double_tap, back_and_resend])
def test_a_deduction(browsers, owner, send):
    season = leagues.loser_season(owner.club)
    page = at(browsers, owner.user, leagues.address("deduct", season), is_new=True)
    send(page, deduction_on(page))
    expect(page.get_by_role("status")).to_have_count(1)
    look_over(page, f"deducted-by-{send.__name__}")
    assert Deduction.objects.filter(entry__season=season).count() == 1


def test_the_same_deduction_from_a_page_opened_afresh_counts(browsers, owner):
    season = leagues.loser_season(owner.club)
    page = browsers.open(owner.user)
    for _ in range(2):
        page.goto(leagues.address("deduct", season))
        deduction_on(page).click()
        expect(page.get_by_text("The points are deducted.")).to_be_visible()
    assert Deduction.objects.filter(entry__season=season).count() == 2


def test_signing_up(browsers):
    page, name = at(browsers, None, "/sign-up/", is_new=True), secrets.token_hex(4)
    page.get_by_label("Your name").fill(name)
    page.get_by_label("Username").fill(name)
    page.get_by_label("Password").fill(PASSWORD)
    double_tap(page, page.get_by_role("button", name="Sign up"))
    # There is no form to send again: its page leads home whoever is signed in.
    page.go_back()
    expect(page.get_by_label("Username")).to_have_count(0)
    page.goto("/account/")
    expect(page.get_by_role("button", name="Sign out")).to_be_visible()
    assert User.objects.filter(name=name).count() == 1


def see_refusal(page, button, name):
    page.get_by_role("button", name=button).click()
    refusal = page.get_by_text(REFUSAL)
    expect(refusal).to_be_visible()
    look_over(page, name)
    assert refusal.bounding_box()["height"] < SMALL_PHONE["height"] / 2


def test_a_stale_final(browsers, owner):
    final, reverse_semi_final = a_final_about_to_change(owner.club)
    page = at(browsers, owner.user, leagues.address("enter_result", final))
    page.get_by_label("Wrens", exact=True).check()
    page.get_by_label("LO", exact=True).check()
    reverse_semi_final()
    see_refusal(page, "Save the result", "stale-final")


def test_a_stale_nights_results(browsers, owner):
    match = leagues.loser_season(owner.club, 2).matches.get()
    page = at(browsers, owner.user, leagues.address("night_results", match.round.night))
    page.get_by_label(str(match.home), exact=True).check()
    page.get_by_label("LO", exact=True).check()
    leagues.score(match, [5, 1], by=match.away.team.players.first())
    see_refusal(page, "Save the results", "stale-night")


def test_closing_a_season_in_which_much_has_changed(browsers, owner):
    season = leagues.loser_season(owner.club, 6)
    page = at(browsers, owner.user, leagues.address("season_close", season))
    page.get_by_label("Close it with these left as they are").check()
    leagues.play_out(season)
    see_refusal(page, "Close the season", "stale-closing")
