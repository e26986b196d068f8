"""One night's own ranking, of everyone who played in it."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date

from msgspec import structs

from clubs.formats.rankings.base import Played, Terms
from clubs.models import Division, Night
from clubs.models.matches import MatchQuerySet
from clubs.standings.remembering import Remembered
from clubs.standings.rows import Standings, division_standings, shown_standings
from clubs.standings.season_record import SeasonRecord


class NightRecord(SeasonRecord):
    """Divisions, deductions and rulings on ties belong to the season, and have no part in it."""

    def __init__(self, night: Night) -> None:
        self.night = night
        super().__init__(night.season)
        self.ranking = self.format.night_ranking or self.ranking
        self.deductions = []
        self.played = [structs.replace(one, day=date.min) for one in self.played]

    def ranked(self, division: Division) -> list[int]:
        playing = {entry for one in self.played for entry in one.sides}
        return [entry for entry in self.entries if entry in playing]

    def played_by(self, entries: Iterable[int]) -> list[Played]:
        return self.played

    def terms(self, until: date = date.max) -> Terms:
        return replace(super().terms(until), decided=())

    def _matches(self) -> MatchQuerySet:
        return self.season.matches.filter(round__night=self.night)


def night_standings(night: Night, fewest: int = 2) -> Standings | None:
    """None for a night with under `fewest` tables. An event's are its season's."""
    season = night.season
    if season.is_event:
        return shown_standings(season)[0]
    return night_standings_at(season.revision, night, fewest)


@Remembered
def night_standings_at(_revision: int, night: Night, fewest: int) -> Standings | None:
    matches = night.season.matches.filter(round__night=night, is_playoff=False)
    if matches.count() < fewest or not matches.exclude(result=None).exists():
        return None
    record = NightRecord(night)
    table = division_standings(record, record.divisions[0])
    rows = [replace(row, is_last_through=False) for row in table.rows]
    return replace(table, rows=rows, annulled=[])
