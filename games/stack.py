"""Python keeps its frames in chunks of 16 KB, and asks the kernel for each and gives it back.

A loop that happens to call across a boundary does so on every call, which can add half to a page's
time: https://github.com/python/cpython/issues/142183.
"""

from collections.abc import Callable
from typing import Any, TypeVar

Answer = TypeVar("Answer")


def with_room(work: Callable[..., Answer], *arguments: Any) -> Answer:
    return work(*arguments)


# A frame this large gets a chunk of twice its size, and the rest holds all that it calls.
with_room.__code__ = with_room.__code__.replace(co_stacksize=2**15)
