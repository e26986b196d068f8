"""Loo with whoever comes: tables at which as few as possible have met this season."""

from random import Random

from clubs.league import seating
from clubs.league.draws.draw import Room, Round, seated


def next_round(room: Room, rng: Random) -> Round:
    tables = seating.seat(
        room.present,
        [seated(table) for past in room.played for table in past.tables],
        preferred=room.table_size or seating.PREFERRED_SIZE,
        seed=rng.getrandbits(64),
    )
    return Round(tuple(tuple((player,) for player in table) for table in tables))
