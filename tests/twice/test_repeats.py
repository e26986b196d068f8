"""What a second sending is told, when it counts after all, and two that arrive together."""

from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy
from datetime import timedelta
from threading import Event
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
import time_machine
from django.contrib.messages.middleware import MessageMiddleware
from django.db import OperationalError, connection
from django.test import Client
from django.utils import timezone

from clubs.models import Club, Deduction, Player, Season, Submission, User
from clubs.nights.seating import seat_round
from clubs.seasons import closing, deductions
from clubs.site.tidying import tidy
from clubs.web import submissions
from games.models import Table
from tests import cast, leagues
from tests.html_forms import Page, open_form
from tests.leagues import FIRST, WEEK, address
from tests.people import give_password, is_signed_in

SKIPPED = "Thursday 8 January 2099 is cancelled."
ALREADY = "That was sent already, so nothing more was done."


@pytest.fixture
def organiser(owner):
    give_password(owner.user)
    return cast.signed_in(owner)


@pytest.fixture
def season(club):
    return leagues.loser_season(club)


@pytest.fixture
def deduction(organiser, season):
    return open_form(organiser, address("deduct", season)).fill(entry="Owls", points=2).complete()


@pytest.fixture
def round_(club):
    people = leagues.people(club, 10)
    return seat_round(leagues.loo_season(club, people, table_size=5).nights.first(), people)


def twin_of(client):
    twin = Client()
    twin.cookies = deepcopy(client.cookies)
    return twin


def double_tap(form, client):
    """The browser drops the first answer. Gives the notices that the second leads to."""
    form.send(twin_of(client))
    return Page(form.send(client, follow=True)).notices


def later(**wait):
    return time_machine.travel(timezone.now() + timedelta(**wait))


def test_skipping_a_week_skips_one(organiser, season):
    form = open_form(organiser, address("night_skip", season.nights.first()))
    assert double_tap(form, organiser) == ["The rest of the season is put back.", SKIPPED]
    assert season.nights.first().starts_at == FIRST + WEEK


def test_a_deduction_of_two_takes_two(organiser, season, deduction):
    assert double_tap(deduction, organiser) == ["The points are deducted."]
    assert leagues.rows(season)["Owls"].line.score == -2


def test_a_swap_does_not_swap_back(organiser, round_):
    one, other = (match.appearances.first().player for match in round_.matches.all())
    form = open_form(organiser, address("swap", round_)).fill(one=one.pk, other=other.pk)
    assert double_tap(form, organiser) == ["They have changed places."]
    assert [match.appearances.first().player for match in round_.matches.all()] == [other, one]


def test_a_late_guest_is_added_once(organiser, round_):
    form = open_form(organiser, address("latecomers", round_)).fill(guests="Gus Guest")
    assert double_tap(form, organiser) == ["They are ticked in."]
    assert Player.objects.filter(name="Gus Guest").count() == 1


def test_one_club_is_founded_and_its_founder_stays_signed_in(organiser):
    double_tap(open_form(organiser, "/found-a-club/").fill(name="Quay Club"), organiser)
    assert Club.objects.filter(name="Quay Club").count() == 1
    assert is_signed_in(organiser)


def test_the_next_season_starts_without_an_error(organiser, season):
    leagues.play_out(season)
    closing.close_season(season, {})
    form = open_form(organiser, address("season_next", season))
    assert double_tap(form, organiser) == ["The season has started."]
    assert Season.objects.count() == 2


def test_a_double_tap_signs_up_and_in_but_signs_in_no_other_browser(db, client):
    form = open_form(client, "/sign-up/").complete()
    double_tap(form, client)
    form.send(stranger := Client())
    assert (User.objects.count(), is_signed_in(client), is_signed_in(stranger)) == (1, True, False)
    assert client.cookies["sessionid"].value not in str(Submission.objects.values())


def test_a_form_that_is_sent_again_later_says_so(organiser, deduction):
    deduction.send(organiser, follow=True)
    with later(minutes=5):
        assert Page(deduction.send(organiser, follow=True)).notices == [ALREADY]
    assert Deduction.objects.count() == 1


def test_so_does_one_whose_page_back_has_fetched_again(organiser, season):
    skipping = address("night_skip", season.nights.first())
    first = open_form(organiser, skipping).data()
    organiser.post(skipping, first, follow=True)
    again = open_form(organiser, skipping).data() | {"first_token": first["csrfmiddlewaretoken"]}
    assert Page(organiser.post(skipping, again, follow=True)).notices == [ALREADY, SKIPPED]
    assert season.nights.first().starts_at == FIRST + WEEK


def test_other_answers_or_a_fresh_page_count_again(organiser, season, deduction):
    deduction.send(organiser)
    deduction.fill(points=3).send(organiser)
    fresh = open_form(organiser, address("deduct", season))
    fresh.fill(entry="Owls", points=3).complete().send(organiser)
    assert sorted(Deduction.objects.values_list("points", flat=True)) == [2, 3, 3]


def test_a_form_that_was_refused_can_be_sent_again(organiser, season, deduction):
    Season.objects.update(closed_at=FIRST)
    assert "closed" in Page(deduction.send(organiser)).errors[0]
    Season.objects.update(closed_at=None)
    deduction.send(organiser)
    assert Deduction.objects.count() == 1


def test_so_can_one_that_was_sent_to_sign_in(organiser, deduction):
    assert deduction.send(Client()).url.startswith("/sign-in/")
    with later(seconds=20):
        deduction.send(organiser)
    assert Deduction.objects.count() == 1


def test_play_now_opens_one_table_for_a_double_tap_and_another_after_a_match(organiser):
    form = open_form(organiser, "/play/", to="/play/loo/now/")
    assert form.send(organiser).url == form.send(organiser).url
    with later(minutes=5):
        form.send(organiser)
    assert Table.objects.count() == 2


def test_a_sending_that_died_with_its_process_holds_up_none_for_long(organiser, deduction):
    deduction.send(organiser)
    Deduction.objects.all().delete()
    Submission.objects.update(location="", expires_at=timezone.now())
    deduction.send(organiser)
    assert Deduction.objects.count() == 1


@pytest.mark.parametrize(("failure", "minutes"), [(SystemExit, 2), (OperationalError, 0)])
def test_one_that_was_stored_but_never_answered_counts_once(
    organiser, deduction, monkeypatch, failure, minutes
):
    with monkeypatch.context() as patch:
        patch.setattr(MessageMiddleware, "process_response", Mock(side_effect=failure))
        with pytest.raises(failure):
            deduction.send(twin_of(organiser))
    with later(minutes=minutes):
        assert ALREADY in organiser.get(deduction.send(organiser).url).text
    assert Deduction.objects.count() == 1


def test_one_that_stalled_until_a_repeat_took_its_place_is_undone(
    organiser, deduction, monkeypatch
):
    deduct = deductions.deduct

    def stalling(*arguments, **answers):
        clock.shift(2 * submissions.PATIENCE)
        Submission.objects.update(expires_at=timezone.now() + submissions.PATIENCE)
        return deduct(*arguments, **answers)

    monkeypatch.setattr(deductions, "deduct", stalling)
    with later() as clock:
        assert deduction.send(organiser).status_code == 400
    assert not Deduction.objects.exists()


def test_sendings_are_forgotten_after_a_day(organiser, deduction):
    deduction.send(organiser)
    for hours, kept in ((23, 1), (25, 0)):
        with later(hours=hours):
            tidy()
        assert Submission.objects.count() == kept


def send_in_a_thread(form, client):
    try:
        return form.send(client)
    finally:
        connection.close()


def test_a_second_sending_waits_for_a_first_that_is_under_way(
    transactional_db, organiser, deduction, monkeypatch
):
    is_saving, is_waiting, deduct = Event(), Event(), deductions.deduct

    def slowly(*arguments, **answers):
        is_saving.set()
        assert is_waiting.wait(20)
        return deduct(*arguments, **answers)

    monkeypatch.setattr(deductions, "deduct", slowly)
    clock = SimpleNamespace(time=submissions.time.time, sleep=lambda _: is_waiting.set())
    monkeypatch.setattr(submissions, "time", clock)
    with ThreadPoolExecutor(2) as threads:
        first = threads.submit(send_in_a_thread, deduction, twin_of(organiser))
        assert is_saving.wait(20)
        second = threads.submit(send_in_a_thread, deduction, twin_of(organiser))
    assert first.result().url == second.result().url
    assert Deduction.objects.count() == 1


def test_of_several_sendings_at_the_same_moment_one_counts(transactional_db, organiser):
    form = open_form(organiser, "/found-a-club/").fill(name="Quay Club")
    clients = [twin_of(organiser) for _ in range(4)]
    with ThreadPoolExecutor(len(clients)) as threads:
        answers = list(threads.map(send_in_a_thread, [form] * len(clients), clients))
    assert {answer.url for answer in answers} == {"/clubs/quay-club/"}
    assert all(map(is_signed_in, clients))
