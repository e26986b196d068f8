import pytest
from django.test import Client

from clubs.members import joining, links
from clubs.models import Player, User
from tests import cast
from tests.leagues import submit
from tests.people import follow, give_password, is_signed_in, issue_link, url


@pytest.fixture
def link(club):
    joining.replace_link(club)
    return f"/join/{club.joining_token}/"


def ask(link, name, client=None):
    client = client or Client()
    submit(client, link, name=name)
    return client


def answer(organiser, choice):
    asking = organiser.club.join_requests.last()
    page = url("join_answer", organiser, asking.pk)
    return cast.signed_in(organiser).post(page, {"as": choice}, follow=True)


def test_a_newcomer_sees_nothing_until_they_are_let_in(club, owner, link):
    nell = ask(link, "Nell Newcomer")
    assert "Waiting for an organiser" in nell.get(link).text
    assert nell.get(club.get_absolute_url()).status_code == 404
    assert "1 person asks to join" in cast.signed_in(owner).get(club.get_absolute_url()).text
    answer(owner, "new")
    assert nell.get(link, follow=True).wsgi_request.player.name == "Nell Newcomer"
    assert club.name in nell.get("/").text


def test_they_can_be_someone_on_the_list_but_not_someone_who_has_signed_in(
    club, owner, member, link
):
    listed = cast.player(club, "Zoë Wren", login=False)
    card = links.personal_link(listed)
    zoe = ask(link, "zoe wren")
    assert "Let in as Zoë Wren" in cast.signed_in(owner).get(url("join_requests", owner)).text
    assert "has signed in already" in answer(owner, member.pk).text
    answer(owner, listed.pk)
    assert zoe.get(link, follow=True).wsgi_request.player == listed
    assert not is_signed_in(follow(card))


def test_only_the_owner_lets_someone_in_as_an_organiser(club, link):
    organiser, other = (
        cast.player(club, name, role="organiser", login=name == "Orla")
        for name in ("Orla", "Ossie")
    )
    ask(link, "Ossie")
    answer(organiser, other.pk)
    assert Player.objects.get(pk=other.pk).user is None


def test_turning_away_and_replacing_the_link(club, owner, link):
    nell = ask(link, "Nell")
    answer(owner, "nobody")
    assert "Ask to join" in nell.get(link).text
    submit(cast.signed_in(owner), url("join_link", owner))
    assert nell.get(link).status_code == 404


def test_a_link_from_one_club_cannot_carry_its_login_into_another(club, owner, outsider, link):
    abroad = cast.player(outsider.club, "Abe Abroad")
    give_password(abroad.user)
    borrowed = follow(issue_link(outsider, abroad))
    assert "First choose a password" in borrowed.post(link, {"name": "Abe"}).text
    ask(link, "Abe", cast.signed_in(abroad))
    answer(owner, "new")
    assert abroad.user.players.count() == 2
    assert not is_signed_in(borrowed)


def test_closed_sign_up_makes_no_login(club, outsider, link, settings):
    settings.SIGN_UP_IS_OPEN = False
    logins = User.objects.count()
    assert "by invitation" in Client().post(link, {"name": "Nell"}).text
    assert (User.objects.count(), club.join_requests.count()) == (logins, 0)
    give_password(outsider.user)
    ask(link, "Otto", cast.signed_in(outsider))
    assert club.join_requests.count() == 1


def test_requests_are_limited(club, link, monkeypatch):
    monkeypatch.setattr(joining, "MOST_WAITING", 1)
    ask(link, "Nell")
    assert "Too many people are waiting" in Client().post(link, {"name": "Ned"}).text
