"""The club, the phones and the organiser of `tests.bench.evening`. Any failed page raises."""

import html
import re
import threading
import time
from dataclasses import dataclass
from datetime import date, timedelta
from http import HTTPStatus
from http.client import HTTPConnection
from random import Random

from django.contrib.auth.hashers import PBKDF2PasswordHasher
from django.urls import reverse
from django.utils import timezone

from clubs.members.links import personal_link
from clubs.members.teams import add_teams
from clubs.models import Club, League, Match, Night, Player, Result, Season, User
from clubs.nights.fixtures import MOST_TEAMS
from clubs.nights.seating import seat_round
from clubs.seasons.setup import DIVISION_NAMES, start_season
from clubs.sheets.imports.planning import MOST_MATCHES
from tests import cast
from tests.bench.large_club import invented_players
from tests.bench.pages import result_form
from tests.html_forms import Page, open_form
from tests.web_client import WebClient

PHONES = 100
SECONDS_TO_ARRIVE = 20
SECONDS_BETWEEN_POLLS = 4
TEAMS = MOST_TEAMS * len(DIVISION_NAMES)
PASSWORD = "pam be civil"
TOO_MUCH = 100 * 2**20


@dataclass(frozen=True)
class BusyClub:
    club: Club
    owner: Player
    members: list[Player]
    night: Night
    # For every other member. The rest have a password.
    links: dict[Player, str]
    results: list[tuple[str, dict]]


def busy_club():
    """Enough teams for the largest season, and a Loo night that has just been seated."""
    club = Club.objects.create(name="Busy Card Club", slug="busy")
    owner, *others = players = invented_players(club, 2 * TEAMS)
    add_teams(club, {f"Team {n + 1}": players[n::TEAMS] for n in range(TEAMS)})
    members = others[:PHONES]
    for member in members[::2]:
        member.user = cast.user(member.name)
        member.save()
    hasher = PBKDF2PasswordHasher()
    User.objects.update(password=hasher.encode(PASSWORD, hasher.salt()))
    User.objects.filter(pk=owner.user_id).update(is_host=True)
    for member in members:
        Player.objects.filter(pk=member.pk).update(email=f"member{member.pk}@example.org")
    league = League(club=club, name="Loo League", game_key="loo")
    season = start_season(Season(league=league, name="Winter"), [members], timezone.now(), 12)
    seat_round(night := season.nights.first(), members)
    links = {member: personal_link(member).get_absolute_url() for member in members[1::2]}
    tables = [match for match in season.matches.all() if match.appearances.count() == 6]
    return BusyClub(club, owner, members, night, links, [*map(result_form, tables)])


def signed_in(server, user):
    client = WebClient(server.url)
    form = open_form(client, reverse("clubs:sign_in"))
    answer = form.fill(username=user.username, password=PASSWORD).send(client)
    assert answer.address == reverse("clubs:home"), answer.address
    return client


class Phone:
    def __init__(self, server, club, number):
        self._server, self._club, self._number = server, club, number
        self.has_arrived = threading.Event()
        # Milliseconds for each poll.
        self.waits = []

    def follow(self, home_time):
        try:
            time.sleep(SECONDS_TO_ARRIVE * self._number / PHONES)
            client = self._sign_in(self._club.members[self._number])
            page = client.get(self._club.night.get_absolute_url())
        finally:
            self.has_arrived.set()
        while not home_time.wait(SECONDS_BETWEEN_POLLS):
            address = html.unescape(re.search(r'id="following".*?hx-get="(.+?)"', page.text)[1])
            began = time.monotonic()
            answer = client.get(address, {"HX-Request": "true"})
            self.waits.append((time.monotonic() - began) * 1000)
            page = page if answer.status == HTTPStatus.NO_CONTENT else answer

    def _sign_in(self, member):
        if member.user:
            return signed_in(self._server, member.user)
        client = WebClient(self._server.url)
        open_form(client, self._club.links[member]).send(client)
        return client


class Organiser:
    def __init__(self, server, club):
        self._server, self._club = server, club
        self._client = signed_in(server, club.owner.user)
        self._results = iter(club.results)

    def tasks(self, phones):
        """A result goes in before each, so that every phone has a new page to fetch."""
        work = {
            f"{PHONES} phones signing in": lambda: [phone.has_arrived.wait() for phone in phones],
            "Mailing everyone": self.invite,
            "Drawing the largest season": self.draw,
            f"Importing {MOST_MATCHES:,} matches": self.import_results,
            "Exporting everything": lambda: self._client.get(self._at("export_everything")),
            "Backing up": self.back_up,
            "Uploading 100 MB": self.upload,
        }
        return {name: self._after_a_result(task) for name, task in work.items()}

    def invite(self):
        self._send(open_form(self._client, self._at("members_invite")))

    def draw(self):
        form = open_form(self._client, self._at("season_new") + "?game=loser")
        self._send(form.fill(meetings="Twice", division_count=len(DIVISION_NAMES)))
        assert Match.objects.exclude(home=None).count() == TEAMS * (MOST_TEAMS - 1)

    def import_results(self):
        form = open_form(self._client, self._at("import_results"))
        form.fill(pasted=self._old_results(), into="new-loo", season="Last year")
        form = next(one for one in Page(form.send(self._client)).forms if one.action == form.action)
        self._send(form, "save")
        assert Result.objects.filter(source=Result.Source.FILE).count() == MOST_MATCHES

    def back_up(self):
        answer = self._send(open_form(self._client, reverse("clubs:backups")))
        assert "The backup is made" in answer.text

    def upload(self):
        connection = HTTPConnection("127.0.0.1", self._server.port, timeout=120)
        kind = {"Content-Type": "multipart/form-data; boundary=edge"}
        connection.request("POST", self._at("import_results"), bytes(TOO_MUCH), kind)
        assert connection.getresponse().status == HTTPStatus.REQUEST_ENTITY_TOO_LARGE
        connection.close()

    def _after_a_result(self, task):
        def both():
            address, answers = next(self._results)
            form = open_form(self._client, address)
            self._send(form.fill(**{k: v for k, v in answers.items() if k in form.controls}))
            task()

        return both

    def _old_results(self):
        rng, rows = Random(1), ["date,table,player,chips"]
        for number in range(MOST_MATCHES):
            week, table = divmod(number, 10)
            day = date(2020, 1, 6) + timedelta(weeks=week)
            present = Random(week).sample(self._club.members, 60)[table::10]
            chips = rng.sample([9, 4, 0, -1, -5, -7], 6)
            rows += [f"{day},{table + 1},{p.name},{n}" for p, n in zip(present, chips, strict=True)]
        return "\n".join(rows)

    def _send(self, form, press=None):
        answer = form.send(self._client, press)
        assert not Page(answer).errors, Page(answer).errors
        return answer

    def _at(self, name):
        return reverse(f"clubs:{name}", args=[self._club.club.slug])
