"""Going round the table."""

from collections.abc import Sequence
from functools import cache
from typing import TypeVar

T = TypeVar("T")
Cards = tuple[str, ...]


@cache
def from_left_of(seat: int, seats: int) -> tuple[int, ...]:
    """Every seat, starting on this one's left and ending with it."""
    return tuple((seat + step) % seats for step in range(1, seats + 1))


def deal_hands(deck: Cards, dealer: int, seats: int, size: int) -> tuple[tuple[Cards, ...], Cards]:
    """Each seat's hand, dealt in blocks from the dealer's left, and the rest of the deck."""
    starts = ((seat - dealer - 1) % seats * size for seat in range(seats))
    return tuple(deck[start : start + size] for start in starts), deck[seats * size :]


def with_item(items: Sequence[T], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def without(cards: Cards, *gone: str) -> Cards:
    return tuple(card for card in cards if card not in gone)
