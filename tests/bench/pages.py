"""How long do a large club's pages take, and does work on its results hold up a live table?

One reader, the member with the longest history, asks a real server for one page at a time over
loopback. A time runs from the request to the last byte of the compressed page.
"""

import argparse
import asyncio
import gzip
import re
import statistics
import sys
import time
from contextlib import contextmanager
from functools import partial
from http import HTTPStatus
from http.client import HTTPConnection
from itertools import pairwise
from urllib.parse import urlencode

from django.conf import settings
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import get_random_string

from tests.bench.setup import report, set_up_django

# In milliseconds. Pages may take twice as long in the club that is ten times the size.
PAGE, SAVE, CORRECTION, STALL = 50, 100, 5000, 250
SAVES = 20


class Reader:
    def __init__(self, server, cookie):
        self._connection = HTTPConnection("127.0.0.1", server.port, timeout=120)
        token = get_random_string(32)
        self._headers = {
            "Cookie": f"{cookie}; csrftoken={token}",
            "X-CSRFToken": token,
            "Accept-Encoding": "gzip",
            "Content-Type": "application/x-www-form-urlencoded",
        }

    def fetch(self, address, form=None, status=HTTPStatus.OK):
        method = "POST" if form else "GET"
        self._connection.request(method, address, form and urlencode(form), self._headers)
        response = self._connection.getresponse()
        body = response.read()
        if response.status != status:
            raise RuntimeError(f"{method} {address} was answered with {response.status}.")
        return body

    def time(self, address, form=None):
        """Milliseconds to get a page, or to have a form accepted."""
        began = time.perf_counter()
        self.fetch(address, form, HTTPStatus.FOUND if form else HTTPStatus.OK)
        return (time.perf_counter() - began) * 1000


def pages_of(large):
    """Each page's name and address."""

    def at(name, *things):
        return reverse(f"clubs:{name}", args=[large.club.slug, *(thing.pk for thing in things)])

    pages = {"Home": reverse("clubs:home"), "The club's home": at("club")}
    for key, season in large.seasons.items():
        game, oldest = season.league.game.name, season.league.seasons.last()
        pages |= {
            f"{game} standings": at("season", season),
            f"{game} fixtures": at("fixtures", season),
            f"{game} player": f"{at('player', large.owner)}?game={key}",
            f"{game} history: the first season's standings": at("season", oldest),
            f"{game} history: the first season's results": at("fixtures", oldest),
            f"{game} result form": at("enter_result", oldest.matches.first()),
        }
    return pages | {
        "Team history": at("team", large.team),
        "Log": at("log"),
        "Log, 400 pages back": f"{at('log')}?page=400",
    }


def result_form(match):
    """The address and answers that give a match a result, or turn its result round."""
    address = reverse("clubs:enter_result", args=[match.season.league.club.slug, match.pk])
    result = getattr(match, "result", None)
    form = {"seen": result.score.fingerprint if result else ""}
    if match.season.league.game.teams:
        winner = result.scores.index(max(result.scores)) if result else 0
        named = {
            f"player_{side}_{place}": player.pk
            for side, entry in enumerate(match.sides)
            for place, player in enumerate(entry.team.players.all())
        }
        return address, form | {"winner": winner, "letters": 2, **named}
    players = match.appearances.values_list("player", flat=True)
    chips = [-n for n in result.scores] if result else [9, 4, 0, -1, -5, -7]
    named = {f"chips_{player}": n for player, n in zip(players, chips, strict=True)}
    return address, form | {"way": "net", **named}


def timed(measure, times, limit):
    first, *rest = times
    median, p95 = statistics.median(rest), statistics.quantiles(rest, n=20, method="inclusive")[-1]
    figure = f"{median:.0f} / {p95:.0f} / {first:.0f} ms"
    print(f"  {measure}: {figure}", flush=True)
    return measure, figure, f"median at most {limit} ms", median <= limit


def wait_for_ratings(club):
    from tests.bench.large_club import is_rated

    deadline = time.monotonic() + 600
    while not is_rated(club):
        if time.monotonic() > deadline:
            raise TimeoutError("The ratings were never rebuilt.")
        time.sleep(0.02)


def time_saving(reader, large, limit):
    from clubs.nights.seating import seat_round

    loo = large.seasons["loo"]
    night = loo.nights.filter(starts_at__gt=timezone.now()).first()
    seat_round(night, [entry.player for entry in loo.entries.all()])
    for season in large.seasons.values():
        game, saves, standings, careers = season.league.game.name, [], [], []
        player = pages_of(large)[f"{game} player"]
        for match in season.matches.filter(result=None)[:SAVES]:
            saves.append(reader.time(*result_form(match)))
            wait_for_ratings(large.club)
            standings.append(reader.time(season.get_absolute_url()))
            careers.append(reader.time(player))
        yield timed(f"Saving a {game} result", saves, SAVE)
        yield timed(f"{game} standings, first after each new result", standings, limit)
        yield timed(f"{game} player, first after each new result", careers, limit)


async def beside_a_live_table(server, table, work):
    """Milliseconds for `work`, and the longest that a table playing flat out went unanswered."""
    from tests.remote import RemotePlayer

    table_id, cookies = table
    players = [RemotePlayer(server.url, table_id, cookie, think=0.02) for cookie in cookies]

    def moves():
        return sorted(at for player in players for at in player.acknowledged.values())

    async def until_a_move_after(moment):
        async with asyncio.timeout(60):
            while not any(at > moment for at in moves()):
                await asyncio.sleep(0.02)

    playing = [asyncio.create_task(player.play_to_the_end()) for player in players]
    await until_a_move_after(0)
    began = time.monotonic()
    await asyncio.to_thread(work)
    ended = time.monotonic()
    await until_a_move_after(ended)
    for task in playing:
        task.cancel()
    await asyncio.wait(playing)
    gaps = [b - a for a, b in pairwise(moves()) if b > began and a < ended]
    return (ended - began) * 1000, max(gaps) * 1000


def import_form(reader, season):
    """The address and answers that save a copy of a season, once it has been previewed."""
    from clubs.files.writing import to_csv
    from clubs.sheets import exports

    address = reverse("clubs:import_results", args=[season.league.club.slug])
    sheet = to_csv(exports.results(season)).decode("utf-8-sig")
    form = {"pasted": sheet, "into": f"new-{season.league.game_key}", "season": "A copy"}
    preview = gzip.decompress(reader.fetch(address, form)).decode()
    return address, form | {"save": re.search(r'name="save" value="([^"]+)"', preview)[1]}


def time_slow_work(server, reader, large):
    from tests.remote import seated_table

    def watch(name, work, limit=None, stall=None):
        table = seated_table("loo", {"deals": None})
        took, gap = asyncio.run(beside_a_live_table(server, table, work))
        print(f"  {name}: {took:.0f} ms, with a table waiting at most {gap:.0f} ms", flush=True)
        for measure, ms, most in ((name, took, limit), ("  a table's longest wait", gap, stall)):
            yield measure, f"{ms:.0f} ms", most and f"at most {most} ms", not most or ms <= most

    def send(address, form):
        reader.time(address, form)
        wait_for_ratings(large.club)

    yield from watch("Doing nothing", partial(time.sleep, 3))
    for season in large.seasons.values():
        form = result_form(season.league.seasons.last().matches.first())
        name = f"Correcting the first {season.league.game.name} result, with ratings"
        yield from watch(name, partial(send, *form), CORRECTION, STALL)
    past = large.seasons["loo"].league.seasons.all()[1]
    workbook = reverse("clubs:export_season", args=[large.club.slug, past.pk, "results", "xlsx"])
    yield from watch("Exporting a season of Loo", partial(reader.fetch, workbook), stall=STALL)
    name = f"Importing {past.matches.count()} tables of Loo, with ratings"
    yield from watch(name, partial(send, *import_form(reader, past)))


@contextmanager
def serving():
    from clubs.backups import shelf
    from tests.server import Server

    # Or the day's backup would begin with the server, and be timed with the pages.
    shelf.folder().mkdir(exist_ok=True)
    (shelf.folder() / f"clubnight-{timezone.now():{shelf.STAMP}}-{shelf.Kind.DAILY}.zip").touch()
    with Server(settings.DATA_FOLDER, CLUBNIGHT_TABLE_SPEED="1000") as server:
        yield server


def measure(times, requests):
    from clubs.models import Match
    from tests.bench.large_club import large_club
    from tests.remote import cookie_of

    print(f"Making and rating a club of {300 * times:,} players", flush=True)
    large = large_club(times, rated=False)
    matches = Match.objects.filter(season__league__club=large.club).count()
    with serving() as server:
        wait_for_ratings(large.club)
        reader = Reader(server, cookie_of(large.owner.user))
        limit = PAGE if times == 1 else 2 * PAGE
        rows = [
            timed(name, [reader.time(address) for _ in range(requests + 1)], limit)
            for name, address in pages_of(large).items()
        ]
        rows += time_saving(reader, large, limit)
        if times == 1:
            rows += time_slow_work(server, reader, large)
    return f"{large.club.players.count():,} players and {matches:,} matches", rows


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--requests", type=int, default=40, help="for each page, after the first")
    parser.add_argument("--skip-larger", action="store_true", help="leave out the tenfold club")
    options = parser.parse_args()
    set_up_django()
    clubs = [
        measure(times, options.requests) for times in ((1,) if options.skip_larger else (1, 10))
    ]
    return max([report(f"{title} (median / p95 / first)", rows) for title, rows in clubs])


if __name__ == "__main__":
    sys.exit(main())
