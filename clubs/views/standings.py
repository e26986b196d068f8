"""A season's standings, and the other ways of looking at its results."""

from typing import Any

from django.http import HttpResponse

from clubs.access import Audience, ClubRequest, open_to
from clubs.formats import format_of
from clubs.services import comparisons
from clubs.services.nights import next_night
from clubs.services.season_record import SeasonRecord, entries_of, league_rounds
from clubs.services.standings import shown_standings
from clubs.views.following import follow, season_or_404
from games.options import TableOptions


@open_to(Audience.FOLLOWERS)
def standings(request: ClubRequest, pk: int) -> HttpResponse:
    season = season_or_404(request, pk)

    def look() -> dict[str, Any]:
        game = season.league.game
        return {
            "tab": "Standings",
            "tables": shown_standings(season),
            "next_night": None if season.closed_at else next_night(season),
            "is_drawn": season.has_playoff_draw,
            "is_latest": season.closed_at and season == season.league.seasons.first(),
            "honoured": season.entries.exclude(honour="")
            .select_related("division", "team", "player")
            .order_by("division__level", "honour", "pk"),
            "scoring": format_of(season).describe_scoring(season.scoring, league_rounds(season)),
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
