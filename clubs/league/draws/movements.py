"""Movements: plans for a whole night of a drive, and how to fit one to the people in the room."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from random import Random

from clubs.league.draws import new_partners
from clubs.league.draws.draw import Room, Round, plan, seated
from clubs.league.draws.prices import at_sixes, partners, rivals

SMALL_ROOM = 24
MOST_ATTEMPTS = 8
# Shared among the attempts at a movement, so that a hopeless one is given up within a second.
SEATS_TO_TRY = 600


@lru_cache(maxsize=64)
def searched(players: int, rounds: int, table_size: int) -> tuple[Round, ...]:
    """The best of several attempts, for players numbered from 0. Empty if none is needed."""
    if players > min(SMALL_ROOM, 4 * rounds) or players * rounds > SEATS_TO_TRY:
        return ()
    room, rng = Room(range(players), table_size=table_size, rounds=rounds), Random(0)
    attempts = []
    for _ in range(min(MOST_ATTEMPTS, SEATS_TO_TRY // (players * rounds))):
        attempts.append(plan(new_partners.next_round, room, rng))
        if not any(_faults(attempts[-1], players)):
            break
    return tuple(min(attempts, key=lambda attempt: _faults(attempt, players)))


def kept_to(movement: Sequence[Round], tonight: Sequence[Round]) -> list[Round]:
    """The movement for the people of tonight's first round. Empty if any round is not in it."""
    people = seat_order(tonight[0])
    if not movement or len(people) != len(seat_order(movement[0])):
        return []
    fitted = renamed(movement, people)
    return fitted if all(_in_order(past) in fitted for past in tonight) else []


def renamed(movement: Sequence[Round], people: Sequence[int]) -> list[Round]:
    """The same movement, with `people` taking the seats of its first round in order."""
    new = dict(zip(seat_order(movement[0]), people, strict=True)).__getitem__
    return [
        _in_order(
            Round(
                tuple(tuple(tuple(map(new, side)) for side in table) for table in drawn.tables),
                tuple(map(new, drawn.resting)),
            )
        )
        for drawn in movement
    ]


def seat_order(drawn: Round) -> list[int]:
    drawn = _in_order(drawn)
    return [*(player for table in drawn.tables for player in seated(table)), *drawn.resting]


def _in_order(drawn: Round) -> Round:
    """One spelling of a round, however its tables, sides and partners were listed."""
    tables = (tuple(sorted(tuple(sorted(side)) for side in table)) for table in drawn.tables)
    ordered = sorted(tables, key=lambda table: (len(seated(table)), table))
    return Round(tuple(ordered), tuple(sorted(drawn.resting)))


def _faults(rounds: Sequence[Round], players: int) -> tuple[int, int, int]:
    """Repeated partners, unfairness in the tables of six, and third meetings as rivals."""
    sixes = Counter(at_sixes(rounds))
    shares = [sixes[player] for player in range(players)]
    return (
        sum(times - 1 for times in Counter(partners(rounds)).values()),
        max(0, max(shares) - min(shares) - 1),
        sum(max(0, times - 2) for times in Counter(rivals(rounds)).values()),
    )
