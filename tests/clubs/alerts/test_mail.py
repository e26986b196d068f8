"""Mail, through jobs, to a real server over TLS."""

from datetime import timedelta

import pytest
import time_machine
from django.core.mail.backends.base import BaseEmailBackend
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from clubs.alerts import by_mail, mail
from clubs.jobs.running import run_due
from clubs.members import erasing, invitations, links, players
from clubs.models import Job, Letter
from clubs.refusal import Refused
from games.workers import Crew
from tests import cast
from tests.clubs.alerts.conftest import tell
from tests.mail_server import PASSWORD, SENDER, USER, MailServer
from tests.people import mailed_path, url

pytestmark = pytest.mark.filterwarnings("ignore:Session.login_data")


@pytest.fixture
def server(request, tmp_path, settings, monkeypatch):
    with MailServer(tmp_path, getattr(request, "param", "smtp+tls")) as server:
        monkeypatch.setenv("SSL_CERT_FILE", server.authority_file)
        settings.HAS_MAIL, settings.DEFAULT_FROM_EMAIL = True, SENDER
        settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
        settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", server.port
        settings.EMAIL_HOST_USER, settings.EMAIL_HOST_PASSWORD = USER, PASSWORD
        settings.EMAIL_USE_SSL = server.scheme == "smtps"
        settings.EMAIL_USE_TLS = not settings.EMAIL_USE_SSL
        yield server


@pytest.fixture
def nell(club):
    return cast.player(club, "Nell Ødegård", email="nell@example.org", login=False)


def deliver(**later):
    with time_machine.travel(timezone.now() + timedelta(**later)):
        run_due(Crew.MAIL)


def members_page(player):
    return cast.signed_in(player).get(url("members", player)).text


@pytest.mark.parametrize("server", ["smtp+tls", "smtps"], indirect=True)
def test_an_invitation_arrives_and_no_copy_is_kept(server, nell):
    invitations.invite(nell)
    assert server.recipients() == []
    deliver()
    [letter] = server.letters.queue
    assert "Hello Nell Ødegård" in letter.get_content()
    assert mailed_path(letter.get_content()) == nell.links.get().get_absolute_url()
    assert not Letter.objects.exists()
    assert not Job.objects.exists()


def test_a_server_with_an_unknown_certificate_is_sent_nothing(server, owner, nell, monkeypatch):
    monkeypatch.delenv("SSL_CERT_FILE")
    invitations.invite(nell)
    deliver()
    assert server.recipients() == []
    assert "No secure connection could be made" in members_page(owner)


def test_a_letter_waits_while_the_host_mends_the_password(server, owner, nell, settings):
    settings.EMAIL_HOST_PASSWORD = "wrong"
    invitations.invite(nell)
    deliver()
    assert "Tell the host. Clubnight is still trying." in members_page(owner)
    settings.EMAIL_HOST_PASSWORD = PASSWORD
    deliver(minutes=1)
    assert server.recipients() == [nell.email]
    assert "not delivered" not in members_page(owner)


def test_a_refused_address_stops_no_other_and_only_organisers_are_told(server, owner, member, nell):
    cast.player(owner.club, "Zoe Last", email="zoe@example.org", login=False)
    server.replies[nell.email] = "550 No such user"
    cast.signed_in(owner).post(url("members_invite", owner))
    deliver(seconds=5)
    assert server.recipients() == ["zoe@example.org"]
    assert not Job.objects.exists()
    assert "The mail server refused the address. Check it." in members_page(owner)
    assert "refused" not in members_page(member)

    server.replies.clear()
    cast.signed_in(owner).post(url("members_invite", owner))
    deliver(seconds=5)
    assert server.recipients() == ["zoe@example.org", nell.email]
    assert "not delivered" not in members_page(owner)


def test_a_letter_is_given_up_after_a_day(server, nell):
    server.replies[nell.email] = "451 Try later"
    invitations.invite(nell)
    deliver()
    deliver(hours=23)
    assert not Letter.objects.get().is_given_up
    deliver(hours=25)
    assert Letter.objects.get().is_given_up
    assert not Job.objects.exists()
    assert list(invitations.uninvited(nell.club)) == [nell]


@pytest.mark.parametrize(
    "change",
    [links.revoke_link, erasing.erase, lambda nell: players.change_player(nell, email="a@b.org")],
)
def test_a_letter_that_should_no_longer_go_does_not(server, nell, change):
    invitations.invite(nell)
    change(nell)
    deliver()
    assert server.recipients() == []
    assert not Letter.objects.exists()


def test_a_forgotten_password_does_the_same_work_whoever_is_named(server, nell, client):
    def statements(who):
        with CaptureQueriesContext(connection) as queries:
            assert client.post("/forgotten-password/", {"who": who}).status_code == 302
        return [query["sql"].replace(who, "") for query in queries]

    statements("first@example.org")
    known, unknown = statements(nell.email), statements("nobody@example.org")
    assert len(known) == len(unknown)
    assert not any("clubs_player" in sql or "clubs_user" in sql for sql in known)
    deliver()
    assert server.recipients() == [nell.email]


def test_a_program_can_still_send_and_wait(server, owner, nell):
    server.replies[nell.email] = "550 No such user"
    with pytest.raises(Refused, match="refused the address"):
        invitations.send_invitation(nell)
    assert "refused the address" in members_page(owner)
    server.replies.clear()
    invitations.send_ways_in(nell.email)
    assert server.recipients() == [nell.email]
    assert not Letter.objects.exists()


def test_a_mail_program_can_read_the_way_to_unsubscribe(server, nell):
    """Python's newer way of folding a long header would encode the address, and so break it."""
    tell(nell, urgent=True)
    deliver()
    on_the_wire = dict(server.letters.get_nowait().raw_items())["List-Unsubscribe"].strip()
    assert on_the_wire == f"<http://127.0.0.1:8000/unsubscribe/{by_mail.token_of(nell)}/>"


class Onlooker(BaseEmailBackend):
    connections = []

    def send_messages(self, email_messages):
        self.connections.append(connection.connection)


def test_no_database_connection_waits_for_the_mail_server(transactional_db, nell, settings):
    settings.HAS_MAIL, settings.EMAIL_BACKEND = True, f"{__name__}.Onlooker"
    mail.post(nell.email, "Hello", "alerts", player=nell)
    assert Onlooker.connections == [None]
