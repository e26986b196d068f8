"""A round that is drawn on the night, and its tables of players."""

from collections.abc import Iterable, Sequence
from datetime import timedelta
from random import Random

from django.utils import timezone

from clubs.league.draws import draw
from clubs.league.draws.draw import Draw, Room, in_seat_order
from clubs.models import Appearance, Division, Entry, Match, Night, Player, Round, Season
from clubs.nights.calendar import add_round
from clubs.nights.fixtures import next_table_number
from clubs.refusal import Refused
from clubs.writes.guards import check_open, refusing
from clubs.writes.services import service


def next_round_number(night: Night) -> int:
    """The first round after those that have been seated."""
    last = night.rounds.filter(matches__is_playoff=False).last()
    return last.number + 1 if last else 1


def open_round(night: Night, number: int | None) -> Round:
    """The night's next round, which is added if need be."""
    check_open(night.season)
    due = next_round_number(night)
    if number not in (None, due):
        raise Refused("The seating has just changed. Look at the tables, and try again if need be.")
    return night.rounds.filter(number__gte=due, matches=None).first() or add_round(night)


def draw_for(round_: Round, room: Room) -> draw.Round:
    with refusing():
        return draw_of(round_.night.season)(room, Random(round_.pk))


def lay_round(round_: Round, division: Division, drawn: draw.Round) -> None:
    for table in drawn.tables:
        lay_table(round_, division, in_seat_order(table))
    round_.resting.add(*division.season.entries.filter(player__in=drawn.resting))


@service
def lay_table(
    round_: Round, division: Division, players: Sequence[int], *, is_playoff: bool = False
) -> Match:
    match = Match.objects.create(
        season=division.season,
        division=division,
        round=round_,
        number=next_table_number(round_),
        starts_at=round_.night.starts_at,
        is_playoff=is_playoff,
    )
    reseat(match, players)
    return match


def tables_of(round_: Round) -> list[Match]:
    return list(round_.matches.order_by("number"))


def draw_of(season: Season) -> Draw:
    if season.format.next_round is None:
        raise Refused("This season is not drawn round by round.")
    return season.format.next_round


def sitters(match: Match) -> list[int]:
    return list(match.appearances.values_list("player", flat=True))


def check_unstarted(match: Match) -> None:
    if match.has_started():
        raise Refused(f"Table {match.number} has started, so its players stay where they are.")


def reseat(match: Match, players: Sequence[int]) -> None:
    check_unstarted(match)
    match.appearances.all().delete()
    Appearance.objects.bulk_create(
        Appearance(match=match, player_id=player, seat=seat) for seat, player in enumerate(players)
    )


def enter(season: Season, players: Iterable[Player]) -> list[Entry]:
    """Their entries. Anyone new to the season joins its lowest division."""
    lowest = season.divisions.latest("level")
    players = list(players)
    Entry.objects.bulk_create(
        (Entry(season=season, division=lowest, player=player) for player in players),
        ignore_conflicts=True,
    )
    entries = season.entries.filter(player__in=players).select_related("division")
    return list(entries.order_by("division__level"))


@service
def set_clock(round_: Round, minutes: int | None) -> None:
    """Starts the clock on the room's screen, or with None takes it off. It decides nothing."""
    check_open(round_.night.season)
    round_.ends_at = timezone.now() + timedelta(minutes=minutes) if minutes else None
    round_.save(update_fields=["ends_at"])
