"""The game record: a match as its moves, with every shuffle written out."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

from games.engine.catalogue import GAMES
from games.engine.game import BadRules, Game
from games.engine.match import IllegalMove, Json, Match
from games.engine.reading import is_one_of, is_whole
from games.engine.wording import one_of

FORMAT = 1


class BadRecord(Exception):
    """Something that is not a game record at all. The message says what is wrong with it."""


class IllegalRecord(Exception):
    """A record with an illegal move: the first is at `index`."""

    def __init__(self, index: int, reason: str) -> None:
        super().__init__(reason)
        self.index = index


@dataclass(frozen=True)
class Record:
    game: Game
    seats: int
    dealer: int
    rules: Json
    moves: Sequence[Json]

    @classmethod
    def from_json(cls, record: Any) -> Self:
        """Checks all but the moves, which are judged as they are replayed."""
        if not isinstance(record, Mapping):
            raise BadRecord("A record must be a JSON object.")
        for key in ("format", "game", "seats", "dealer", "moves"):
            if key not in record:
                raise BadRecord(f"The record has no “{key}”.")
        if not is_whole(record["format"], FORMAT, FORMAT):
            raise BadRecord(f"“format” must be the whole number {FORMAT}.")
        if not is_one_of(record["game"], GAMES):
            raise BadRecord(f"“game” must be {one_of(GAMES)}.")
        if not isinstance(record["moves"], list):
            raise BadRecord("“moves” must be a list.")
        game, rules = GAMES[record["game"]], record.get("rules", {})
        try:
            game.start(record["seats"], record["dealer"], rules)
        except BadRules as error:
            raise BadRecord(str(error)) from error
        return cls(game, record["seats"], record["dealer"], rules, record["moves"])

    def to_json(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "game": self.game.key,
            "seats": self.seats,
            "dealer": self.dealer,
            "rules": dict(self.rules),
            "moves": list(self.moves),
        }

    def positions(self) -> Iterator[Match]:
        """The match before any move, and then after each. Raises `IllegalRecord`."""
        match = self.game.start(self.seats, self.dealer, self.rules)
        yield match
        for index, move in enumerate(self.moves):
            try:
                match = match.play(move)
            except IllegalMove as error:
                raise IllegalRecord(index, str(error)) from error
            yield match

    def replay(self) -> Match:
        """The match after the last move. Raises `IllegalRecord`."""
        positions = self.positions()
        match = next(positions)
        for later in positions:
            match = later
        return match

    def broken_off(self) -> Self:
        """The record of `Match.broken_off`: without the hand that it undoes, and then ended."""
        positions = list(self.positions())
        if positions[-1].broken_off() is positions[-1]:
            return self
        kept = max(index for index, match in enumerate(positions) if match.between_hands)
        end = positions[kept].early_end
        return replace(self, moves=[*self.moves[:kept], *([end] if end else [])])


def verdict(record: Any) -> Json:
    """The referee's line for any JSON value."""
    try:
        match = Record.from_json(record).replay()
    except BadRecord as error:
        return {"ok": False, "reason": str(error)}
    except IllegalRecord as error:
        return {"ok": False, "move": error.index, "reason": str(error)}
    return {"ok": True, "over": match.over, **match.verdict()}
