"""Notes between processes, in order, with any loss noticed.

Pub/sub drops messages when Redis restarts. Nothing is resent here: a gap or a silence closes the
sockets concerned, and their clients reconnect and resend whatever was not acknowledged.
"""

import asyncio
import logging
from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import Any, Protocol

from redis.exceptions import RedisError

from games.live.clock import Clock
from games.live.outages import OVERDUE, Outages
from games.live.tasks import Tasks

Note = list[Any]
SECONDS_BETWEEN_BEATS = 0.5
logger = logging.getLogger(__name__)


class Party(Protocol):
    def peers(self) -> Iterable[str]:
        """The processes with which it has sockets open."""

    def read(self, peer: str, note: Note) -> None: ...

    def lose(self, peer: str) -> None: ...


class Wire:
    def __init__(self, name: str, layer: Any, clock: Clock, outages: Outages) -> None:
        self.name = name
        self.parties: list[Party] = []
        self._layer = layer
        self._clock = clock
        self._outages = outages
        self._unsent: dict[str, list[Note]] = defaultdict(list)
        self._stirred = asyncio.Event()
        self._sent = Counter[str]()
        self._received = Counter[str]()
        self._heard_at: dict[str, float] = {}

    def start(self, tasks: Tasks) -> None:
        self._outages.note_heartbeat("relay")
        for work in (self._send, self._receive, self._keep_in_touch):
            tasks.start(work())

    def post(self, peer: str, *note: Any) -> None:
        self._unsent[peer].append(list(note))
        self._stirred.set()

    async def _send(self) -> None:
        while await self._stirred.wait():
            self._stirred.clear()
            unsent, self._unsent = self._unsent, defaultdict(list)
            for peer, notes in unsent.items():
                self._sent[peer] += 1
                envelope = {"from": self.name, "n": self._sent[peer], "notes": notes}
                try:
                    await self._layer.send(peer, envelope)
                except (RedisError, OSError) as error:
                    logger.warning("Cannot reach Redis: %s", error)

    async def _receive(self) -> None:
        while True:
            try:
                self._open(await self._layer.receive(self.name))
            except (RedisError, OSError):
                # The layer believes that it subscribed, so it has to start again.
                await self._layer.flush()
                await self._clock.sleep(SECONDS_BETWEEN_BEATS)

    def _open(self, envelope: dict[str, Any]) -> None:
        peer = envelope["from"]
        if envelope["n"] != self._received[peer] + 1:
            self._lose(peer)
        self._received[peer], self._heard_at[peer] = envelope["n"], self._clock.now()
        if peer == self.name:
            self._outages.note_heartbeat("relay")
        for note in envelope["notes"]:
            for party in self.parties:
                party.read(peer, note)

    async def _keep_in_touch(self) -> None:
        while True:
            now = self._clock.now()
            peers = {peer for party in self.parties for peer in party.peers()}
            self._heard_at = {peer: self._heard_at.get(peer, now) for peer in peers}
            for peer in peers:
                if now - self._heard_at[peer] > OVERDUE:
                    self._lose(peer)
            # An empty envelope to ourselves shows whether Redis is delivering at all.
            for peer in (*peers, self.name):
                self._unsent.setdefault(peer, [])
            self._stirred.set()
            await self._clock.sleep(SECONDS_BETWEEN_BEATS)

    def _lose(self, peer: str) -> None:
        self._outages.note_trouble()
        for party in self.parties:
            party.lose(peer)
