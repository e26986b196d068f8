"""What a host on the internet relies on."""

from datetime import timedelta

import pytest
import time_machine
from django.core.exceptions import ImproperlyConfigured
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from clubs.accounts import logins
from clubs.models import User
from clubs.site import environment
from clubs.site.tidying import tidy
from games.limits import Limit
from games.models import SignalBook, Table
from tests import cast
from tests.server import free_port

SIGN_UP = {"name": "Nora New", "username": "nora", "password": "a long pass phrase"}


def test_redis_without_postgresql_is_refused(monkeypatch):
    monkeypatch.setenv("REDIS_URL", "redis://127.0.0.1/0")
    monkeypatch.setenv("DATABASE_URL", "")
    with pytest.raises(ImproperlyConfigured, match="SQLite can have only one"):
        environment.redis_url()


def test_the_health_check_names_what_is_down(db, client, settings):
    assert client.get("/health/").json() == {"database": True}
    settings.REDIS_URL = f"redis://127.0.0.1:{free_port()}/0"
    answer = client.get("/health/")
    assert (answer.status_code, answer.json()) == (503, {"database": True, "redis": False})


def test_a_wrong_address_is_explained(db, settings):
    settings.PUBLIC_URL = "https://cards.example.org"
    client = Client(enforce_csrf_checks=True)
    wrong_host = client.get("/", headers={"Host": "other.example.org"})
    wrong_origin = client.post("/sign-in/", headers={"Origin": "https://other.example.org"})
    assert (wrong_host.status_code, wrong_origin.status_code) == (400, 403)
    for page in (wrong_host, wrong_origin):
        assert "reached at https://cards.example.org" in page.text


def test_pages_carry_a_strict_content_security_policy(db, client):
    policy = client.get("/").headers["Content-Security-Policy"]
    assert "default-src 'self'" in policy
    assert "unsafe" not in policy


def test_with_sign_up_closed_only_the_host_founds_clubs_and_guests_stay_guests(
    member, client, settings
):
    settings.SIGN_UP_IS_OPEN = False
    assert client.post(reverse("clubs:sign_up"), SIGN_UP).status_code == 403
    client.post(reverse("games:play_now", args=["loo"]))
    assert client.post(reverse("clubs:password"), SIGN_UP).status_code == 403

    member.user.set_password(SIGN_UP["password"])
    for is_host, status in ((False, 403), (True, 200)):
        member.user.is_host = is_host
        member.user.save()
        assert cast.signed_in(member).get(reverse("clubs:club_new")).status_code == status


def test_sign_ups_are_limited_by_address(db, monkeypatch):
    monkeypatch.setattr(logins, "SIGN_UPS", Limit("sign-ups", per_hour=1))

    def sign_up(username, address):
        client = Client(REMOTE_ADDR=address)
        return client.post(reverse("clubs:sign_up"), SIGN_UP | {"username": username}).status_code

    assert [sign_up("a", "192.0.2.1"), sign_up("b", "192.0.2.1"), sign_up("c", "192.0.2.2")] == [
        302,
        429,
        302,
    ]
    assert not User.objects.filter(username="b").exists()


def test_guests_and_their_tables_are_cleared_away_in_time(member, client):
    client.post(reverse("games:play_now", args=["loser"]))
    cast.signed_in(member).post(reverse("games:play_now", args=["loo"]))
    Table.objects.update(ended_at=timezone.now())
    for days, users, tables in ((29, 2, 2), (31, 1, 1)):
        with time_machine.travel(timezone.now() + timedelta(days=days)):
            tidy()
        assert (User.objects.count(), Table.objects.count()) == (users, tables)
    assert Table.objects.get().opened_by == member.user
    assert not SignalBook.objects.exists()
