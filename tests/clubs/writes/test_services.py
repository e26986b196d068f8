"""Who a service may act as, and what becomes of a deadlock."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import OperationalError, connection, transaction
from psycopg.errors import DeadlockDetected

from clubs.models import Club, Deduction, Player, Result
from clubs.results import permissions
from clubs.seasons.deductions import deduct
from clubs.writes import consequences
from clubs.writes.authority import AuthorityMiddleware
from clubs.writes.services import RETRIES, retrying, service
from tests import cast, leagues
from tests.html_forms import open_form
from tests.people import url


@service
def made_up(club, by=None):
    return "done"


def in_a_request(work):
    return AuthorityMiddleware(lambda _: work())(None)


def test_no_request_acts_as_clubnight_however_by_is_given(club, owner):
    match = leagues.loser_season(club, 2).matches.get()
    for work in (
        lambda: made_up(club),
        lambda: made_up(club, None),
        lambda: deduct(match.home, 1, "Late", by=None),
        lambda: leagues.score(match, [2, 5]),
        lambda: permissions.may_enter(match, None),
    ):
        with pytest.raises(RuntimeError, match="must act as one of the club's players"):
            in_a_request(work)
    assert (Deduction.objects.count(), Result.objects.count()) == (0, 0)
    assert in_a_request(lambda: made_up(club, owner)) == made_up(club) == "done"


def test_the_site_holds_its_views_to_that(owner, monkeypatch):
    monkeypatch.setattr("clubs.members.links.revoke_every_link", made_up)
    with pytest.raises(RuntimeError, match="must act as one of the club's players"):
        cast.signed_in(owner).post(url("revoke_links", owner))


def deadlock():
    raise OperationalError from DeadlockDetected()


def tries_at(failure):
    tries = []
    with pytest.raises(OperationalError):
        retrying(lambda: (tries.append(1), failure()))()
    return len(tries)


def test_only_a_deadlock_is_retried_and_only_from_the_start_of_its_transaction(transactional_db):
    def outage():
        raise OperationalError

    assert (tries_at(deadlock), tries_at(outage)) == (RETRIES + 1, 1)
    with transaction.atomic():
        assert tries_at(deadlock) == 1


@pytest.fixture
def deadlock_at_the_last(monkeypatch):
    """The next change fails once, when its view has done everything."""
    follow = consequences.Consequences.follow

    def fail_once(_):
        monkeypatch.setattr(consequences.Consequences, "follow", follow)
        deadlock()

    return lambda: monkeypatch.setattr(consequences.Consequences, "follow", fail_once)


def test_a_form_that_loses_a_deadlock_is_saved_once(transactional_db, owner, deadlock_at_the_last):
    client, season = cast.signed_in(owner), leagues.loser_season(owner.club, 2)
    form = open_form(client, leagues.address("deduct", season)).complete()
    deadlock_at_the_last()
    told = form.send(client, follow=True).context["messages"]
    assert [str(message) for message in told] == ["The points are deducted."]
    assert Deduction.objects.count() == 1


def test_so_is_one_that_deletes_the_club(transactional_db, owner, deadlock_at_the_last):
    client = cast.signed_in(owner)
    form = open_form(client, url("club_delete", owner)).fill(name=owner.club.name)
    deadlock_at_the_last()
    assert form.send(client).url == "/"
    assert not Club.objects.exists()


@pytest.mark.postgres
def test_both_sides_of_a_real_deadlock_get_through(transactional_db, owner, outsider):
    both_hold_one, tries = Barrier(2, timeout=20), []

    @retrying
    @service
    def rename(first, second):
        tries.append(first)
        Player.objects.filter(pk=first.pk).update(name="Renamed")
        if len(tries) <= 2:
            both_hold_one.wait()
        Player.objects.filter(pk=second.pk).update(name="Renamed")

    def in_a_thread(*people):
        try:
            rename(*people)
        finally:
            connection.close()

    with ThreadPoolExecutor(2) as threads:
        list(threads.map(in_a_thread, (owner, outsider), (outsider, owner)))
    assert len(tries) == 3
