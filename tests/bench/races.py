"""Two players race for one card over delayed sockets. Does the quicker one get it?

Each reacts a set time after their own screen shows "Go". Arrival order is measured on the same
server, with clients that answer pings undelayed, so that it sees no round trip to allow for.
A cheat answers pings 100 ms late, in races where both react at the same time.
"""

import argparse
import asyncio
import json
import statistics
import sys
import time
from collections import Counter
from dataclasses import dataclass
from itertools import count
from random import Random

from django.conf import settings

from tests.bench.setup import report, set_up_django

FAST, SLOW = 0.020, 0.170
REACTION, LEAD = 0.250, 0.040
TABLES = 12
LATE_PONG = 0.100
LINES = ("20 ms", "170 ms")


@dataclass(frozen=True)
class Conditions:
    jitter: float
    shows_trip: bool = True
    # The seat that answers pings late, and whether it also understates its reaction.
    cheat: int | None = None
    lies: bool = False


class DelayedSocket:
    """Delays each message by half the round trip, give or take the jitter, keeping their order."""

    def __init__(self, socket, trip, jitter, rng):
        self._socket = socket
        self._delay = lambda: max(0, trip / 2 + rng.uniform(-jitter, jitter))
        self.inbox, self._arriving, self._leaving = (asyncio.Queue() for _ in range(3))

    def send(self, message):
        self._leaving.put_nowait((time.monotonic() + self._delay(), json.dumps(message)))

    async def run(self, *, shows_trip):
        from tests.remote import Picture

        picture = Picture()
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._release(self._arriving, self.inbox.put))
            tasks.create_task(self._release(self._leaving, self._socket.send))
            async for text in self._socket:
                message = json.loads(text)
                if message["type"] == "ping" and not shows_trip:
                    await self._socket.send(json.dumps({"type": "pong", "n": message["n"]}))
                    continue
                due = time.monotonic() + self._delay()
                for part in picture.unfold(message):
                    self._arriving.put_nowait((due, part))

    async def _release(self, queue, deliver):
        while True:
            due, message = await queue.get()
            await asyncio.sleep(due - time.monotonic())
            await deliver(message)


class Tally:
    def __init__(self):
        self.races, self.fair = Counter(), Counter()
        self.waits = {0: [], 1: []}


class Racer:
    """Seats 0 and 1 race for the first card of each laying, and take turns at being quicker."""

    _ids = count()

    def __init__(self, line, seat, tally, conditions):
        self._line, self._seat, self._tally = line, seat, tally
        self._conditions, self._cheats = conditions, conditions.cheat == seat
        self._raced_in = self._asked = self._race = None

    async def play(self):
        while True:
            message = await self._line.inbox.get()
            if message["type"] == "ping":
                pong, delay = {"type": "pong", "n": message["n"]}, LATE_PONG * self._cheats
                asyncio.get_running_loop().call_later(delay, self._line.send, pong)
            elif message["type"] == "state":
                self._state = message
            elif message.get("id") and message["id"] == self._asked:
                self._answered(message)
            if message["type"] in ("state", "done", "dropped", "refused") and not self._asked:
                self._act()

    def _act(self):
        from tests.remote import dull_request

        view, moment = self._state["view"], self._state["table"]["moment"]
        self._asked = str(next(self._ids))
        if (
            view["phase"] == "swapping"
            and view["go"]
            and self._seat < 2
            and self._raced_in != moment
        ):
            self._raced_in, quicker = moment, view["laying"] % 2 == self._seat
            take = {
                "type": "move",
                "moment": moment,
                "move": {"do": "take", "card": view["middle"][0]},
                "seen": self._state["seq"],
            }
            reaction = REACTION + (0 if quicker else LEAD)
            if self._conditions.cheat is not None:
                reaction, quicker = REACTION, self._cheats
            press = (take, quicker, time.monotonic())
            asyncio.get_running_loop().call_later(reaction, self._press, *press)
        elif request := dull_request(self._state, calls=False):
            self._line.send(request | {"id": self._asked})
        else:
            self._asked = None

    def _press(self, take, quicker, seen_at):
        self._race = (quicker, time.monotonic())
        lies = self._cheats and self._conditions.lies
        waited = 0 if lies else round((time.monotonic() - seen_at) * 1000)
        self._line.send(take | {"id": self._asked, "waited": waited})

    def _answered(self, answer):
        if self._race:
            quicker, pressed_at = self._race
            self._tally.races[self._seat] += quicker
            self._tally.fair[self._seat] += quicker and answer["type"] == "done"
            if answer["type"] == "done":
                self._tally.waits[self._seat].append(time.monotonic() - pressed_at)
        self._asked = self._race = None


async def race(server, tables, conditions, races):
    from tests.remote import open_socket

    rng, tally = Random(3), Tally()

    async def sit(table_id, seat, cookie):
        # Staggered, or every table would say "Go" in the same instant.
        await asyncio.sleep(Random(table_id).uniform(0, 3))
        async with open_socket(server.url, table_id, cookie) as socket:
            line = DelayedSocket(socket, SLOW if seat == 1 else FAST, conditions.jitter, rng)
            racer = Racer(line, seat, tally, conditions)
            await asyncio.gather(line.run(shows_trip=conditions.shows_trip), racer.play())

    seats = [
        asyncio.create_task(sit(id_, *seat))
        for id_, cookies in tables
        for seat in enumerate(cookies)
    ]
    async with asyncio.timeout(60 + races):
        while tally.races.total() < races:
            await asyncio.sleep(1)
            print(f"\r  {tally.races.total()} of {races} races", end="", flush=True)
    print()
    for seat in seats:
        seat.cancel()
    await asyncio.wait(seats)
    return tally


def honest_rows(run):
    waits = {}
    for name, conditions in (
        ("Reaction order, ±10 ms", Conditions(0.010)),
        ("Reaction order, ±30 ms", Conditions(0.030)),
        ("Arrival order, ±10 ms", Conditions(0.010, shows_trip=False)),
    ):
        tally = run(name, conditions)
        for seat, line in enumerate(LINES):
            won, raced = tally.fair[seat], tally.races[seat]
            target = "at least 95%" if conditions.shows_trip else None
            measure = f"{name}: the quicker wins, on the {line} line"
            yield measure, f"{won / raced:.1%} of {raced}", target, won / raced >= 0.95
        if conditions.jitter == 0.010:
            waits[conditions.shows_trip] = tally.waits
    for seat, trip in enumerate((FAST, SLOW)):
        held = (statistics.median(waits[True][seat]) - trip) * 1000
        measure = f"Wait beyond the {LINES[seat]} line's own round trip, median"
        yield measure, f"{held:.0f} ms", None, True
    plain = (statistics.median(waits[False][0]) - FAST) * 1000
    yield "The same for the 20 ms line in arrival order", f"{plain:.0f} ms", None, True


def cheating_rows(run):
    # On a fast line, a cheat who also lies looks exactly like an honest player on a slow one.
    for cheating, lies, most in (("Late pings", False, 0.6), ("With a false time too", True, 0.86)):
        shares = []
        for cheat, line in enumerate(LINES):
            name = f"{cheating}, ±30 ms: even races won on the {line} line"
            tally = run(name, Conditions(0.030, cheat=cheat, lies=lies))
            shares.append(tally.fair[cheat] / tally.races[cheat])
            yield name, f"{shares[-1]:.1%} of {tally.races[cheat]}", None, True
        mean = statistics.mean(shares)
        yield f"{cheating}: on both lines", f"{mean:.1%}", f"at most {most:.0%}", mean <= most


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--races", type=int, default=200, help="for each of the seven conditions")
    races = parser.parse_args().races
    set_up_django()
    from tests.remote import seated_table
    from tests.server import Server

    with Server(settings.DATA_FOLDER) as server:

        def run(name, conditions):
            print(name)
            tables = [seated_table("loser") for _ in range(TABLES)]
            return asyncio.run(race(server, tables, conditions, races))

        rows = [*honest_rows(run), *cheating_rows(run)]
    return report("Races for one card", rows)


if __name__ == "__main__":
    sys.exit(main())
