"""What lies ahead of a player, and where they stand."""

from dataclasses import dataclass
from datetime import datetime

from django.db.models import Q, QuerySet

from clubs.models import Entry, Match, Night, Player, Season, Team
from clubs.services.standings import Row, standings
from games.models import BookReader


@dataclass(frozen=True)
class Engagement:
    """A match, or a night whose tables are still to be drawn."""

    starts_at: datetime
    season: Season
    title: str
    url: str
    # None until they have said.
    can_come: bool | None


@dataclass(frozen=True)
class Standing:
    entry: Entry
    row: Row
    out_of: int


def unplayed_matches(player: Player) -> list[Match]:
    theirs = (
        Q(appearances__player=player) | Q(home__in=_entries(player)) | Q(away__in=_entries(player))
    )
    matches = Match.objects.filter(theirs, result=None, season__closed_at=None).distinct()
    return [match for match in matches.for_listing() if _is_down_for(player, match)]


def waiting_tables(player: Player) -> list[Match]:
    return [m for m in unplayed_matches(player) if m.table and not m.table.ended_at]


def engagements(player: Player, since: datetime) -> list[Engagement]:
    """Every unplayed match, however late, and the nights from `since`, in order."""
    answers = dict(player.attendances.values_list("night__starts_at", "can_come"))
    found: list[tuple[Match | Night, str]] = [(m, str(m)) for m in unplayed_matches(player)]
    found += [(night, "Club night") for night in _unseated_nights(player, since)]
    return [
        Engagement(
            one.starts_at, one.season, title, one.get_absolute_url(), answers.get(one.starts_at)
        )
        for one, title in sorted(found, key=lambda pair: pair[0].starts_at)
    ]


def standings_of(player: Player) -> list[Standing]:
    found = []
    for entry in _entries(player).select_related("season__league__club", "division", "team"):
        rows = standings(entry.division).rows
        found += [Standing(entry, row, len(rows)) for row in rows if row.entry == entry]
    return found


def exposed_teams(player: Player) -> QuerySet[Team]:
    return player.teams.filter(book__is_exposed=True)


def teams_with_requests(player: Player) -> QuerySet[Team]:
    """Those in which someone else is waiting to be let into the signal book."""
    waiting = BookReader.objects.filter(is_approved=False, table__ended_at=None)
    return player.teams.filter(book__in=waiting.exclude(user=player.user_id).values("book"))


def _entries(player: Player) -> QuerySet[Entry]:
    return Entry.objects.filter(
        Q(player=player) | Q(team__in=player.teams.all()), season__closed_at=None, withdrawn_at=None
    )


def _is_down_for(player: Player, match: Match) -> bool:
    """A side's chosen line-up takes the place of its roster."""
    seats = match.appearances.all()
    if any(seat.player_id == player.pk for seat in seats):
        return True
    chosen = {seat.seat % 2 for seat in seats}
    if not chosen:
        return True
    unchosen = [entry for side, entry in enumerate(match.sides) if entry and side not in chosen]
    return player.teams.filter(entries__in=unchosen).exists()


def _unseated_nights(player: Player, since: datetime) -> QuerySet[Night]:
    seasons = _entries(player).filter(team=None).values("season")
    nights = Night.objects.filter(season__in=seasons, starts_at__gte=since)
    return nights.exclude(rounds__matches__isnull=False).select_related("season__league__club")
