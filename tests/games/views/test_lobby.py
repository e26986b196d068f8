import re
from datetime import UTC, datetime

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from clubs.models import User
from games import tables
from games.engine.catalogue import GAMES
from games.models import Table
from games.views.lobby import NEW_TABLES
from tests import cast

LOO_ANSWERS = {"stake": 2, "loo": 3, "loo_cap": 30, "pam": "JC", "pace": "relaxed", "clock": "off"}
pytestmark = pytest.mark.django_db


def test_play_now_seats_a_visitor_against_bots_with_no_sign_up(client):
    response = client.post(reverse("games:play_now", args=["loo"]), {"level": 3}, follow=True)
    table = Table.objects.get()
    assert response.context["config"]["kind"] == "practice"
    assert table.seats.get(number=0).user.is_guest
    assert [entry["level"] for entry in table.entries() if "level" in entry] == [3] * 4


@pytest.mark.parametrize(
    ("answers", "size"), [({"size": 10}, 10), ({"size": 11}, 5), ({"size": 10, "guided": "on"}, 5)]
)
def test_practice_is_at_a_table_of_any_size_but_a_lesson_at_the_smallest(client, answers, size):
    client.post(reverse("games:play_now", args=["loo"]), answers)
    assert Table.objects.get().seats.count() == size


def test_a_casual_table_keeps_its_house_rules(client):
    answers = LOO_ANSWERS | {"name": "Vera Visitor", "size": 7, "open_ended": "on"}
    client.post(reverse("games:new_table", args=["loo"]), answers)
    table = Table.objects.get()
    assert (table.size, table.rules["pam"], table.rules["deals"]) == (7, "JC", None)
    assert (table.options["pace"], table.options["clock"]) == ("relaxed", "off")


def test_a_refused_table_keeps_what_was_typed_and_makes_nothing(client):
    answers = LOO_ANSWERS | {"name": "Vera Visitor", "size": 11}
    page = client.post(reverse("games:new_table", args=["loo"]), answers)
    assert 'value="Vera Visitor"' in page.text
    assert not Table.objects.exists()
    assert not User.objects.exists()


def test_an_invitation_asks_a_visitor_only_for_a_name(client, settings):
    settings.PUBLIC_URL = "https://cards.example.org"
    client.post(reverse("games:new_table", args=["loo"]), LOO_ANSWERS | {"name": "V", "size": 5})
    url = Table.objects.get().get_absolute_url()
    page = Client().post(url, {"name": "Ivy Invited"}, follow=True)
    assert page.context["user"].name == "Ivy Invited"
    assert page.context["config"]["invitation"]["url"] == f"https://cards.example.org{url}"
    assert not page.context["config"]["invitation"]["is_local"]


def test_an_invitation_that_no_other_device_can_open_is_known_as_one(client, settings):
    settings.PUBLIC_URL = "http://localhost:8000"
    answers = LOO_ANSWERS | {"name": "V", "size": 5}
    page = client.post(reverse("games:new_table", args=["loo"]), answers, follow=True)
    assert page.context["config"]["invitation"]["is_local"]


def test_a_late_guest_is_told_that_they_can_only_watch(client):
    client.post(reverse("games:new_table", args=["loo"]), LOO_ANSWERS | {"name": "V", "size": 5})
    Table.objects.update(started_at=timezone.now())
    assert "This match has begun" in Client().get(Table.objects.get().get_absolute_url()).text


def test_nobody_else_can_open_a_practice_table(client):
    url = client.post(reverse("games:play_now", args=["loser"])).url
    assert cast.client_of(cast.user("Sid Stranger")).get(url).status_code == 404
    assert Client().get(url).url.startswith(reverse("clubs:sign_in"))


def test_past_the_limit_a_new_table_is_refused_with_the_reason(client):
    url = reverse("games:play_now", args=["loo"])
    answers = [client.post(url) for _ in range(NEW_TABLES.per_hour + 1)]
    assert [answer.status_code for answer in answers[-2:]] == [302, 429]
    assert "The limit is 60 new tables in an hour." in answers[-1].text
    assert Client().post(url).status_code == 302


def test_play_now_is_a_lesson_until_the_player_has_tried_that_game(client):
    def is_lesson(game, **answers):
        page = client.post(reverse("games:play_now", args=[game]), answers, follow=True)
        return page.context["config"]["guided"]

    assert not is_lesson("loo", level=1)
    # A second press, before the first table has opened, is still a first time.
    assert [is_lesson("loo"), is_lesson("loo")] == [True, True]
    Table.objects.update(started_at=timezone.now())
    assert [is_lesson("loo"), is_lesson("loser")] == [False, True]


def test_a_number_of_deals_is_not_ignored_beside_playing_on(client):
    answers = LOO_ANSWERS | {"name": "V", "size": 5, "deals": 3, "open_ended": "on"}
    page = client.post(reverse("games:new_table", args=["loo"]), answers)
    assert "but not both" in page.text
    assert "<details open>" in page.text
    assert not Table.objects.exists()


def test_every_finished_match_is_listed_with_its_replay_for_its_own_players():
    vera, walt = cast.user("Vera Visitor"), cast.user("Walt Walker")
    played = [tables.open_casual_table(GAMES["loo"], 5, {}, {}, vera.pk) for _ in range(26)]
    tables.sit(played[-1], walt.pk, 1)
    for day, table in enumerate(played, start=1):
        Table.objects.filter(pk=table.pk).update(ended_at=datetime(2020, 1, day, tzinfo=UTC))

    def listed(user, name, **query):
        text = cast.client_of(user).get(reverse(name), query).text
        return re.findall(r"/tables/([\w-]+)/replay/", text)

    newest_first = [table.pk for table in reversed(played)]
    assert listed(vera, "games:lobby") == newest_first[:3]
    assert listed(vera, "games:matches") + listed(vera, "games:matches", page=2) == newest_first
    assert listed(walt, "games:matches", page="x") == newest_first[:1]
    assert "with Vera Visitor, " in cast.client_of(walt).get(reverse("games:lobby")).text
    assert "not finished a match" in Client().get(reverse("games:matches")).text
