"""Saying whether you can come: where it is asked, and when it no longer is."""

from datetime import timedelta

import pytest
import time_machine

from clubs.models import Night
from clubs.nights import attendance
from tests import cast
from tests.leagues import address

ASKED = "I can come"


@pytest.fixture(autouse=True)
def clock():
    with time_machine.travel(cast.FIRST_NIGHT - timedelta(hours=9)) as traveller:
        yield traveller


@pytest.fixture
def match(club, member):
    owls = cast.team(club, "Owls", [member, cast.player(club, "Tess Teammate")])
    return cast.fixture(cast.season(club, "loser"), owls, cast.team(club, "Foxes"))


@pytest.fixture
def milo(member):
    return cast.signed_in(member)


def pages_that_say(words, client, match):
    pages = {
        "home": "/",
        "fixtures": address("fixtures", match.season),
        "night": match.round.night.get_absolute_url(),
        "match": match.get_absolute_url(),
    }
    return {name for name, page in pages.items() if words in client.get(page).text}


def test_every_page_asks_until_the_day_is_out(clock, milo, match):
    clock.move_to(cast.FIRST_NIGHT + timedelta(hours=4))
    assert pages_that_say(ASKED, milo, match) == {"home", "fixtures", "night", "match"}
    assert not pages_that_say("No result yet", milo, match)


def test_a_match_whose_day_has_gone_wants_a_result_and_no_answer(clock, milo, match):
    clock.move_to(cast.FIRST_NIGHT + timedelta(hours=5))
    assert not pages_that_say(ASKED, milo, match)
    assert pages_that_say("No result yet", milo, match) == {"fixtures", "night", "match"}
    late = milo.post(address("night_answer", match.round.night), {"can_come": "no"}, follow=True)
    assert "That night is over" in late.text
    assert not match.round.night.attendances.exists()


def test_someone_who_is_ticked_in_is_not_asked(milo, member, match):
    attendance.take_register(match.round.night, [member])
    assert not pages_that_say(ASKED, milo, match)


def test_the_home_page_asks_once_for_a_night_of_two_matches(club, milo, match):
    cast.fixture(match.season, match.home.team, cast.team(club, "Hares"))
    assert milo.get("/").text.count(ASKED) == 1


def test_an_answer_is_for_one_leagues_night_though_another_starts_with_it(
    club, milo, member, match
):
    loo = cast.season(club, "loo")
    cast.entry(loo, player=member)
    Night.objects.create(season=loo, starts_at=match.starts_at)
    attendance.answer(match.round.night, member, can_come=False)
    coming = milo.get("/").context["outlooks"][0].coming
    assert {one.title: one.can_come for one, _ in coming} == {
        "Owls v Foxes": False,
        "Club night": None,
    }
