"""A cache for answers that hold model objects, which threads must not share."""

import io
import pickle
from collections.abc import Callable, Hashable
from functools import lru_cache, update_wrapper
from typing import Generic, TypeVar

from clubs.formats.rankings.base import Line

Answer = TypeVar("Answer")


class Remembered(Generic[Answer]):
    """Like `lru_cache`, but each caller gets a copy. Only `Line`s, which are frozen, are shared."""

    def __init__(self, work: Callable[..., Answer]) -> None:
        update_wrapper(self, work)
        self._packed = lru_cache(maxsize=32)(lambda *key: _pack(work(*key)))
        self.cache_clear = self._packed.cache_clear

    def __call__(self, *key: Hashable) -> Answer:
        content, lines = self._packed(*key)

        class Unpickler(pickle.Unpickler):
            def persistent_load(self, place: int) -> Line:
                return lines[place]

        answer: Answer = Unpickler(io.BytesIO(content)).load()
        return answer


def _pack(answer: object) -> tuple[bytes, list[Line]]:
    file, lines = io.BytesIO(), []

    class Pickler(pickle.Pickler):
        def persistent_id(self, thing: object) -> int | None:
            if not isinstance(thing, Line):
                return None
            lines.append(thing)
            return len(lines) - 1

    Pickler(file).dump(answer)
    return file.getvalue(), lines
