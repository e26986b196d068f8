"""A game record, cut into its deals or rounds for stepping through."""

from dataclasses import dataclass

from games.engine.match import Json, Match
from games.engine.record import Record


@dataclass(frozen=True)
class Step:
    before: Match
    move: Json
    after: Match


def hands(record: Record) -> list[list[Step]]:
    played: list[list[Step]] = []
    positions = list(record.positions())
    for before, move, after in zip(positions, record.moves, positions[1:], strict=False):
        if before.between_hands and move["do"] == "shuffle":
            played.append([])
        played[-1].append(Step(before, move, after))
    return played


def frames(hand: list[Step]) -> list[Json]:
    return [
        {
            "move": step.move,
            "view": step.after.public_view(),
            "seats": [step.after.seat_view(seat) for seat in range(step.after.seats)],
        }
        for step in hand
    ]
