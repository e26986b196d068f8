from datetime import timedelta

import pytest
import time_machine
from django.test import Client
from django.utils import timezone

from clubs.accounts.attempts import MOST_WRONG_CODES
from clubs.models import Link, User
from tests import cast
from tests.people import (
    choose_password,
    follow,
    give_password,
    is_signed_in,
    issue_link,
    mailed_path,
    sign_in,
    url,
    user_of,
)


@pytest.fixture
def newcomer(club):
    return cast.player(club, "Nell Newcomer", login=False, email="nell@example.org")


@pytest.fixture
def link(owner, newcomer):
    return issue_link(owner, newcomer)


def test_a_link_claims_the_record_and_signs_in_on_each_device(link, newcomer):
    phone, laptop = follow(link), follow(link)
    newcomer.refresh_from_db()
    assert user_of(phone) == user_of(laptop) == newcomer.user
    assert phone.get(url("members", newcomer)).status_code == 200


def test_fetching_a_link_changes_nothing(link, newcomer, client):
    assert "Continue as Nell Newcomer" in client.get(link.get_absolute_url()).text
    assert not is_signed_in(client)
    assert Link.objects.get(pk=link.pk, player__user=None).used_at is None


def test_the_organiser_sees_the_link_as_text_qr_code_and_typed_code(owner, link, newcomer):
    page = cast.signed_in(owner).get(url("member", owner, newcomer.pk)).text
    assert link.token in page
    assert link.spaced_code in page
    assert 'src="data:image/svg+xml' in page


def test_a_code_may_be_typed_carelessly(link, client):
    typed = f" {link.spaced_code.lower().replace('-', ' ')} "
    assert client.post("/code/", {"code": typed}).url == link.get_absolute_url()


def test_wrong_codes_lock_codes_for_a_while_but_not_links(link, client):
    statuses = [client.post("/code/", {"code": "AAA"}).status_code for _ in range(MOST_WRONG_CODES)]
    assert statuses == [200] * (MOST_WRONG_CODES - 1) + [429]
    assert client.post("/code/", {"code": link.code}).status_code == 429
    assert is_signed_in(follow(link))
    with time_machine.travel(timezone.now() + timedelta(minutes=16)):
        assert client.post("/code/", {"code": link.code}).status_code == 302


@pytest.mark.parametrize("everyones", [False, True])
def test_revoking_a_link_signs_out_whoever_used_it(owner, link, newcomer, everyones):
    phone, organiser = follow(link), cast.signed_in(owner)
    organiser.post(
        url("revoke_links", owner) if everyones else url("member_revoke", owner, newcomer.pk)
    )
    assert not is_signed_in(phone)
    assert not is_signed_in(follow(link))
    assert "no longer works" in Client().post("/code/", {"code": link.code}).text
    assert is_signed_in(organiser)
    assert is_signed_in(follow(issue_link(owner, newcomer)))


def test_choosing_a_password_ends_the_link_and_its_other_sessions(link):
    nell, other = follow(link), follow(link)
    choose_password(nell, "nell")
    assert is_signed_in(nell)
    assert not is_signed_in(other)
    assert not is_signed_in(follow(link))


def test_with_no_mail_server_an_organisers_link_resets_a_password(owner, member, client):
    give_password(member.user)
    assert "Send me a link" not in client.get("/forgotten-password/").text
    assert client.post(issue_link(owner, member).get_absolute_url()).url == "/account/password/"
    choose_password(client, "milo", "a fresh pack")
    assert user_of(sign_in("milo", "a fresh pack")) == member.user


def test_a_link_into_a_login_with_a_password_runs_out(owner, member):
    link = issue_link(owner, member)
    with time_machine.travel(timezone.now() + timedelta(days=15)):
        assert not is_signed_in(follow(link))
        assert is_signed_in(follow(issue_link(owner, member)))


def test_one_login_serves_two_clubs(link, newcomer, outsider):
    otto = cast.signed_in(outsider)
    otto.post(link.get_absolute_url(), {"add": ""})
    assert set(outsider.user.players.all()) == {newcomer, outsider}
    assert otto.get(url("members", newcomer)).status_code == 200
    assert not is_signed_in(follow(link))


def test_one_login_cannot_be_two_players_of_a_club(link, member):
    page = cast.signed_in(member).post(link.get_absolute_url(), {"add": ""}, follow=True)
    assert "already a player in" in page.text
    assert member.user.players.count() == 1


class TestWithMail:
    @pytest.fixture(autouse=True)
    def mail_server(self, settings):
        settings.HAS_MAIL = True

    def test_a_couple_who_share_an_address_each_get_a_reset(self, owner, member, mailoutbox):
        User.objects.update(email="home@example.org")
        Client().post("/forgotten-password/", {"who": "HOME@example.org"})
        client = Client()
        users = set()
        for letter in mailoutbox:
            client.post(mailed_path(letter.body))
            users.add(user_of(client))
        assert users == {owner.user, member.user}

    def test_a_reset_works_once_and_needs_no_old_password(self, member, client, mailoutbox):
        member.user.email = "milo@example.org"
        give_password(member.user)
        for _ in range(3):
            client.post("/forgotten-password/", {"who": member.user.username})
        [letter] = mailoutbox
        client.get(mailed_path(letter.body))
        client.post(mailed_path(letter.body))
        assert Client().post(mailed_path(letter.body)).status_code == 404
        choose_password(client, "milo", "a fresh pack")
        assert "Current password" in client.get("/account/password/").text

    def test_an_unknown_address_gets_the_same_answer_and_no_mail(self, club, client, mailoutbox):
        page = client.post("/forgotten-password/", {"who": "who@example.org"}, follow=True)
        assert "a link is on its way" in page.text
        assert mailoutbox == []

    def test_invitations_go_once_to_those_with_an_address(self, owner, newcomer, mailoutbox):
        cast.player(owner.club, "No Address", login=False)
        for _ in range(2):
            cast.signed_in(owner).post(url("members_invite", owner))
        [letter] = mailoutbox
        assert letter.to == ["nell@example.org"]
        assert mailed_path(letter.body) == newcomer.links.get().get_absolute_url()

    def test_correcting_an_address_revokes_the_link_mailed_to_it(self, owner, newcomer):
        organiser = cast.signed_in(owner)
        organiser.post(url("member_link", owner, newcomer.pk), {"mail": ""})
        stranger = follow(newcomer.links.get())
        details = {"name": "Nell", "email": "right@example.org", "role": "member"}
        organiser.post(url("member", owner, newcomer.pk), details)
        assert not is_signed_in(stranger)
        assert not newcomer.links.exists()

    def test_a_mail_server_that_is_down_is_reported(self, owner, newcomer, settings, mailoutbox):
        settings.EMAIL_BACKEND = "tests.people.BrokenMail"
        invite = url("member_link", owner, newcomer.pk)
        page = cast.signed_in(owner).post(invite, {"mail": ""}, follow=True)
        assert "The mail server is not answering. Clubnight is still trying." in page.text
