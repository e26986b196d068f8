"""Playing at the kept tables, and noting what they say, over real sockets."""

import asyncio
import json
from contextlib import AsyncExitStack, asynccontextmanager

from tests.releases.answers import timeless
from tests.remote import Picture, RemotePlayer, open_socket

PATIENCE = 120


class Visit:
    """One socket, which keeps the last message of each type in `heard`."""

    def __init__(self, socket):
        self._socket, self._picture = socket, Picture()
        self.heard = {}

    async def until(self, wanted):
        """Gives the next message that is `wanted`, with each `change` unfolded."""
        while True:
            message = json.loads(await self._socket.recv(), object_hook=timeless)
            self.heard[message["type"]] = message
            if message["type"] == "ping":
                await self._socket.send(json.dumps({"type": "pong", "n": message["n"]}))
            if found := next(filter(wanted, self._picture.unfold(message)), None):
                return found

    async def hear(self, type_):
        if type_ not in self.heard:
            await self.until(lambda message: message["type"] == type_)
        return self.heard[type_]

    async def say(self, type_, **fields):
        await self._socket.send(json.dumps({"type": type_, "id": type_, **fields}))
        return await self.until(lambda message: message.get("id") == type_)


@asynccontextmanager
async def visit(server, table, cookie):
    async with asyncio.timeout(PATIENCE), open_socket(server.url, table, cookie) as socket:
        one = Visit(socket)
        await one.hear("state")
        yield one


async def play(server, live, *, on_state=lambda state: None):
    """Plays a match from wherever it stands to its end, and gives the ending."""
    # A league match resumes only with its people there.
    async with AsyncExitStack() as table:
        for cookie in live["cookies"]:
            last = await table.enter_async_context(visit(server, live["table"], cookie))
        await last.say("resume")
    players = [
        RemotePlayer(server.url, live["table"], cookie, on_state=on_state)
        for cookie in live["cookies"]
    ]
    async with asyncio.timeout(PATIENCE):
        await asyncio.gather(*(player.play_to_the_end() for player in players))
    return players[0].state["table"]["ending"]


async def conversation(server, cast, client_types):
    """What each seat is shown, which requests are understood, and each message's fields."""
    shown, heard = {}, {}
    for game, live in cast["half_played"].items():
        # Nobody may watch a duplicate table.
        watchers = [] if "held" in live else [cast["cookies"]["organiser"]]
        for seat, cookie in enumerate([*live["cookies"], *watchers]):
            async with visit(server, live["table"], cookie) as one:
                shown[f"{game} {seat}"] = one.heard["state"]

    live = cast["half_played"]["loser"]
    async with visit(server, live["table"], cast["cookies"]["reader"]) as one:
        shown["book"] = await one.hear("book")
        rival = live["cookies"][one.heard["room"]["seat"] - 1]
        async with visit(server, live["table"], rival):
            await one.say("resume")
        await one.say("ready", stage="gathering")
        await one.say("gesture", name="wink")
        await one.say("chat", text="Good evening")
        await one.say("pause")
        for type_ in ("gesture", "chat", "ping"):
            await one.hear(type_)
        heard |= one.heard

    async with visit(server, cast["practice"], cast["cookies"]["organiser"]) as one:
        shown["practice"] = one.heard["state"]
        await one.say("hint")
        heard |= one.heard

    if "huddle" in cast:
        async with visit(server, cast["huddle"], cast["cookies"]["organiser"]) as one:
            await one.hear("book")
            await one.say(
                "book", action="add", signal={"gestures": ["wink", "ear"], "meaning": "winner"}
            )
            heard["signals_changed"] = await one.hear("signals_changed")

    # Where the match is over, no request can do any harm.
    live = cast["finished"]["loser"]
    async with visit(server, live["table"], live["cookies"][0]) as one:
        puzzled = (await one.say("nonsense"))["reason"]
        understood = {
            type_: (await one.say(type_)).get("reason") != puzzled for type_ in client_types
        }
        heard |= one.heard

    fields = {type_: dict.fromkeys(message, True) for type_, message in sorted(heard.items())}
    return {"shown": shown, "understood": understood, "fields": fields}
