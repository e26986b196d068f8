"""A large club, a large number, a crowd and a flood of errors."""

import logging
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
import time_machine
from django.db import connection
from django.utils import timezone

from clubs.models import Player, Result, Season
from clubs.nights.seating import seat_round
from clubs.site import logs
from games.limits import Limit, TooMany
from tests import cast, leagues
from tests.html_forms import Page
from tests.people import url

TWO_AN_HOUR = Limit("tries", per_hour=2)


def crowd(club, size):
    return Player.objects.bulk_create(Player(club=club, name=f"Player {n}") for n in range(size))


def test_a_loo_season_can_have_over_a_thousand_players(owner):
    everyone = [player.pk for player in crowd(owner.club, 1200)]
    client = cast.signed_in(owner)
    page = Page(client.get(url("season_new", owner) + "?game=loo"))
    form = next(form for form in page.forms if "entrants" in form.controls)
    assert form.fill(entrants=everyone).complete().send(client).status_code == 302
    assert Season.objects.get().entries.count() == 1200


def test_the_results_page_of_a_hundred_tables_can_be_sent(owner):
    people = crowd(owner.club, 600)
    night = leagues.loo_season(owner.club, people, nights=1).nights.get()
    first = seat_round(night, people).matches.first()
    client = cast.signed_in(owner)
    page = Page(client.get(url("night_results", owner, night.pk)))
    form = next(form for form in page.forms if "shown" in form.controls)
    chips = [name for name in form.controls if name.startswith(f"{first.pk}-chips")]
    form.fill(**dict(zip(chips, [len(chips) - 1] + [-1] * (len(chips) - 1), strict=True)))
    assert form.send(client).status_code == 302
    assert Result.objects.get().match == first


def test_a_form_past_the_limit_is_told_the_limit(db, client):
    answer = client.post("/sign-in/", "a=1&" * 20_001, "application/x-www-form-urlencoded")
    assert answer.status_code == 400
    assert "The limit is 20,000 answers" in answer.text


@pytest.mark.parametrize("number", [10**30, -(10**30), 2**63])
def test_a_huge_number_is_nobody(owner, number):
    people = crowd(owner.club, 5)
    round_ = seat_round(leagues.loo_season(owner.club, people, nights=1).nights.get(), people)
    asked = f"{url('offers', owner, round_.pk)}?players={number}&playing={number}"
    assert cast.signed_in(owner).get(asked, follow=True).status_code == 200
    assert list(Player.objects.filter(pk__in=[number, owner.pk])) == [owner]


def test_a_limit_outlasts_a_crowd_and_lapses_in_an_hour(db):
    for who in ["ada", "ada", *range(400)]:
        TWO_AN_HOUR.spend(who)
    with pytest.raises(TooMany):
        TWO_AN_HOUR.spend("ada")
    with time_machine.travel(timezone.now() + timedelta(minutes=61)):
        TWO_AN_HOUR.spend("ada")
        TWO_AN_HOUR.spend("ada")
        with pytest.raises(TooMany):
            TWO_AN_HOUR.spend("ada")


def test_a_limit_holds_across_connections(transactional_db):
    def is_allowed(_):
        try:
            TWO_AN_HOUR.spend("ada")
        except TooMany:
            return False
        finally:
            connection.close()
        return True

    with ThreadPoolExecutor(8) as threads:
        assert sum(threads.map(is_allowed, range(16))) == 2


def test_a_trouble_is_logged_again_after_a_minute_and_another_at_once(monkeypatch):
    repeats = logs.WithoutRepeats()

    def is_logged(at, table, error):
        monkeypatch.setattr(logs.time, "monotonic", lambda: at)
        record = {"levelno": logging.ERROR, "msg": "%s: %s", "args": (table, OSError(error))}
        return repeats.filter(logging.makeLogRecord(record))

    lines = [(0, "a", "full"), (1, "b", "full"), (2, "b", "gone"), (61, "c", "full")]
    assert [is_logged(*line) for line in lines] == [True, False, True, True]
