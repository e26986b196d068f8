"""Real sockets to a real hall, on a clock that moves only when a test moves it."""

import asyncio
import heapq
import json
from dataclasses import dataclass, field
from itertools import count

from channels.testing import WebsocketCommunicator
from django.db import connections
from django.test import Client

from games import tables
from games.engine.catalogue import GAMES
from games.live.clock import Clock
from games.live.routing import sockets
from tests import cast
from tests.remote import Picture, dull_move

PATIENCE = 20
# More turns of the event loop than it takes a message to cross the table and come back.
QUIET_TURNS = 20


@dataclass(order=True)
class Alarm:
    at: float
    order: int
    action: object = field(compare=False)

    def cancel(self):
        self.action = None


class ManualClock(Clock):
    def __init__(self):
        self._now = 1000.0
        self._alarms = []
        self._order = count()

    def now(self):
        return self._now

    def call_later(self, delay, action):
        alarm = Alarm(self._now + max(delay, 0), next(self._order), action)
        heapq.heappush(self._alarms, alarm)
        return alarm

    def jump(self, seconds):
        """Time passes while nothing runs, as for a frozen process."""
        self._now += seconds

    def ring_next(self, until):
        """Moves to the next alarm and rings it, or to `until` if that comes first."""
        while self._alarms and self._alarms[0].at <= until:
            alarm = heapq.heappop(self._alarms)
            if alarm.action:
                self._now = max(self._now, alarm.at)
                alarm.action()
                return True
        self._now = until
        return False


class Socket:
    """One browser tab. It answers pings, `trip` seconds late, and keeps all that it is sent."""

    def __init__(self, communicator, clock):
        self._communicator = communicator
        self._clock = clock
        self._changed = asyncio.Event()
        self._ids = count(1)
        self.trip = 0
        # As it was sent, and with each change unfolded.
        self.wire = []
        self.received = []
        self.latest = {}
        self.close_code = None
        self._reader = asyncio.create_task(self._read())

    state = property(lambda self: self.latest["state"])
    table = property(lambda self: self.state["table"])
    view = property(lambda self: self.state["view"])
    you = property(lambda self: self.state["you"])
    room = property(lambda self: self.latest["room"])
    book = property(lambda self: self.latest["book"])

    @property
    def had_to_be_killed(self):
        """Whether the server's end went on running after the client had left."""
        return self._communicator.future.cancelled()

    def all(self, type_):
        return [message for message in self.received if message["type"] == type_]

    def send_text(self, text):
        self._communicator.input_queue.put_nowait({"type": "websocket.receive", "text": text})

    def send(self, type_, **fields):
        fields.setdefault("id", f"{id(self):x}-{next(self._ids)}")
        self.send_text(json.dumps({"type": type_, **fields}))
        return fields["id"]

    def send_move(self, do, *, moment=None, after=None, id=None, **fields):
        extra = {"id": id} if id else {}
        moment = moment or self.table["moment"]
        return self.send("move", moment=moment, after=after, move={"do": do, **fields}, **extra)

    async def answer(self, id_, since=0):
        def found():
            return next((m for m in self.received[since:] if m.get("id") == id_), None)

        return await self.until(found)

    async def ask(self, type_, **fields):
        since = len(self.received)
        return await self.answer(self.send(type_, **fields), since)

    async def move(self, do, **fields):
        since = len(self.received)
        return await self.answer(self.send_move(do, **fields), since)

    async def ready(self):
        return await self.ask("ready", stage=self.table["stage"])

    async def until(self, condition):
        async with asyncio.timeout(PATIENCE):
            while not (found := condition()):
                self._changed.clear()
                await self._changed.wait()
        return found

    async def leave(self):
        self._reader.cancel()
        if not self._communicator.future.done():
            await self._communicator.disconnect(timeout=PATIENCE)

    async def _read(self):
        picture = Picture()
        while True:
            event = await self._communicator.output_queue.get()
            if event["type"] == "websocket.close":
                self.close_code = event.get("code", 1000)
            elif event["type"] == "websocket.send":
                self.wire.append(json.loads(event["text"]))
                for message in picture.unfold(self.wire[-1]):
                    self._take_in(message)
            self._changed.set()

    def _take_in(self, message):
        self.received.append(message)
        self.latest[message["type"]] = message
        if message["type"] == "ping" and self.trip is not None:
            pong = json.dumps({"type": "pong", "n": message["n"]})
            if self.trip:
                self._clock.call_later(self.trip, lambda: self.send_text(pong))
            else:
                self.send_text(pong)


class Venue:
    def __init__(self, make_hall, clock):
        self._make_hall = make_hall
        self.clock = clock
        self.hall = make_hall(clock)
        self.sockets = []
        self._in_threads = set()
        self._watch_threads()

    async def join(self, table, user, *, credential="", origin="http://localhost"):
        headers = [(b"host", b"localhost"), (b"origin", origin.encode())]
        if user:
            client = Client()
            client.force_login(user, backend="django.contrib.auth.backends.ModelBackend")
            session = client.session
            session["credential"] = credential
            session.save()
            headers.append((b"cookie", f"sessionid={session.session_key}".encode()))
        path = f"/tables/{table.pk}/socket/"
        communicator = WebsocketCommunicator(sockets(self.hall), path, headers)
        await communicator.send_input({"type": "websocket.connect"})
        socket = Socket(communicator, self.clock)
        self.sockets.append(socket)
        await socket.until(lambda: "state" in socket.latest or socket.close_code)
        if not socket.close_code:
            # A socket's messages are heard in order, so this is answered once joining is done.
            await socket.ask("pong")
        await self.settle()
        return socket

    async def casual(self, game, size=None, *, people=None, rules=None, **options):
        """A table at its first stage after gathering: people in the first seats, then bots."""
        size = size or min(GAMES[game].seat_counts)
        self.users = [cast.user(f"Player {n}") for n in range(people or size)]
        options.setdefault("fidgets", False)
        self.row = tables.open_casual_table(
            GAMES[game], size, rules or {}, options, self.users[0].pk
        )
        self.row.first_dealer = size - 1
        self.row.save()
        for seat, user in enumerate(self.users):
            tables.sit(self.row, user.pk, seat)
        seats = [await self.join(self.row, user) for user in self.users]
        for seat in range(len(seats), size):
            await seats[0].ask("bot", seat=seat, level=2)
        await self.all_ready(seats)
        return seats

    async def all_ready(self, seats):
        for socket in seats:
            await socket.ready()
        await self.settle()

    async def wait(self, seconds, until=lambda: False):
        """Lets time pass, settling the table after each alarm. Says whether `until` came true."""
        end = self.clock.now() + seconds
        await self.settle()
        while not until() and self.clock.ring_next(end):
            await self.settle()
        return until()

    async def settle(self):
        """Returns once nothing can happen without the clock or a player."""
        calm = 0
        async with asyncio.timeout(PATIENCE):
            while calm < QUIET_TURNS:
                await asyncio.sleep(0)
                calm += 1
                if self._in_threads:
                    await asyncio.wait(self._in_threads)
                    calm = 0

    def _watch_threads(self):
        loop = asyncio.get_running_loop()
        run_in_executor = loop.run_in_executor

        def watched(*arguments):
            future = run_in_executor(*arguments)
            self._in_threads.add(future)
            future.add_done_callback(self._in_threads.discard)
            return future

        loop.run_in_executor = watched

    async def restart(self):
        """Drops every socket and all that the hall knew, as a crash would."""
        await self.close()
        self.hall = self._make_hall(self.clock)

    async def close(self):
        while self.sockets:
            await self.sockets.pop().leave()
        await self.hall.close()
        connections.close_all()


def next_move(socket):
    return dull_move(socket.view, socket.you)


def middle(socket):
    return [card for card in socket.view["middle"] if card]


async def play_until(venue, seats, condition):
    """Plays dull moves for everyone, and lets time pass whenever nobody has one."""
    for _ in range(5000):
        await venue.settle()
        if condition():
            return
        stage = seats[0].table["stage"]
        if stage in ("huddle", "showdown") and len(seats[0].table["ready"]) < len(
            seats[0].room["seats"]
        ):
            await venue.all_ready(seats)
        elif mover := next((socket for socket in seats if next_move(socket)), None):
            await mover.move(**next_move(mover))
        else:
            venue.clock.ring_next(venue.clock.now() + 1)
    raise AssertionError("The table never got there.")


async def swapping(venue, **settings):
    """The people at a Loser table, just after the first "Go" of the swapping."""
    seats = await venue.casual("loser", **settings)
    await play_until(
        venue, seats, lambda: seats[0].view["phase"] == "swapping" and seats[0].view["go"]
    )
    return seats
