"""A division's table, derived from its results."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime
from functools import cached_property
from itertools import pairwise

from django.utils import timezone

from clubs.formats.rankings.base import Column, Line
from clubs.league.numerals import figure, places_for
from clubs.league.ranking import Place, Separation
from clubs.league.standings.friendly import ClubScore
from clubs.models import Deduction, Division, Entry, Player, Result, Season
from clubs.models.members import face_of
from clubs.standings.remembering import Remembered
from clubs.standings.season_record import SeasonRecord

# A long roster would crowd out its team's name on a phone.
MOST_FACES = 3


@dataclass(frozen=True)
class Row:
    entry: Entry
    line: Line
    # Places gained on the latest night; negative for places lost.
    movement: int
    # It has a result that does not count until an organiser settles it.
    is_disputed: bool
    provisional_until: datetime | None
    deductions: list[Deduction]
    # Whether the line for the playoffs is drawn under it.
    is_last_through: bool
    # Why that result does not count, such as "Abandoned".
    held_up: str = ""
    faces: tuple[str, ...] = ()

    @property
    def direction(self) -> str:
        return "up" if self.movement > 0 else "down"

    @property
    def places_moved(self) -> str:
        return str(abs(self.movement))

    @property
    def is_provisional(self) -> bool:
        return self.provisional_until is not None and timezone.now() < self.provisional_until

    @property
    def deducted(self) -> int:
        return sum(deduction.points for deduction in self.deductions)

    @property
    def place(self) -> Place:
        return self.line.place


@dataclass(frozen=True)
class Standings:
    division: Division
    columns: tuple[Column, ...]
    rows: list[Row]
    annulled: list[Entry]
    # The badge of a row that is not qualified.
    unqualified: str = ""
    # In a friendly.
    club_score: ClubScore | None = None
    honoured: Sequence[Entry] = ()
    # How it is scored, in words.
    scoring: str = ""

    @cached_property
    def has_results(self) -> bool:
        return any(row.line.played for row in self.rows)

    @property
    def has_provisional(self) -> bool:
        return any(row.is_provisional for row in self.rows)

    @property
    def has_disputes(self) -> bool:
        return any(row.held_up for row in self.rows)

    @property
    def deductions(self) -> list[Deduction]:
        return [deduction for row in self.rows for deduction in row.deductions]

    @property
    def podium(self) -> list[Row]:
        """The first three places, of those who have played."""
        return [row for row in self.rows if row.place.rank <= 3 and row.line.played]

    @property
    def has_cut(self) -> bool:
        return any(row.is_last_through for row in self.rows)

    @cached_property
    def tie_breaks(self) -> list[str]:
        """A sentence for each pair of neighbours that a tie-break separated."""
        return [
            _explain(above.entry, below.entry, gap)
            for above, below in pairwise(self.rows)
            if (gap := above.place.from_below) and gap.is_tie_break
        ]


def season_standings(season: Season, only: Division | None = None) -> list[Standings]:
    """Every division's table, the top one first, or `only` that one's."""
    record = SeasonRecord(season, only)
    return [division_standings(record, division) for division in record.divisions]


def shown_standings(season: Season, only: Division | None = None) -> list[Standings]:
    """`season_standings`, worked out once for all who read this revision of the season.

    For pages only: inside a transaction, the revision may yet be rolled back and used again.
    """
    return standings_at(season.revision, season, only)


@Remembered
def standings_at(_revision: int, season: Season, only: Division | None) -> list[Standings]:
    tables = season_standings(season, only)
    for table in tables:
        # Worded now, so that each reader's copy has them.
        _ = table.tie_breaks
    return tables


def division_standings(record: SeasonRecord, division: Division) -> Standings:
    entries = record.ranked(division)
    played = record.played_by(entries)
    days = sorted({one.day for one in played})
    before = record.lines(entries, played, days[-2]) if len(days) > 1 else []
    was = {line.place.competitor: line.place.rank for line in before}
    held_up = {
        side: Result.Status(one.status).label for one in record.held_up for side in one.sides
    }
    waits = sorted((one.provisional_until, one.sides) for one in played if one.provisional_until)
    provisional_until = {side: until for until, sides in waits for side in sides}
    lines = record.lines(entries, played, date.max)
    active = [line for line in lines if not record.entries[line.place.competitor].withdrawn_at]
    places = record.season.playoff_places
    last_through = active[places - 1] if played and 0 < places < len(active) else None

    faces = _faces([record.entries[entry] for entry in entries])

    def row(line: Line) -> Row:
        entry = line.place.competitor
        return Row(
            entry=record.entries[entry],
            line=line,
            movement=was.get(entry, line.place.rank) - line.place.rank,
            is_disputed=entry in held_up,
            held_up=held_up.get(entry, ""),
            faces=faces[entry],
            provisional_until=provisional_until.get(entry),
            deductions=[one for one in record.deductions if one.entry_id == entry],
            is_last_through=line is last_through,
        )

    own = [entry for entry in record.entries.values() if entry.division_id == division.pk]
    return Standings(
        division,
        record.ranking.columns(record.season.scoring),
        [row(line) for line in lines],
        [entry for entry in own if entry.is_annulled],
        record.ranking.unqualified,
        _club_score(record),
        sorted((entry for entry in own if entry.honour), key=lambda entry: entry.honour),
        record.describe_scoring(),
    )


def _club_score(record: SeasonRecord) -> ClubScore | None:
    if record.format.club_score is None:
        return None
    visitors = {entry.pk for entry in record.entries.values() if entry.is_visitor}
    return record.format.club_score(record.played, record.entries.keys() - visitors, visitors)


def _explain(above: Entry, below: Entry, gap: Separation) -> str:
    if gap.key == "decision":
        return f"{above} above {below} by {gap.name}."
    places = places_for((gap.above, gap.below), most=2)
    values = f"{figure(gap.above, places)} to {figure(gap.below, places)}"
    return f"{above} above {below} on {gap.name}: {values}."


def _faces(entries: list[Entry]) -> dict[int, tuple[str, ...]]:
    faces: dict[int, tuple[str, ...]] = {
        entry.pk: (entry.player.face,) if entry.player else () for entry in entries
    }
    if teams := {entry.team_id: entry.pk for entry in entries if entry.team_id}:
        players = Player.objects.filter(teams__in=teams).order_by("pk")
        for team, pk, user_id, chosen in players.values_list("teams", "pk", "user", "chosen_face"):
            faces[teams[team]] = (*faces[teams[team]], face_of(pk, user_id, chosen))[:MOST_FACES]
    return faces
