"""Plays the seats that bots hold, through the same queue and rules as a person's moves."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from games import workers
from games.bots.bot import Decision, Level, Sight
from games.bots.catalogue import BOTS
from games.engine.match import Json
from games.engine.signals import Gesture
from games.live import requests
from games.live.huddles import Huddles
from games.live.table import LiveTable

SECONDS_BETWEEN_GESTURES = 0.8
logger = logging.getLogger(__name__)


@dataclass
class Mind:
    memory: Any = None
    news: list[Json | Gesture] = field(default_factory=list)
    stirred: asyncio.Event = field(default_factory=asyncio.Event)
    playing: asyncio.Task[None] | None = None


class BotSeats:
    def __init__(
        self, table: LiveTable, huddles: Huddles, gesture: Callable[[int, str], None]
    ) -> None:
        self._table = table
        self._huddles = huddles
        self._gesture = gesture
        self._clock = table.fittings.play_clock
        self._minds: dict[int, Mind] = {}

    def follow(self, news: Sequence[Json]) -> None:
        sitting = self._table.sitting
        if not (sitting.bots or self._minds):
            return
        wanted = sitting.in_play and self._table.is_attended
        for seat, mind in list(self._minds.items()):
            if mind.playing and not (wanted and seat in sitting.bots):
                mind.playing.cancel()
                mind.playing = None
            if seat not in sitting.bots:
                del self._minds[seat]
        for seat in sitting.bots.keys() - self._minds.keys():
            self._minds[seat] = Mind()
        for seat, mind in self._minds.items():
            if wanted and not mind.playing:
                mind.playing = self._table.tasks.start(self._play(seat, mind))
        self.notice(*(move for move in news if "do" in move))

    def notice(self, *news: Json | Gesture) -> None:
        for mind in self._minds.values() if news else ():
            mind.news.extend(news)
            mind.stirred.set()

    async def think(self, seat: int, level: Level, mind: Mind) -> Decision:
        table, match = self._table, self._table.sitting.match
        sight = Sight(
            seat=seat,
            public=match.public_view(),
            private=match.seat_view(seat),
            news=tuple(mind.news),
            signals=self._huddles.signals_of(seat),
            now=self._clock.now(),
            slowness=table.pace.slowness,
        )
        bot = BOTS[table.sitting.game.key]
        thought = partial(bot.think, sight, level, mind.memory, table.fittings.rng.getrandbits(64))
        if bot.thinks_hard(sight, level):
            decision = await asyncio.wrap_future(workers.submit(thought))
        else:
            decision = thought()
        mind.memory = decision.memory
        del mind.news[: len(sight.news)]
        return decision

    async def _play(self, seat: int, mind: Mind) -> None:
        while True:
            mind.stirred.clear()
            moment, began = self._table.sitting.match.moment, self._clock.now()
            decision = await self._decide(seat, mind)
            if decision.delay is None:
                await mind.stirred.wait()
                continue
            await self._clock.sleep(decision.delay - (self._clock.now() - began))
            for gesture in decision.gestures:
                self._gesture(seat, gesture)
                await self._clock.sleep(SECONDS_BETWEEN_GESTURES * self._table.pace.slowness)
            if decision.move:
                id_ = f"#{self._table.sitting.seq}"
                asked = {"id": id_, "moment": moment, "move": dict(decision.move)}
                asker = requests.Asker(seat, by="bot")
                await self._table.ask(partial(requests.move, asker=asker, message=asked), seat)

    async def _decide(self, seat: int, mind: Mind) -> Decision:
        try:
            return await self.think(seat, self._table.sitting.bots[seat], mind)
        except Exception:
            logger.exception("A bot failed, and makes the least harmful move")
            mind.memory, mind.news, match = None, [], self._table.sitting.match
            if seat not in match.waiting_for:
                return Decision()
            return Decision(match.least_harmful_move(seat), delay=1)
