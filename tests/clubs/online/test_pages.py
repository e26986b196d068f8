"""The lobby's page, as its polls and forms reach it."""

import html
import re

import pytest

from clubs.members.erasing import erase
from clubs.models import Remark
from tests import cast, leagues
from tests.clubs.online.evenings import Evening


@pytest.fixture
def drive(club, clock):
    return Evening.of(club, clock)


def poller(client, url):
    polled = html.unescape(re.search(r'id="next"[^>]*hx-get="([^"]+)"', client.get(url).text)[1])
    return lambda: client.get(polled, headers={"HX-Request": "true"})


def test_a_poll_is_answered_only_with_news_and_takes_its_reader_to_a_new_table(drive):
    player, *_ = drive.arrive(4)
    client, url = cast.signed_in(player), leagues.address("lobby", drive.night)
    poll = poller(client, url)
    assert poll().status_code == 204
    drive.look()
    assert poll()["HX-Redirect"] == drive.tables[0].table.get_absolute_url()
    assert poller(client, url)().status_code == 204


def test_the_lobby_costs_no_query_for_each_person(drive):
    client, url = cast.signed_in(drive.arrive(1)[0]), leagues.address("lobby", drive.night)
    drive.arrive(7), drive.look(), client.get(url)
    few = leagues.queries(client, url)
    drive.arrive(12), drive.look()
    assert leagues.queries(client, url) == few


def test_chat_is_text_and_goes_with_its_author(drive, member, owner):
    url = leagues.address("lobby_chat", drive.night)
    poll = poller(cast.signed_in(owner), leagues.address("lobby", drive.night))
    client = cast.signed_in(member)
    assert "1 to 300 characters" in client.post(url, {"text": " \0"}, follow=True).text
    client.post(url, {"text": "<b>Evening</b>"})
    assert "&lt;b&gt;Evening" in poll().text
    erase(member)
    assert not Remark.objects.exists()


def test_the_way_in_is_shown_only_while_the_lobby_is_open(club, clock, member):
    night = Evening.of(club, clock, entrants=[member]).night
    client = cast.signed_in(member)
    for is_open in (True, False):
        for page in ("/", club.get_absolute_url(), night.get_absolute_url()):
            assert ("Go to the lobby" in client.get(page).text) == is_open
        clock.shift(-31 * 60)
