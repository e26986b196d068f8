"""Whist movements, in which each player partners every other once and opposes every other twice."""

from clubs.league.draws.draw import Round

# By the number of players, a first round with seats numbered from 0. Each later round moves
# everyone on by one, round a circle. Where nobody rests, the last seat stays out of the circle.
_FIRST_ROUNDS = {
    4: [(0, 1, 2, 3)],
    5: [(0, 3, 1, 2)],
    8: [(0, 1, 2, 4), (3, 6, 5, 7)],
    12: [(0, 1, 2, 5), (3, 7, 8, 10), (4, 9, 6, 11)],
    13: [(0, 3, 1, 6), (2, 11, 5, 7), (4, 10, 8, 9)],
    16: [(0, 15, 5, 10), (1, 4, 2, 8), (3, 14, 11, 12), (6, 13, 7, 9)],
    17: [(0, 1, 2, 7), (3, 14, 9, 11), (4, 8, 5, 12), (6, 15, 10, 13)],
    20: [(0, 1, 2, 4), (3, 17, 9, 12), (5, 19, 11, 15), (6, 13, 10, 18), (7, 16, 8, 14)],
    21: [(0, 1, 2, 5), (3, 12, 11, 18), (4, 8, 13, 15), (6, 19, 10, 16), (7, 17, 9, 14)],
}


def cycle(players: int) -> list[Round]:
    """Every round of the movement, for players numbered from 0. Empty if none is known."""
    if players not in _FIRST_ROUNDS:
        return []
    resting = [players - 1] * (players % 2)
    circle = players if resting else players - 1

    def moved(seats: list[int], steps: int) -> tuple[int, ...]:
        return tuple((seat + steps) % circle if seat < circle else seat for seat in seats)

    def round_after(steps: int) -> Round:
        first = _FIRST_ROUNDS[players]
        tables = tuple((moved([a, b], steps), moved([c, d], steps)) for a, b, c, d in first)
        return Round(tables, moved(resting, steps))

    return [round_after(steps) for steps in range(circle)]
