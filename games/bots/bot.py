"""What a bot is given and what it gives back. Both can be sent to a worker process."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum
from typing import Any

from games.engine.match import Json
from games.engine.signals import Gesture, Signal


class Level(IntEnum):
    BEGINNER = 1
    REGULAR = 2
    EXPERT = 3


@dataclass(frozen=True)
class Sight:
    """All that a bot knows: no more than a person in its seat would."""

    seat: int
    public: Json
    private: Json
    # Announced moves and gestures since the bot last thought, oldest first.
    news: tuple[Json | Gesture, ...] = ()
    signals: tuple[Signal, ...] = ()
    now: float = 0.0
    # 1 at the usual pace, and more at a relaxed table, where gestures are further apart.
    slowness: float = 1.0


@dataclass(frozen=True)
class Decision:
    """After `delay` seconds the table makes the move or the gestures, and asks again.

    With no delay the bot has nothing to do, and is asked again when there is news.
    """

    move: Json | None = None
    gestures: tuple[str, ...] = ()
    delay: float | None = None
    memory: Any = None
    reason: str = ""


@dataclass(frozen=True)
class BetterMove:
    move: Json
    # How many more chips it can be expected to bring than the move that was made.
    chips: float
    reason: str


@dataclass(frozen=True)
class Bot:
    # (sight, level, memory, seed). Memory is None at first, and again after a restart.
    think: Callable[[Sight, Level, Any, int], Decision]
    # Whether this thought is too slow for the serving process.
    thinks_hard: Callable[[Sight, Level], bool]
    # (sight, the move that was made) -> a clearly better one. None for a game with no review.
    review: Callable[[Sight, Json], BetterMove | None] | None = None
    # The stacked deck for a newcomer's first hand.
    lesson_deck: tuple[str, ...] = ()
