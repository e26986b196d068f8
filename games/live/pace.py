"""How long a table gives its players for each thing, in seconds."""

from dataclasses import dataclass
from typing import Self

from games.engine.game import Game
from games.options import TableOptions

LONG_CLOCKS = 3
GESTURE_MS = 1000


@dataclass(frozen=True)
class Pace:
    # 1 at the usual pace. Gestures, and the gaps between them, last this many times as long.
    slowness: float
    look_before_go: float
    between_takes: float
    quiet_laying: float
    longest_laying: float
    # Each is None when the table has turned its clocks off.
    move_clock: float | None
    showdown_clock: float | None
    huddle_clock: float | None

    @classmethod
    def of(cls, game: Game, options: TableOptions) -> Self:
        relaxed = options.pace == "relaxed"
        slowness = 1.6 if relaxed else 1.0
        patience = slowness * (1 if options.clock == "usual" else LONG_CLOCKS)

        def clock(seconds: float) -> float | None:
            return None if options.clock == "off" else seconds * patience

        return cls(
            slowness=slowness,
            look_before_go=4 if relaxed else 2,
            between_takes=2 if relaxed else 0,
            quiet_laying=8 * patience,
            longest_laying=40 * patience,
            move_clock=clock(10 if game.is_race else 30),
            showdown_clock=clock(30),
            huddle_clock=clock(180),
        )

    @property
    def gesture_ms(self) -> int:
        return round(GESTURE_MS * self.slowness)
