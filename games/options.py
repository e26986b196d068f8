"""How a live table is run, as opposed to the house rules that the engine enforces."""

from dataclasses import asdict, dataclass, fields
from typing import Any, Literal, Self

from games.engine.game import Game
from games.engine.match import Json

PACES = {"usual": "Usual", "relaxed": "Relaxed: a longer look, and slower gestures"}
CLOCKS = {"usual": "Usual", "long": "Long: three times the usual", "off": "No clocks"}
MEETINGS = {
    "start": "Before the match only",
    "once": "Before the match, and once more when a team asks",
    "every_round": "Before every round",
}


@dataclass(frozen=True)
class TableOptions:
    pace: Literal["usual", "relaxed"] = "usual"
    clock: Literal["usual", "long", "off"] = "usual"
    meetings: Literal["start", "once", "every_round"] = "start"
    talk: bool = False
    fidgets: bool = True
    # The first hand is a lesson, dealt from a stacked deck.
    guided: bool = False

    @classmethod
    def read(cls, stored: Json) -> Self:
        return cls(**{f.name: stored[f.name] for f in fields(cls) if f.name in stored})

    def written(self) -> dict[str, Any]:
        return asdict(self)

    def describe(self, game: Game) -> list[str]:
        lines = [
            "The pace is relaxed." if self.pace == "relaxed" else "The pace is the usual one.",
            {
                "usual": "If you run out of time, the table makes a harmless move for you.",
                "long": "Clocks are long. If yours runs out, the table makes a harmless move.",
                "off": "There are no clocks.",
            }[self.clock],
        ]
        if game.teams:
            lines += [
                f"Teams meet in secret {MEETINGS[self.meetings].lower()}.",
                "Table talk is allowed." if self.talk else "There is no talking during a round.",
                "Faces fidget by themselves." if self.fidgets else "Faces move only when told to.",
            ]
        return lines
