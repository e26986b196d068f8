"""Two players race for one card over delayed sockets. Does the quicker one get it?

Each reacts a set time after their own screen shows "Go". Arrival order is measured on the same
server, with clients that answer pings undelayed, so that it sees no round trip to allow for.
"""

import argparse
import asyncio
import json
import statistics
import sys
import time
from collections import Counter
from itertools import count
from random import Random

from django.conf import settings

from tests.bench.setup import report, set_up_django

FAST, SLOW = 0.020, 0.170
REACTION, LEAD = 0.250, 0.040
TABLES = 12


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

    def __init__(self, line, seat, tally):
        self._line, self._seat, self._tally = line, seat, tally
        self._raced_in = self._asked = self._race = None

    async def play(self):
        while True:
            message = await self._line.inbox.get()
            if message["type"] == "ping":
                self._line.send({"type": "pong", "n": message["n"]})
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
            }
            reaction = REACTION + (0 if quicker else LEAD)
            asyncio.get_running_loop().call_later(reaction, self._press, take, quicker)
        elif request := dull_request(self._state, calls=False):
            self._line.send(request | {"id": self._asked})
        else:
            self._asked = None

    def _press(self, take, quicker):
        self._race = (quicker, time.monotonic())
        self._line.send(take | {"id": self._asked})

    def _answered(self, answer):
        if self._race:
            quicker, pressed_at = self._race
            self._tally.races[self._seat] += quicker
            self._tally.fair[self._seat] += quicker and answer["type"] == "done"
            if answer["type"] == "done":
                self._tally.waits[self._seat].append(time.monotonic() - pressed_at)
        self._asked = self._race = None


async def race(server, tables, jitter, races, *, shows_trip):
    from tests.remote import open_socket

    rng, tally = Random(3), Tally()

    async def sit(table_id, seat, cookie):
        # Staggered, or every table would say "Go" in the same instant.
        await asyncio.sleep(Random(table_id).uniform(0, 3))
        async with open_socket(server.url, table_id, cookie) as socket:
            line = DelayedSocket(socket, SLOW if seat == 1 else FAST, jitter, rng)
            await asyncio.gather(line.run(shows_trip=shows_trip), Racer(line, seat, tally).play())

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


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--races", type=int, default=200, help="for each of the three conditions")
    races = parser.parse_args().races
    set_up_django()
    from tests.remote import seated_table
    from tests.server import Server

    rows, waits = [], {}
    with Server(settings.DATA_FOLDER) as server:
        for name, jitter, fair in (
            ("Reaction order, ±10 ms", 0.010, True),
            ("Reaction order, ±30 ms", 0.030, True),
            ("Arrival order, ±10 ms", 0.010, False),
        ):
            print(name)
            tables = [seated_table("loser") for _ in range(TABLES)]
            tally = asyncio.run(race(server, tables, jitter, races, shows_trip=fair))
            for seat, line in enumerate(("20 ms", "170 ms")):
                won, run = tally.fair[seat], tally.races[seat]
                target = "at least 95%" if fair and jitter == 0.010 else None
                measure = f"{name}: the quicker wins, on the {line} line"
                rows.append((measure, f"{won / run:.1%} of {run}", target, won / run >= 0.95))
            if jitter == 0.010:
                waits[fair] = tally.waits
    for seat, trip in enumerate((FAST, SLOW)):
        held = (statistics.median(waits[True][seat]) - trip) * 1000
        measure = f"Wait beyond the {trip * 1000:.0f} ms line's own round trip, median"
        rows.append((measure, f"{held:.0f} ms", None, True))
    plain = (statistics.median(waits[False][0]) - FAST) * 1000
    rows.append(("The same for the 20 ms line in arrival order", f"{plain:.0f} ms", None, True))
    return report("Races won by the player who reacted 40 ms sooner", rows)


if __name__ == "__main__":
    sys.exit(main())
