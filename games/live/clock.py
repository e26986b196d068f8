"""The only source of time for a table, so that tests can supply their own."""

import asyncio
import time
from collections.abc import Callable
from typing import Protocol


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock:
    def now(self) -> float:
        # Before Python 3.13, `monotonic` ticks every 15.6 ms on Windows: too coarse for a race.
        return time.perf_counter()

    def call_later(self, delay: float, action: Callable[[], object]) -> Timer:
        return asyncio.get_running_loop().call_later(delay, action)

    async def sleep(self, delay: float) -> None:
        woken: asyncio.Future[None] = asyncio.get_running_loop().create_future()

        def wake() -> None:
            if not woken.done():
                woken.set_result(None)

        timer = self.call_later(delay, wake)
        try:
            await woken
        finally:
            timer.cancel()


class FastClock(Clock):
    """Runs `speed` times as fast as another clock."""

    def __init__(self, clock: Clock, speed: float) -> None:
        self._clock = clock
        self._speed = speed

    def now(self) -> float:
        return self._clock.now() * self._speed

    def call_later(self, delay: float, action: Callable[[], object]) -> Timer:
        return self._clock.call_later(delay / self._speed, action)
