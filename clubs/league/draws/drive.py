"""A drive: Loser with whoever comes, and new partners each round.

A small room that is drawn a round at a time can run into a dead end. So while the same people
stay, it follows a movement that was made for the whole night.
"""

from random import Random

from clubs.league.draws import movements, new_partners, whist
from clubs.league.draws.draw import Room, Round, plan
from clubs.league.draws.new_partners import TABLES, side_sizes
from clubs.league.draws.prices import Prices
from clubs.league.errors import LeagueError

__all__ = ["MOST_PLAYERS", "MOST_ROUNDS", "TABLES", "movement", "next_round", "side_sizes"]

MOST_PLAYERS = 200
MOST_ROUNDS = 40
# Up to this many rounds meet no dead end, so the search is free to avoid earlier nights' partners.
SHORT_NIGHT = 4
LONG_NIGHT = 6  # What to allow for when nobody has said.


def next_round(room: Room, rng: Random) -> Round:
    if choices := _next_in_movement(room):
        return min(choices, key=Prices(room).of)
    return new_partners.next_round(room, rng)


def movement(players: int, rounds: int, tables: str = "mixed") -> list[Round]:
    """A whole night's plan for players numbered from 1. A request always has the same answer."""
    if tables not in TABLES:
        raise LeagueError("The tables can be fours, mixed or sixes.")
    if not 4 <= players <= MOST_PLAYERS:
        raise LeagueError(
            f"A plan is for 4 to {MOST_PLAYERS} players, not {players}. "
            + ("Loser needs two on each side." if players < 4 else "Split them between rooms.")
        )
    if not 1 <= rounds <= MOST_ROUNDS:
        raise LeagueError(f"A plan is for 1 to {MOST_ROUNDS} rounds, not {rounds}.")
    room = Room(range(1, players + 1), table_size=TABLES[tables], rounds=rounds)
    drawn = plan(next_round, room, Random(0))
    return movements.renamed(drawn, room.present)


def _next_in_movement(room: Room) -> list[Round]:
    """The rounds that can come next, if the night has kept to a movement so far."""
    players, played = len(room.present), len(room.tonight)
    all_fours = set(side_sizes(players, room.table_size)) == {2}
    if not played or set(room.present) != set(movements.seat_order(room.tonight[0])):
        return []
    short = 0 < room.rounds <= SHORT_NIGHT
    if all_fours and not short and (cycle := whist.cycle(players)):
        return movements.kept_to(cycle, room.tonight)  # Its rounds can come in any order.
    if room.earlier and room.rounds <= SHORT_NIGHT:
        return []
    rounds = min(room.rounds or LONG_NIGHT, MOST_ROUNDS)
    searched = movements.searched(players, rounds, room.table_size)
    if not movements.kept_to(searched[:played], room.tonight):
        return []
    return movements.kept_to(searched, room.tonight)[played : played + 1]
