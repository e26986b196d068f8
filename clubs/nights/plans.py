"""All of a drive's rounds drawn at once, to be printed for a room with no phones."""

from dataclasses import replace
from random import Random

from clubs.league.draws import draw, drive, movements
from clubs.league.draws.draw import Room
from clubs.models import Night
from clubs.nights import attendance
from clubs.nights.rooms import room_for
from clubs.nights.rounds import draw_of, enter, lay_round, next_round_number, open_round
from clubs.nights.seating import seat_round
from clubs.refusal import Refused
from clubs.writes.guards import refusing
from clubs.writes.services import service

MOST_ROUNDS = 20


@service
def plan_night(night: Night, rounds: int) -> None:
    """Draws for those who are ticked in, until the night has so many rounds."""
    season, present = night.season, attendance.turnout(night).present
    if not (season.format.seats_players and season.format.has_partners):
        raise Refused("Only a drive is planned ahead.")
    if next_round_number(night) == 1:
        seat_round(night, present)
    enter(season, present)
    room = replace(room_for(night, [player.pk for player in present]), rounds=rounds)
    if not len(room.tonight) <= rounds <= MOST_ROUNDS:
        raise Refused(f"Choose from {len(room.tonight)} to {MOST_ROUNDS} rounds.")
    with refusing():
        planned = None if season.visitors else _movement(room, season.tables)
        planned = planned or draw.plan(draw_of(season), room, Random(night.pk))
    for drawn in planned:
        lay_round(open_round(night, None), season.divisions.get(), drawn)
    night.is_planned = True
    night.save(update_fields=["is_planned"])


def _movement(room: Room, tables: str) -> list[draw.Round]:
    """What is left of the plan that `clubnight movement` prints, if the night has kept to it."""
    movement = drive.movement(len(room.present), room.rounds, tables)
    if set(movements.seat_order(room.tonight[0])) != set(room.present):
        return []
    played = len(room.tonight)
    if not movements.kept_to(movement[:played], room.tonight):
        return []
    return movements.kept_to(movement, room.tonight)[played:]
