from datetime import timedelta

import pytest
import time_machine
from django.utils.html import strip_tags

from clubs.league.scores import Score
from clubs.members import players
from clubs.models import Night, Result
from clubs.nights import line_ups
from clubs.results.recording import record_result
from clubs.tables import opening
from tests import cast
from tests.people import follow, issue_link, reads, written_book

WEEK = timedelta(weeks=1)


@pytest.fixture(autouse=True)
def morning_of_the_first_night():
    with time_machine.travel(cast.FIRST_NIGHT - timedelta(hours=9)):
        yield


@pytest.fixture
def owls(club, member):
    return cast.team(club, "Owls", [member, cast.player(club, "Tess Teammate")])


@pytest.fixture
def match(club, owls):
    return cast.fixture(cast.season(club, "loser"), owls, cast.team(club, "Foxes"))


def home(player):
    return " ".join(strip_tags(cast.signed_in(player).get("/").text).split())


def test_a_visitor_can_play_either_game_at_once(client, db):
    page = client.get("/").text
    for game in ("loser", "loo"):
        assert f'action="/play/{game}/now/"' in page


def test_the_next_match_is_shown_in_the_clubs_time(club, member, owner, match):
    club.time_zone = "Australia/Perth"
    club.save()
    assert "9 Jan Owls v Foxes Friday, 03:30" in home(member)
    assert "Owls v Foxes" not in home(owner)


def test_a_substitute_has_the_match_instead(member, owner, owls, match):
    tess = owls.players.get(name="Tess Teammate")
    line_ups.choose_side(match, 0, [owner, tess])
    assert "Owls v Foxes" in home(owner)
    assert "Owls v Foxes" in home(match.away.team.players.first())
    assert "Owls v Foxes" not in home(member)


def test_a_loo_night_is_shown_until_its_tables_are_drawn(club, member):
    season = cast.season(club, "loo")
    cast.entry(season, player=member)
    Night.objects.create(season=season, starts_at=cast.FIRST_NIGHT)
    assert "8 Jan Club night" in home(member)
    cast.loo_table(season, [member, *(cast.player(club, name) for name in "ABCD")])
    assert "8 Jan Table 1" in home(member)
    assert "Club night" not in home(member)


def test_a_match_from_last_week_is_not_next_but_is_not_forgotten(member, match):
    with time_machine.travel(cast.FIRST_NIGHT + WEEK):
        assert "Still without a result 8 Jan Owls v Foxes" in home(member)


def test_an_open_table_appears_without_a_reload(owner, member, match):
    client = cast.signed_in(member)
    assert client.get("/waiting-tables/?seen=").status_code == 204
    table = opening.table_for(match, by=owner)
    news = client.get("/waiting-tables/?seen=")
    assert table.get_absolute_url() in news.text
    assert client.get(f"/waiting-tables/?seen={news.context['tables_seen']}").status_code == 204


def test_a_result_asks_to_be_confirmed_and_moves_the_standings(member, match):
    rival = match.away.team.players.first()
    record_result(match, Score([5, 2]), source=Result.Source.FORM, by=rival)
    assert "Results for you to confirm Foxes beat Owls" in home(member)
    assert "2nd of 2" in home(member)
    assert "1st of 2" in home(rival)
    assert "to confirm" not in home(rival)


def test_a_team_is_prompted_to_change_signals_that_a_leaver_knew(member, owls):
    written_book(owls)
    assert "Change your signals" not in home(member)
    players.leave(owls.players.get(name="Tess Teammate"))
    assert "Change your signals" in home(member)


def test_a_teammate_hears_of_a_request_to_read_the_book(owner, member, owls):
    book = written_book(owls)
    assert not reads(follow(issue_link(owner, member)), book)
    assert "asking to read" in home(owls.players.get(name="Tess Teammate"))


@pytest.mark.parametrize("is_open", [True, False])
def test_signing_up_and_founding_are_offered_only_where_allowed(client, member, settings, is_open):
    settings.SIGN_UP_IS_OPEN = is_open
    for path in ("/", "/sign-in/"):
        assert ("/sign-up/" in client.get(path).text) == is_open
    assert ("Found a club" in cast.client_of(member.user).get("/account/").text) == is_open


def test_the_front_page_leads_to_the_demo_club_only_while_a_visitor_can_see_it(client, club):
    for is_demo, is_public in ((False, True), (True, False), (True, True)):
        club.is_demo, club.has_public_standings = is_demo, is_public
        club.save()
        assert (club.get_absolute_url() in client.get("/").text) == (is_demo and is_public)
