"""The parts of `tests.bench.tables`. Each gives rows for `report`."""

import asyncio
import json
import statistics
import sys
import time
from collections import Counter
from itertools import starmap
from random import Random
from urllib.request import Request, urlopen

from django.db import connection

from games import tables
from games.bots.dealer import chance_move
from games.engine.catalogue import GAMES
from games.live.pages import Page, write_alone
from games.live.sitting import Sitting
from games.models import Table
from tests import cast
from tests.bench import rig
from tests.bench.large_club import large_club
from tests.remote import cookie_of, open_socket, seated_table

SERVERS = ("daphne", "uvicorn")
RULES = {"loser": {}, "loo": {"deals": None}}
RUNS = 3
# Of boardgame.io's throughput, in each game. uvicorn is the quicker server.
LEAST_RATIOS = {"daphne": 1, "uvicorn": 1.5}


def seated(count, *games):
    games = [games[n % len(games)] for n in range(count)]
    return [seated_table(game, RULES[game], clock="off") for game in games]


def progress(text):
    print(f"  {text}", file=sys.stderr, flush=True)


def throughput():
    """Flat out at 100 tables. The runs take turns, so that a slow spell is shared."""
    contestants = {name: (rig.rival, name, None) for name in ("boardgame", "colyseus")}
    for server in SERVERS:
        contestants |= {f"{server}, {game}": (rig.clubnight, server, game) for game in RULES}
    runs = {name: [] for name in contestants}
    for _ in range(RUNS):
        for name, (start, program, game) in contestants.items():
            places = seated(100, game) if game else [(f"table-{n}", []) for n in range(100)]
            with start(program) as server:
                runs[name].append(run := rig.generate(server, places, seconds=6, warm_up=2))
            progress(f"{name}: {run.moves_a_second:.0f} moves/s")
    median = {n: sorted(r, key=lambda run: run.moves_a_second)[RUNS // 2] for n, r in runs.items()}
    for name, run in median.items():
        ratio = run.moves_a_second / median["boardgame"].moves_a_second
        least = LEAST_RATIOS.get(name.partition(",")[0])
        measure = f"{name} (server {run.server_busy:.0%}, generator {run.generator_busy:.0%} busy)"
        figure = f"{run.moves_a_second:,.0f} moves/s, {ratio:.2f}×"
        yield measure, figure, least and f"at least {least}× boardgame.io", ratio >= (least or 0)


def latency():
    for name in SERVERS:
        places = seated(200, *RULES)
        with rig.clubnight(name) as server:
            run = rig.generate(server, places, rate=2, seconds=20)
        measure = f"{run.moves_a_second:.0f} moves/s, {name}, {connection.vendor}: p50 / p99"
        figure = f"{run.p50:.1f} / {run.p99:.1f} ms"
        yield measure, figure, "5 / 30 ms", run.p50 <= 5 and run.p99 <= 30


def crowd():
    """The same load, while 20 tables of top bots think and large standings are read."""
    club = large_club(rated=False, seasons=2)
    club.club.ladders.all().delete()
    path, reader = club.seasons["loo"].get_absolute_url(), club.owner.user
    for name in SERVERS:
        places, thinkers = seated(200, *RULES), [_table_of_bots() for _ in range(20)]
        with rig.clubnight(name) as server:
            page = Request(server.url + path, headers={"Cookie": cookie_of(reader)})
            urlopen(page).read()
            run, seen = asyncio.run(_amid_bustle(server, places, thinkers, page))
        measure = f"With {seen['moves']} bot moves and {seen['pages']} pages, {name}: p50 / p99"
        yield measure, f"{run.p50:.1f} / {run.p99:.1f} ms", "p99 60 ms", run.p99 <= 60
        yield "  the slowest move", f"{run.worst:.0f} ms", "250 ms", run.worst <= 250


def _table_of_bots():
    """Its owner has handed their own seat to a bot too, and stays to watch."""
    user = cast.user("Bea Botwatcher")
    table = tables.open_casual_table(GAMES["loo"], 5, {"deals": 100}, {}, user.pk)
    entries = [{"event": "bot", "seat": seat, "level": 3} for seat in range(5)]
    write_alone(Page(table, 0, [*entries, {"event": "proceed"}]))
    return table.pk, cookie_of(user)


async def _amid_bustle(server, places, thinkers, page):
    """The bots' tables all wake at once, as the timing begins."""
    seen, is_timing, loop = Counter(), asyncio.Event(), asyncio.get_running_loop()

    def begin():
        seen.clear()
        loop.call_soon_threadsafe(is_timing.set)

    async def watch(table_id, cookie):
        await is_timing.wait()
        async with open_socket(server.url, table_id, cookie) as socket:
            async for text in socket:
                if (message := json.loads(text))["type"] == "ping":
                    await socket.send(json.dumps({"type": "pong", "n": message["n"]}))
                seen["moves"] += sum("by" in move for move in message.get("news", ()))

    async def read():
        while True:
            rig.free_workers(server)
            reading = asyncio.to_thread(lambda: urlopen(page).read())
            await asyncio.gather(reading, asyncio.sleep(0.5))
            seen["pages"] += 1

    async with asyncio.TaskGroup() as tasks:
        bustle = [tasks.create_task(work) for work in (read(), *starmap(watch, thinkers))]
        run = await asyncio.to_thread(
            rig.generate, server, places, rate=2, seconds=20, meanwhile=begin
        )
        for task in bustle:
            task.cancel()
    return run, seen


def memory():
    for name in SERVERS:
        few, many = seated(5, "loser"), seated(500, "loser")
        with rig.clubnight(name) as server:
            before = rig.generate(server, few, rate=1, seconds=1, warm_up=0).kilobytes
            after = rig.generate(server, many, rate=0.2, seconds=1, warm_up=5).kilobytes
        each = (after - before) / 2000
        yield f"Memory at 2,000 sockets, {name}", f"{each:.0f} KB a socket", "50 KB", each <= 50

    sizes = []
    with rig.clubnight("daphne") as server:
        for batch in range(6):
            places = [seated_table("loo", {"deals": 1}) for _ in range(200)]
            sizes.append(rig.generate(server, places, finish=True).kilobytes / 1024)
            progress(f"{(batch + 1) * 200} matches: {sizes[-1]:.0f} MB")
            # Until its deserted tables have gone to sleep.
            time.sleep(13)
    figure = f"{sizes[0]:.0f} MB, then {sizes[-1]:.0f} MB"
    yield (
        "Memory over 1,000 more finished matches",
        figure,
        "flat: within 5%",
        sizes[-1] <= sizes[0] * 1.05,
    )


def resume():
    for name in SERVERS:
        long_tables, places = [_long_table(5000) for _ in range(5)], seated(200, *RULES)
        with rig.clubnight(name) as server:
            run = rig.generate(
                server,
                places,
                rate=2,
                meanwhile=lambda: asyncio.run(_wake(server, long_tables)),  # noqa: B023
            )
            quiet = statistics.median(
                asyncio.run(_wake(server, [_long_table(5000) for _ in range(5)]))
            )
        yield f"Resuming 5,000 moves, {name}", f"{quiet:.0f} ms", "200 ms", quiet < 200
        yield "  at 400 moves/s elsewhere", f"{statistics.median(run.meanwhile):.0f} ms", None, True
        yield (
            "  and those other tables' p99 / worst",
            f"{run.p99:.0f} / {run.worst:.0f} ms",
            "p99 60 ms",
            run.p99 <= 60,
        )


def _long_table(moves):
    table_id, cookies = seated_table("loser", clock="off")
    table, rng = Table.objects.get(pk=table_id), Random(1)
    entries = [{"event": "proceed"}] * 2
    match = Sitting.of(table, entries).match
    while len(entries) < moves + 2:
        if match.due:
            move = chance_move(match.due, rng)
        else:
            seat = (*match.waiting_for, len(entries) % 4)[0]
            move = {**match.legal_moves(seat)[0], "id": str(len(entries))}
        match = match.play(move)
        entries.append(move)
    write_alone(Page(table, 0, entries, starts_match=True))
    return table_id, cookies[0]


async def _wake(server, long_tables):
    times = []
    for table_id, cookie in long_tables:
        await asyncio.sleep(1)
        began = time.monotonic()
        async with open_socket(server.url, table_id, cookie) as socket:
            while json.loads(await socket.recv())["type"] != "state":
                pass
            times.append((time.monotonic() - began) * 1000)
    return times
