"""Every view of a result says whether it counts."""

from clubs.models import Feed
from clubs.results import permissions, scorecards
from clubs.seasons import entries
from clubs.seasons.deductions import deduct
from tests import cast
from tests.leagues import address, beat, entry, loser_season, meeting, people, score


def dispute(season, one, other):
    beat(season, one, other, by=entry(season, one).team.players.first())
    return beat(season, other, one, by=entry(season, other).team.players.first()).match


def everywhere(owner, season):
    client, feed = cast.signed_in(owner), Feed.objects.create(holder=owner, scope="club")
    calendar = client.get(feed.get_absolute_url()).text.replace("\r\n ", "").replace("\\,", ",")
    document = client.get(address("season_json", season, "results")).text
    return client.get(address("print_fixtures", season)).text, calendar, document


def test_paper_and_calendars_say_that_a_result_is_disputed(club, owner):
    season = loser_season(club)
    dispute(season, "Owls", "Foxes")
    deduct(entry(season, "Hares"), 1, "Late again", by=owner)
    for view in everywhere(owner, season):
        assert "Owls beat Foxes, LO to LOSER (disputed, and not counted)" in view
    printed = cast.signed_in(owner).get(address("print_standings", season)).text
    assert printed.count("(disputed)") == 2
    assert "Late again" in printed
    assert "is left out until an organiser settles it" in printed


def test_an_annulled_match_says_so_and_leaves_nothing_to_settle(club, owner):
    season, client = loser_season(club), cast.signed_in(owner)
    disputed, confirmed = dispute(season, "Owls", "Foxes"), beat(season, "Owls", "Hares").match
    entries.withdraw(entry(season, "Owls"), annul=True, by=owner)
    assert not permissions.waiting_for(owner)
    for match in (disputed, confirmed):
        page = client.get(match.get_absolute_url()).text
        assert '<span class="badge bad">Annulled</span>' in page
        assert "Confirmed" not in page
        assert "For you to settle" not in page
    printed, calendar, _ = everywhere(owner, season)
    assert "Owls beat Hares, LO to LOSER (annulled, and not counted)" in printed
    assert "Owls" not in calendar
    entries.reinstate(entry(season, "Owls"), by=owner)
    assert permissions.waiting_for(owner).to_settle == [disputed.result]


def test_deal_by_deal_says_when_the_result_has_been_corrected(club, owner):
    match, client = cast.loo_table(cast.season(club, "loo"), people(club, 5)), cast.signed_in(owner)
    card = scorecards.start_card(match, by=owner)
    deal = {"stood": [0, 1], "tricks": [5, 0, 0, 0, 0]}
    scorecards.add_hand(match, deal, by=owner, stamp=card.stamp)
    card.refresh_from_db()
    scorecards.finish_card(match, by=owner, stamp=card.stamp)
    assert "first recorded" not in client.get(match.get_absolute_url()).text
    score(match, [4, -1, -1, -1, -1])
    assert "first recorded" in client.get(match.get_absolute_url()).text


def test_an_open_scorecard_learns_of_a_result(club, owner):
    season, client = loser_season(club), cast.signed_in(owner)
    match = meeting(season, "Owls", "Foxes")
    scorecards.start_card(match, by=owner)
    page = address("scorecard", match)
    seen = {"stamp": client.get(page).context["as_it_is"]}
    assert client.get(page, seen, headers={"HX-Request": "true"}).status_code == 204
    beat(season, "Owls", "Foxes")
    assert "HX-Redirect" in client.get(page, seen, headers={"HX-Request": "true"})
    assert "A result has been entered already" in client.get(page).text
