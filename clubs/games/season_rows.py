"""A season as the rows of a results sheet. Each game says how its matches are written."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import datetime

from clubs.files.season_sheet import GUEST, VISITOR, WITHDRAWN
from clubs.files.writing import Cell, Table
from clubs.formats.format import Timing
from clubs.games.sheet_kinds import kind_cells
from clubs.models import Entry, Match, Player, Result, Round, Season, Team

Cells = Mapping[str, Cell]
SHARED = ("division", "playoff", "deduction", "reason", "tie order", "note")
# After every column that a season of the usual kind has.
OF_OTHER_KINDS = ("seed", "kind of season", "other club")


class SeasonRows(ABC):
    # The columns that are always there, and those that are there only if some row uses them.
    columns: tuple[Sequence[str], Sequence[str]]

    def __init__(self, season: Season, ids: Mapping[int, str], *, with_results: bool) -> None:
        """`ids` tell apart the players who have namesakes."""
        self.season, self.ids, self.with_results = season, ids, with_results
        entries = season.entries.select_related("team", "player", "division")
        self.entries = list(
            entries.prefetch_related("deductions").order_by("division__level", "pk")
        )
        self.entry_of = {entry.player_id: entry for entry in self.entries}
        self.has_divisions = season.divisions.count() > 1
        # A tie whose teams are not yet known has nothing to write.
        self.matches = [one for one in season.matches.in_playing_order() if one.sides_are_known]

    def table(self, title: str) -> Table:
        always, optional = self.columns
        rows = [*self._entrant_rows(), *self.match_rows(), *self._round_rows()]
        kind = kind_cells(self.season)
        headings = [*always, *optional, *OF_OTHER_KINDS]
        grid = [[{**row, **kind}.get(heading) for heading in headings] for row in rows]
        return Table(title, headings, grid).without_empty([*optional, *OF_OTHER_KINDS])

    @abstractmethod
    def match_rows(self) -> Iterator[Cells]: ...

    @abstractmethod
    def name_cells(self, entrant: Team | Player) -> Cells: ...

    def named(self, entry: Entry) -> Cells:
        is_guest = entry.player and entry.player.role == Player.Role.GUEST
        roles = {WITHDRAWN: entry.is_annulled, VISITOR: entry.is_visitor, GUEST: is_guest}
        return {
            **self.name_cells(entry.entrant),
            "role": next((role for role in roles if roles[role]), None),
            "division": entry.division.name if self.has_divisions else None,
        }

    def when(self, starts_at: datetime, round_number: int) -> Cells:
        local = starts_at.astimezone(self.season.league.club.zone)
        return {"date": local.date(), "time": f"{local:%H:%M}", "round": round_number}

    def standing_of(self, match: Match) -> Cells:
        result = getattr(match, "result", None) if self.with_results else None
        return {
            "playoff": "yes" if match.is_playoff else None,
            "note": f"{result.caveat}: {result.summary}" if result and result.caveat else None,
        }

    def result(self, match: Match) -> Result | None:
        """One that is disputed or abandoned counts for nothing, so it goes in the note alone."""
        result: Result | None = getattr(match, "result", None)
        return result if self.with_results and result and result.counts else None

    def _entrant_rows(self) -> Iterator[Cells]:
        """Rows for what no match shows. With divisions everyone has one, to give their order."""
        season, kind = self.season, self.season.format
        playing = {entry for match in self.matches for entry in self._ranked_in(match)}
        for entry in self.entries:
            named = {**self.named(entry)}
            is_ranked = not entry.is_annulled and (season.is_event or not named["role"])
            # A row of partners has no room for their roles.
            if named["role"] and kind.has_partners and not is_ranked:
                yield named
            if not is_ranked:
                continue
            rulings = {
                "tie order": entry.tie_order if self.with_results else None,
                "seed": entry.seed if kind.is_bracket else None,
            }
            is_special = entry.tie_order is not None or rulings["seed"] or named["role"]
            if self.has_divisions or entry not in playing or is_special:
                yield named | rulings
            for deduction in entry.deductions.all() if self.with_results else ():
                yield named | {"deduction": deduction.points, "reason": deduction.reason}

    def _ranked_in(self, match: Match) -> Iterable[Entry | None]:
        if self.season.format.has_teams:
            return () if match.is_annulled else match.sides
        return (self.entry_of.get(seat.player_id) for seat in match.appearances.all())

    def _round_rows(self) -> Iterator[Cells]:
        """Rounds that are still to be drawn, which count towards the season's length."""
        if self.season.format.timing is Timing.FIXTURES:
            return
        written = {match.round_id for match in self.matches}
        rounds = Round.objects.filter(night__season=self.season).select_related("night")
        for round_ in rounds.order_by("night__starts_at", "number"):
            if round_.pk not in written:
                yield self.when(round_.night.starts_at, round_.number)
