"""Someone who tries the bots first has no name, until other people are about to see it."""

import pytest

from clubs.members.clubs import found_club
from clubs.models import Club, User
from games import tables
from games.engine.catalogue import GAMES
from tests import cast
from tests.people import PASSWORD, choose_password, follow, issue_link

CLUB = {"name": "Lantern Street", "time_zone": "Europe/London"}


@pytest.fixture
def guest(client, db):
    practice = client.post("/play/loo/now/").url
    assert "table/main" in client.get(practice).text
    return User.objects.get(is_guest=True)


@pytest.mark.parametrize("is_opener", [True, False])
def test_a_casual_table_asks_once(client, guest, is_opener):
    opener = guest if is_opener else cast.user("Ann")
    page = tables.open_casual_table(GAMES["loo"], 5, {}, {}, opener.pk).get_absolute_url()
    assert "What shall we call you?" in client.get(page).text
    assert "will know you by" in client.post(page, {"name": "guest"}).text

    assert "table/main" in client.post(page, {"name": "Gil"}, follow=True).text
    client.post(page, {"name": "Sent twice"})
    assert User.objects.get(is_guest=True).name == "Gil"


def test_choosing_a_password_asks_so_that_a_club_has_a_named_owner(client, guest):
    page = client.get("/found-a-club/").url
    assert "Your name" in client.get(page).text
    login = {"username": "gil", "password": PASSWORD}
    assert client.post(page, login | {"name": ""}).status_code == 200
    client.post(page, login | {"name": "Gil"})
    client.post("/found-a-club/", CLUB)
    assert Club.objects.get().players.get().name == "Gil"


def test_someone_with_a_password_and_no_name_is_asked_and_their_old_club_learns_it(client, guest):
    choose_password(client, "gil")
    club = found_club(guest, **CLUB)
    page = client.post("/found-a-club/", CLUB).url
    assert Club.objects.count() == 1
    assert client.post(page, {"name": "Gil"}).url == "/found-a-club/"
    assert club.players.get().name == "Gil"


def test_a_guest_changes_their_name_on_their_account(client, guest):
    client.post("/account/", {"name": "Gil"})
    assert 'value="Gil"' in client.get("/account/").text


def test_a_member_changes_their_logins_name_but_not_the_clubs(owner, member):
    follow(issue_link(owner, member)).post("/account/", {"name": "Mo"})
    member.refresh_from_db()
    assert (member.user.name, member.name) == ("Mo", "Milo Member")
