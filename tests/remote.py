"""A player on a real socket. It reconnects and resends as the browser's client does."""

import asyncio
import json
import secrets
import time

from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from games import tables
from games.engine.catalogue import GAMES
from tests import cast

SILENCE = 6.5
RETRIES = (0.2, 0.5, 1.0)
LAYINGS_BEFORE_CALLING = 4
PARTS = ("table", "view", "you")


def cookie_of(user):
    return f"sessionid={cast.client_of(user).cookies['sessionid'].value}"


def seated_table(game, rules=None, **options):
    """A casual table with a person in every seat: its id, and their cookies."""
    users = [cast.user(f"Player {n}") for n in range(min(GAMES[game].seat_counts))]
    table = tables.open_casual_table(GAMES[game], len(users), rules or {}, options, users[0].pk)
    for seat, user in enumerate(users):
        tables.sit(table, user.pk, seat)
    return table.pk, [cookie_of(user) for user in users]


def open_socket(url, table_id, cookie, **options):
    address = f"{url.replace('http', 'ws', 1)}/tables/{table_id}/socket/"
    options = {"open_timeout": SILENCE, "close_timeout": 0.1, "ping_interval": None} | options
    return connect(
        address, origin=url, additional_headers={"Cookie": cookie}, proxy=None, **options
    )


def dull_request(state, *, calls=True):
    """Something legal that keeps the match going, or None if this seat need do nothing."""
    table, view, you = state["table"], state["view"], state["you"]
    if table["stage"] == "over":
        return None
    if table["stage"] != "playing":
        ready = you["seat"] in table["ready"]
        return None if ready else {"type": "ready", "stage": table["stage"]}
    move = dull_move(view, you, calls=calls)
    if not move and you.get("can_pass"):
        move = {"do": "pass"}
    return move and {
        "type": "move",
        "moment": table["moment"],
        "move": move,
        "after": you["last_move"],
    }


def dull_move(view, you, *, calls=True):
    match you.get("action"):
        case "declare":
            return {"do": "stand"}
        case "exchange":
            return {"do": "exchange", "cards": you["hand"][-1:]}
        case "play":
            return {"do": "play", "card": you["legal"][0]}
    if you.get("can_discard"):
        return {"do": "discard", "card": you["can_discard"][0]}
    if you.get("can_take") and view["phase"] == "draft":
        return {"do": "take", "card": next(filter(None, view["middle"]))}
    if calls and you.get("can_call") and view["go"] and view["laying"] > LAYINGS_BEFORE_CALLING:
        return {"do": "call", "word": "loser"}
    return None


class Picture:
    """Unfolds each `change` into a whole `state` and its `done`s, as the browser's client does."""

    def unfold(self, message):
        if message["type"] == "state":
            self._state = message
        if message["type"] != "change":
            return [message]
        seq, before = message["seq"], self._state
        parts = {part: before[part] and before[part] | message[part] for part in PARTS}
        self._state = before | parts | {"seq": seq, "news": message["news"]}
        return [self._state, *({"type": "done", "seq": seq, "id": id_} for id_ in message["done"])]


class RemotePlayer:
    def __init__(
        self, url, table_id, cookie, *, think=0.0, on_state=lambda state: None, **socket_options
    ):
        self._open = lambda: open_socket(url, table_id, cookie, **socket_options)
        self._think = think
        self._on_state = on_state
        self._unanswered = None
        self._changed = asyncio.Event()
        self.state = None
        self.connected = False
        # When each acknowledged move was sent, by its id; and each view that was shown, by seq.
        self.acknowledged = {}
        self.shown = {}

    async def play_to_the_end(self):
        failures = 0
        while not (self.state and self.state["table"]["ending"]):
            try:
                async with self._open() as socket, asyncio.TaskGroup() as tasks:
                    acting = tasks.create_task(self._act(socket))
                    await self._listen(socket)
                    acting.cancel()
            except* (OSError, WebSocketException):
                failures = 0 if self.connected else failures + 1
            self.connected = False
            if not (self.state and self.state["table"]["ending"]):
                await asyncio.sleep(RETRIES[min(failures, len(RETRIES) - 1)])

    async def _listen(self, socket):
        picture = Picture()
        while not (self.connected and self.state["table"]["ending"]):
            async with asyncio.timeout(SILENCE):
                message = json.loads(await socket.recv())
            if message["type"] == "ping":
                await socket.send(json.dumps({"type": "pong", "n": message["n"]}))
            for part in picture.unfold(message):
                self._take_in(part)
            self._changed.set()

    def _take_in(self, message):
        if message["type"] == "state":
            self.state, self.connected = message, True
            self.shown.setdefault(message["seq"], set()).add(json.dumps(message["view"]))
            self._on_state(message)
        elif self._unanswered and message.get("id") == self._unanswered["id"]:
            if message["type"] == "done" and self._unanswered["type"] == "move":
                self.acknowledged[message["id"]] = self._sent_at
            self._unanswered = None

    async def _act(self, socket):
        await self._until(lambda: self.connected)
        while True:
            if not self._unanswered:
                await self._until(lambda: dull_request(self.state))
                await asyncio.sleep(self._think)
                request = dull_request(self.state)
                self._unanswered = request and request | {"id": secrets.token_hex(8)}
            if self._unanswered:
                self._sent_at = time.monotonic()
                await socket.send(json.dumps(self._unanswered))
                await self._until(lambda: not self._unanswered)

    async def _until(self, condition):
        while not condition():
            self._changed.clear()
            await self._changed.wait()
