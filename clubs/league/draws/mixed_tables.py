"""Loo with whoever comes: tables at which as few as possible have met this season."""

from random import Random

from clubs.league import seating
from clubs.league.draws.draw import Room, Round, seated
from clubs.league.draws.redraws import Seating


def next_round(room: Room, rng: Random) -> Round:
    tables = seating.seat(
        room.present,
        [seated(table) for past in room.played for table in past.tables],
        preferred=room.table_size or seating.PREFERRED_SIZE,
        seed=rng.getrandbits(64),
    )
    return Round(tuple(tuple((player,) for player in table) for table in tables))


def offers(now: Seating) -> list[seating.Offer]:
    return seating.latecomer_offers(
        now.tables,
        sorted(now.room.present),
        started=now.started,
        history=[seated(table) for past in now.room.played for table in past.tables],
        preferred=now.room.table_size or seating.PREFERRED_SIZE,
        seed=now.seed,
    )
