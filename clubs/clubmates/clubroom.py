"""What is going on in a club at this moment: who is here, and what can be joined or watched."""

from collections import Counter
from dataclasses import dataclass
from datetime import timedelta

from django.utils import timezone

from clubs.clubmates.presence import who_is_here
from clubs.models import Match, OpenTable, Player, Season
from clubs.stamps import stamp_of
from clubs.tables.open_tables import gathered
from games.engine.catalogue import GAMES
from games.models import Seat

MOST_NAMED = 12
MOST_MATCHES = 6
# A match that nobody has woken for this long was walked away from.
DESERTED_AFTER = timedelta(hours=6)


@dataclass(frozen=True)
class Opening:
    table: OpenTable
    free_seats: int
    has_reader: bool


@dataclass(frozen=True)
class Clubroom:
    reader: Player
    named: list[Player]
    unnamed: int
    openings: list[Opening]
    # Each, and whether the reader is in it.
    live: list[tuple[Match, bool]]

    games = GAMES.values()

    @property
    def has_tables(self) -> bool:
        return bool(self.openings or self.live)

    @property
    def stamp(self) -> str:
        return stamp_of(
            [[player.pk for player in self.named], self.unnamed, self.reader.shows_presence],
            [(one.table.pk, one.free_seats, one.has_reader) for one in self.openings],
            [match.pk for match, _ in self.live],
        )


def clubroom(reader: Player) -> Clubroom:
    """Three queries, when nothing is going on."""
    others = who_is_here(reader.club).exclude(pk=reader.pk)
    named = list(others[:MOST_NAMED])
    unnamed = others.count() - MOST_NAMED if len(named) == MOST_NAMED else 0
    return Clubroom(reader, named, unnamed, _openings(reader), _live(reader))


def _openings(reader: Player) -> list[Opening]:
    still_open = reader.club.open_tables.still_open().filter(ladder__closed_at=None)
    tables = list(still_open.select_related("opened_by").prefetch_related("players"))
    seats = Seat.objects.filter(table__in=[one.table_id for one in tables], user__isnull=False)
    seated = list(seats.values_list("table", "user"))
    taken, found = Counter(table for table, _ in seated), []
    for one in tables:
        count = taken[one.table_id] if one.table_id else len(gathered(one))
        has_reader = (one.table_id, reader.user_id) in seated or reader in gathered(one)
        if 0 < count < one.size:
            found.append(Opening(one, one.size - count, has_reader))
    return found


def _live(reader: Player) -> list[tuple[Match, bool]]:
    lately = timezone.now() - DESERTED_AFTER
    # Or the database goes through all of the club's history.
    running = Season.objects.filter(league__club=reader.club_id, closed_at=None)
    matches = Match.objects.live().filter(season__in=running, table__visited_at__gte=lately)
    # Tables that are dealt the same cards cannot be watched until they have all finished.
    matches = matches.filter(table__deal_key="")
    ids = list(matches.order_by("-pk").values_list("pk", flat=True)[:MOST_MATCHES])
    return [
        (match, any(seat.player_id == reader.pk for seat in match.appearances.all()))
        for match in (Match.objects.filter(pk__in=ids).for_listing() if ids else ())
    ]
