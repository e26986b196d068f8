"""Bots that make up a table when too few have come. They have no entry, and so no place."""

from collections.abc import Sequence
from random import Random

from django.utils import timezone

from clubs.models import CheckIn, Club, Match, Player, Round
from clubs.models.members import BOT_MARK, HOME_OF_BOTS
from clubs.nights import attendance, rounds
from clubs.online.tonight import Tonight
from clubs.writes.services import service
from games.bots.catalogue import BOT_NAMES


def are_on_offer(tonight: Tonight) -> bool:
    """To people too few for a table, but enough that most of its sides would be theirs."""
    game = tonight.season.league.game
    seats = min(game.seat_counts)
    is_time = tonight.is_drawing or tonight.takes_latecomers
    is_short = (game.teams or seats) // 2 < len(tonight.unseated) < seats
    return tonight.season.format.seats_players and is_time and is_short


def are_wanted(tonight: Tonight) -> bool:
    """By half of those who wait: one who has wandered off cannot keep the rest from playing."""
    waiting = tonight.unseated
    willing = [one for one in tonight.check_ins if one.wants_bots and one.player in waiting]
    return are_on_offer(tonight) and 2 * len(willing) >= len(waiting)


def has_bots(match: Match) -> bool:
    return any(seat.player.is_bot for seat in match.appearances.all())


@service
def make_up_table(round_: Round, people: Sequence[Player]) -> None:
    season = round_.night.season
    division = rounds.enter(season, people)[0].division
    free = _free_bots(season.league.club, round_, min(season.league.game.seat_counts) - len(people))
    # Sides take turns round the table, so that each has a person on it.
    seated = [*Random(round_.pk).sample(people, len(people)), *free]
    rounds.lay_table(round_, division, [player.pk for player in seated])
    round_.resting.remove(*round_.resting.filter(player__in=people))
    attendance.tick_in(round_.night, people)
    CheckIn.objects.filter(lobby__night=round_.night).update(wants_bots=False)


def _free_bots(club: Club, round_: Round, count: int) -> list[Player]:
    known = club.players.filter(visiting_from=HOME_OF_BOTS).order_by("pk")
    free = list(known.exclude(appearances__match__round=round_)[:count])
    while len(free) < count:
        name = BOT_NAMES[known.count() % len(BOT_NAMES)] + BOT_MARK
        free.append(
            club.players.create(
                name=name,
                role=Player.Role.GUEST,
                visiting_from=HOME_OF_BOTS,
                left_at=timezone.now(),
            )
        )
    return free
