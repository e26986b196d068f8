"""A ladder's matches, which members arrange for themselves."""

from collections.abc import Sequence

from django.db.models import Max
from django.utils import timezone

from clubs.models import Match, Player, Season
from clubs.nights.calendar import start_of_today
from clubs.nights.rounds import enter, reseat
from clubs.refusal import Refused
from clubs.writes.guards import check_open
from clubs.writes.services import service
from games.engine.wording import listed

MOST_WAITING = 3


@service
def start_match(season: Season, seated: Sequence[Player], *, by: Player) -> Match:
    """`seated` are in seat order. It is then played live, or with real cards, as any other is."""
    check_open(season)
    game, now = season.league.game, timezone.now()
    if not season.format.is_any_time:
        raise Refused("This season’s matches are drawn, and cannot be chosen.")
    if len(set(seated)) != len(seated):
        raise Refused("Nobody can take two seats.")
    if len(seated) not in game.seat_counts:
        sizes = listed(game.seat_counts, "or")
        raise Refused(f"{game.name} is for {sizes} players, and you chose {len(seated)}.")
    if not (by.organises or by in seated):
        raise Refused("You can start only a match that you are in.")
    waiting = season.matches.unstarted().filter(appearances__player=by)
    if not by.organises and waiting.count() >= MOST_WAITING:
        raise Refused(f"You have {MOST_WAITING} matches waiting. Play one, or call it off, first.")
    today = season.matches.filter(starts_at__gte=start_of_today(season, now))
    match = Match.objects.create(
        season=season,
        division=enter(season, seated)[0].division,
        number=(today.aggregate(last=Max("number"))["last"] or 0) + 1,
        starts_at=now,
    )
    reseat(match, [player.pk for player in seated])
    return match


def may_call_off(match: Match, by: Player) -> bool:
    plays = any(seat.player_id == by.pk for seat in match.appearances.all())
    return match.season.format.is_any_time and (plays or by.organises)


@service
def call_off(match: Match, *, by: Player) -> None:
    if not may_call_off(match, by):
        raise Refused("Only its players, or an organiser, can call off a ladder’s match.")
    if match.has_started():
        raise Refused("This match has been started, so it cannot be called off.")
    match.delete()
