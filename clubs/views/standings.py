"""A season's standings, and the other ways of looking at its results."""

from typing import Any

from django.http import HttpResponse

from clubs.access import Audience, ClubRequest, open_to
from clubs.services import comparisons
from clubs.services.nights import next_night
from clubs.services.season_record import SeasonRecord, entries_of
from clubs.services.standings import standings_from
from clubs.views.following import follow, season_or_404
from games.options import TableOptions


@open_to(Audience.FOLLOWERS)
def standings(request: ClubRequest, pk: int) -> HttpResponse:
    season = season_or_404(request, pk)

    def look() -> dict[str, Any]:
        record, game = SeasonRecord(season), season.league.game
        return {
            "tab": "Standings",
            "tables": [standings_from(record, division) for division in record.divisions],
            "next_night": next_night(season),
            "is_drawn": season.matches.filter(is_playoff=True).exists,
            "is_latest": season == season.league.seasons.first(),
            "honoured": sorted(
                (entry for entry in record.entries.values() if entry.honour),
                key=lambda entry: (entry.division.level, entry.honour),
            ),
            "scoring": record.format.describe_scoring(season.scoring, record.rounds),
            "house_rules": game.describe_rules(season.rules),
            "table_options": TableOptions.read(season.table_options).describe(game),
        }

    return follow(request, season, "clubs/seasons/standings.html", look)


@open_to(Audience.FOLLOWERS)
def cross_table(request: ClubRequest, pk: int) -> HttpResponse:
    season = season_or_404(request, pk)

    def look() -> dict[str, Any]:
        record = SeasonRecord(season)
        grids = [(one, comparisons.cross_table(record, one)) for one in record.divisions]
        return {"tab": "Cross-table", "grids": grids, "is_incomplete": bool(record.held_up)}

    return follow(request, season, "clubs/seasons/cross_table.html", look)


@open_to(Audience.FOLLOWERS)
def race(request: ClubRequest, pk: int) -> HttpResponse:
    season = season_or_404(request, pk)

    def look() -> dict[str, Any]:
        record, mine = SeasonRecord(season), entries_of(request.player, season)
        charts = [(one, comparisons.race(record, one, mine)) for one in record.divisions]
        return {"tab": "Race", "charts": charts}

    return follow(request, season, "clubs/seasons/race.html", look)
