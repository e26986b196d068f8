from datetime import timedelta

import pytest
import time_machine
from django.test import Client
from django.utils import timezone

from clubs.accounts import logins
from clubs.accounts.attempts import MOST_WRONG_PASSWORDS
from clubs.models import Club, User
from tests.people import PASSWORD, give_password, is_signed_in, sign_in

pytestmark = pytest.mark.django_db

ADA = {"name": "Ada Quill", "username": "ada", "password": PASSWORD, "email": ""}


def test_a_newcomer_signs_up_and_founds_a_club(client):
    assert client.post("/sign-up/?next=/found-a-club/", ADA).url == "/found-a-club/"
    page = client.post(
        "/found-a-club/", {"name": "Quill & Pam", "time_zone": "Europe/Dublin"}, follow=True
    )
    assert page.request["PATH_INFO"] == "/clubs/quill-pam/"
    founder = Club.objects.get().players.get()
    assert (founder.name, founder.role, founder.user.username) == ("Ada Quill", "owner", "ada")
    assert client.session["credential"] == founder.user.credential


@pytest.mark.parametrize(
    ("name", "slugs"), [("Owls", ["owls", "owls-2"]), ("♣", ["club", "club-2"])]
)
def test_clubs_may_share_a_name(client, name, slugs):
    client.post("/sign-up/", ADA)
    for _ in slugs:
        client.post("/found-a-club/", {"name": name, "time_zone": "UTC"})
    assert sorted(Club.objects.values_list("slug", flat=True)) == slugs


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"username": "ADA"}, "already has that username"),
        ({"username": "a b"}, "Use only letters"),
        ({"username": "new", "password": "short"}, "too short"),
        ({"username": "new", "password": "password"}, "too common"),
    ],
)
def test_a_refused_sign_up_says_why_and_keeps_what_was_typed(client, change, reason):
    Client().post("/sign-up/", ADA)
    page = client.post("/sign-up/", ADA | change).text
    assert reason in page
    assert "Ada Quill" in page
    assert User.objects.count() == 1


def test_signing_in_ignores_the_usernames_case_and_gives_the_users_credential(member):
    give_password(member.user)
    client = sign_in(member.user.username.upper())
    assert client.session["credential"] == member.user.credential
    client.post("/sign-out/")
    assert not is_signed_in(client)


@pytest.mark.parametrize("wanted", ["https://example.org/", "//example.org/", "nonsense"])
def test_signing_in_leads_nowhere_but_this_site(client, wanted):
    assert client.post(f"/sign-up/?next={wanted}", ADA).url == "/"


def test_wrong_passwords_lock_one_name_for_a_while(owner, member):
    give_password(owner.user)
    give_password(member.user)
    name = member.user.username
    for attempt in range(MOST_WRONG_PASSWORDS):
        sign_in(name.upper() if attempt % 2 else name, "wrong")
    refusal = Client().post("/sign-in/", {"username": name, "password": PASSWORD})
    assert refusal.status_code == 429
    assert "Wait a quarter of an hour" in refusal.text
    assert is_signed_in(sign_in(owner.user.username))
    with time_machine.travel(timezone.now() + timedelta(minutes=16)):
        assert is_signed_in(sign_in(name))


def test_a_guest_keeps_their_login_by_choosing_a_password(client, rf):
    request = rf.get("/")
    request.session = client.session
    logins.welcome_guest(request, "Gwen")
    request.session.save()
    client.cookies["sessionid"] = request.session.session_key
    guest = User.objects.get(is_guest=True)

    assert client.get("/found-a-club/").url.startswith("/account/password/")
    client.post("/account/password/", {"username": "gwen", "password": PASSWORD})

    assert sign_in("gwen").session["credential"] == guest.credential
    assert not User.objects.get(pk=guest.pk).is_guest


def test_changing_a_password_needs_the_old_one_and_signs_out_other_devices(member):
    give_password(member.user)
    phone, laptop = sign_in(member.user.username), sign_in(member.user.username)
    change = {"username": "milo", "password": "a fresh pack", "current_password": "wrong"}
    assert "not your current password" in laptop.post("/account/password/", change).text
    laptop.post("/account/password/", change | {"current_password": PASSWORD})
    assert is_signed_in(laptop)
    assert not is_signed_in(phone)
    assert is_signed_in(sign_in("milo", "a fresh pack"))
