"""A cache for answers that hold model objects, which threads must not share."""

import io
import pickle
from collections.abc import Callable, Hashable
from functools import lru_cache, update_wrapper
from typing import Any, ClassVar, Generic, TypeVar

from django.db.models import Model

from clubs.formats.rankings.base import Line
from clubs.models import Entry, Player, Team

Answer = TypeVar("Answer")
Packed = tuple[bytes, list[Line]]


class Remembered(Generic[Answer]):
    """Like `lru_cache`, but later callers get copies. Only the frozen `Line`s are shared."""

    all: ClassVar[list["Remembered[Any]"]] = []

    def __init__(self, work: Callable[..., Answer]) -> None:
        update_wrapper(self, work)
        self._work = work
        self._shelf = lru_cache(maxsize=32)(lambda *key: list[Packed]())
        self.cache_clear = self._shelf.cache_clear
        self.all.append(self)

    def __call__(self, *key: Hashable) -> Answer:
        if not (shelf := self._shelf(*key)):
            shelf.append(_pack(fresh := self._work(*key)))
            return fresh
        content, lines = shelf[0]

        class Unpickler(pickle.Unpickler):
            def find_class(self, module: str, name: str) -> Any:
                is_line = (module, name) == (Line.__module__, Line.__name__)
                return lines.__getitem__ if is_line else super().find_class(module, name)

        answer: Answer = Unpickler(io.BytesIO(content)).load()
        return answer


def _pack(answer: object) -> Packed:
    """A line is written as its place in the list. `persistent_id` would be asked of every value."""
    file, lines = io.BytesIO(), []

    def set_aside(line: Line) -> tuple[type[Line], tuple[int]]:
        lines.append(line)
        return Line, (len(lines) - 1,)

    pickler = pickle.Pickler(file)
    pickler.dispatch_table = {Line: set_aside, Entry: _plainly, Player: _plainly, Team: _plainly}
    pickler.dump(answer)
    return file.getvalue(), lines


def _plainly(model: Model) -> tuple[Any, ...]:
    """Django's own way copies it first, and notes its version for another process to check."""
    return object.__new__, (type(model),), vars(model), None, None, _fill


def _fill(model: Model, values: dict[str, Any]) -> None:
    vars(model).update(values)
