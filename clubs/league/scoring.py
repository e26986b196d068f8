"""How a season is scored: the settings that an organiser may change, and their wording."""

import math
from collections.abc import Mapping
from dataclasses import asdict, dataclass, fields
from typing import Any, Self

from clubs.league.errors import LeagueError

LOSER_TIE_BREAKS = {
    "head_to_head_points": "points in the matches among the tied teams",
    "head_to_head_letters": "letter difference in the matches among the tied teams",
    "letter_difference": "letter difference in all matches",
    "wins": "matches won",
    "letters_given": "letters given to opponents",
}
LOO_METHODS = {"placing": "placing", "stakes": "net stakes"}
LOO_TIE_BREAKS = {"net_stakes": "net stakes", "wins": "tables won", "played": "matches played"}


@dataclass(frozen=True)
class _Scoring:
    def to_json(self) -> dict[str, Any]:
        return {k: list(v) if isinstance(v, tuple) else v for k, v in asdict(self).items()}

    @classmethod
    def from_json(cls, settings: Mapping[str, Any]) -> Self:
        """Settings that are left out take their defaults."""
        if unknown := settings.keys() - {field.name for field in fields(cls)}:
            raise LeagueError(f"There is no scoring setting called “{min(unknown)}”.")
        return cls(**{k: tuple(v) if isinstance(v, list) else v for k, v in settings.items()})


@dataclass(frozen=True)
class LoserScoring(_Scoring):
    win: int = 2
    loss: int = 1
    forfeit: int = 0
    tie_breaks: tuple[str, ...] = (
        "head_to_head_points",
        "head_to_head_letters",
        "letter_difference",
    )
    # How many of a player's nights count in a season of drives. None: two thirds of them.
    best: int | None = None

    def to_json(self) -> dict[str, Any]:
        return {key: value for key, value in super().to_json().items() if value is not None}

    def __post_init__(self) -> None:
        LooScoring(best=self.best)
        if any(type(points) is not int for points in (self.win, self.loss, self.forfeit)):
            raise LeagueError("Points must be whole numbers.")
        if not self.win > self.loss >= self.forfeit:
            raise LeagueError(
                "A win must be worth more than a loss, and a loss at least as much as a forfeit."
            )
        _check_tie_breaks(self.tie_breaks, LOSER_TIE_BREAKS)

    def describe(self) -> str:
        names = [LOSER_TIE_BREAKS[key] for key in self.tie_breaks]
        return f"{self.describe_points()} {_describe_ties('Teams', names)}"

    def describe_points(self) -> str:
        points = f"{self.win} point{'' if self.win == 1 else 's'}"
        return f"A win is worth {points}, a loss {self.loss} and a forfeit {self.forfeit}."


@dataclass(frozen=True)
class LooScoring(_Scoring):
    method: str = "placing"
    # How many of a player's matches count by placing. None: two thirds of the season's rounds.
    best: int | None = None
    tie_breaks: tuple[str, ...] = ("net_stakes",)

    def __post_init__(self) -> None:
        if self.method not in LOO_METHODS:
            raise LeagueError("A Loo season is ranked by placing or by stakes.")
        if self.best is not None and (type(self.best) is not int or self.best < 1):
            raise LeagueError("At least one match must count.")
        _check_tie_breaks(self.tie_breaks, LOO_TIE_BREAKS)

    def counted(self, season_rounds: int) -> int:
        """How many of a player's matches count by placing."""
        return self.best or math.ceil(season_rounds * 2 / 3)

    def describe(self, season_rounds: int = 0) -> str:
        if self.method == "stakes":
            names = [LOO_TIE_BREAKS[key] for key in self.tie_breaks if key != "net_stakes"]
            return (
                "Players are ranked by their net stakes. Those who have played fewer than half "
                "of the rounds so far are listed below the rest. "
            ) + _describe_ties("Players", names)
        return (
            "A match scores the percentage of the table that you finished above, ties counting "
            f"half. {self._describe_counted(season_rounds)} "
        ) + _describe_ties("Players", [LOO_TIE_BREAKS[key] for key in self.tie_breaks])

    def _describe_counted(self, season_rounds: int) -> str:
        match self.counted(season_rounds):
            case 0:
                return "Your best matches count, up to two thirds of the season’s rounds."
            case 1:
                return "Your best match counts."
            case counted:
                return f"Your best {counted} matches are added up."


def _check_tie_breaks(chosen: tuple[str, ...], known: Mapping[str, str]) -> None:
    for key in chosen:
        if key not in known:
            raise LeagueError(f"There is no tie-break called “{key}”.")
        if chosen.count(key) > 1:
            raise LeagueError(f"The tie-break “{known[key]}” is listed twice.")


def _describe_ties(who: str, names: list[str]) -> str:
    if not names:
        return f"{who} who are level share the place."
    steps = ", then by ".join(names)
    return f"{who} who are level are separated by {steps}; after that they share the place."
