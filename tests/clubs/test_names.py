"""What people call themselves, their teams and their clubs stays text wherever it is written."""

import csv
import html
import io
import re

import pytest
import time_machine
from django.core.management import call_command
from icalendar import Calendar
from openpyxl import load_workbook

from clubs.members import invitations
from clubs.models import Club, Division, League, Player, Season, Team, User
from clubs.nights.seating import seat_round
from clubs.sheets import calendars
from tests import cast, leagues

MARKUP = '<b>Zoë</b> & "Co"'
FORMULA = "=1+1"


@pytest.fixture
def seasons(club, owner):
    """One of each game, part played."""
    Club.objects.update(has_public_standings=True)
    loser = leagues.loser_season(club, teams=3, playoff_places=2)
    leagues.beat(loser, "Owls", "Foxes", by=owner)
    loo = leagues.loo_season(club, nights=2)
    leagues.play_tables(seat_round(loo.nights.first(), list(club.players.all())))
    return loser, loo


def name_everything(name):
    for model in (Club, League, Season, Division, Team, Player, User):
        for pk in model.objects.values_list("pk", flat=True):
            model.objects.filter(pk=pk).update(name=f"{name} {pk}")


def one_page_of_each_kind(client, *addresses):
    """Follows every link from `addresses`, but only one of those that differ in their numbers."""
    queue, seen = list(addresses), set()
    for address in queue:
        if (kind := re.sub(r"\d+", "0", address)) in seen:
            continue
        seen.add(kind)
        response = client.get(address, follow=True)
        assert response.status_code == 200, address
        if response["Content-Type"].startswith("text/html"):
            yield address, response.text
            queue += map(html.unescape, re.findall(r'href="(/clubs/[^"#]*)', response.text))


@pytest.mark.parametrize("game", [0, 1], ids=["loser", "loo"])
def test_in_pages_titles_charts_and_printables(seasons, owner, game):
    name_everything(MARKUP)
    season = seasons[game].get_absolute_url()
    own = [season + page for page in ("", "fixtures/", "race/", "files/", "manage/", "embed/")]
    own += [match.get_absolute_url() for match in seasons[game].matches.started()]
    own += [seasons[game].nights.first().get_absolute_url(), "/"]
    pages = dict(one_page_of_each_kind(cast.signed_in(owner), *own))
    assert {f"{season}print/standings/", f"{season}cross-table/"} < pages.keys()
    for address, page in pages.items():
        assert html.escape(MARKUP) in page, address
        assert "<b>Zo" not in page, address
        assert "&amp;lt;" not in page, address


def test_in_calendars_and_mail(seasons, client, settings, mailoutbox):
    settings.HAS_MAIL = True
    name_everything(MARKUP)
    match = seasons[0].matches.unstarted().first()
    player = match.home.team.players.first()
    feed = calendars.feed_for(player, "club")
    events = Calendar.from_ical(client.get(feed.get_absolute_url()).content).walk("VEVENT")
    assert {MARKUP in event["SUMMARY"] for event in events} == {True}

    Player.objects.filter(pk=player.pk).update(email="zoe@example.org")
    player.refresh_from_db()
    invitations.send_invitation(player)
    with time_machine.travel(match.starts_at.replace(hour=12)):
        call_command("send_reminders")
    assert len(mailoutbox) == 2
    for letter in mailoutbox:
        assert MARKUP in letter.subject
        assert f"Hello {MARKUP}" in letter.body
        assert "&lt;" not in letter.body


def test_in_every_spreadsheet(seasons, owner):
    name_everything(FORMULA)
    client = cast.signed_in(owner)
    tables = ("standings", "fixtures", "results")
    files = [f"{one.get_absolute_url()}files/{table}" for one in seasons for table in tables]
    for file in [*files, "/clubs/lantern/files/members"]:
        rows = csv.reader(io.StringIO(client.get(f"{file}.csv").text))
        assert {cell[0] for row in rows for cell in row if FORMULA in cell} == {"'"}, file
        assert ";=" not in client.get(f"{file}.csv").text, file
        rows = load_workbook(io.BytesIO(client.get(f"{file}.xlsx").content)).active
        kinds = {cell.data_type for row in rows for cell in row if FORMULA in str(cell.value)}
        assert kinds == {"s"}, file
