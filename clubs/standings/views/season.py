"""The other ways of looking at a season's results: its cross-table and its race."""

from typing import Any

from django.http import HttpResponse

from clubs.standings import comparisons
from clubs.standings.season_record import SeasonRecord
from clubs.web.access import Audience, ClubRequest, open_to
from clubs.web.finding import season_or_404
from clubs.web.polling import follow


@open_to(Audience.FOLLOWERS)
def cross_table(request: ClubRequest, pk: int) -> HttpResponse:
    season = season_or_404(request, pk)

    def look() -> dict[str, Any]:
        record = SeasonRecord(season)
        grids = [(one, comparisons.cross_table(record, one)) for one in record.divisions]
        return {"tab": "Cross-table", "grids": grids, "is_incomplete": bool(record.held_up)}

    return follow(request, season, "clubs/standings/cross_table.html", look)


@open_to(Audience.FOLLOWERS)
def race(request: ClubRequest, pk: int) -> HttpResponse:
    season = season_or_404(request, pk)

    def look() -> dict[str, Any]:
        record, mine = SeasonRecord(season), season.entry_ids_of(request.player)
        charts = [(one, comparisons.race(record, one, mine)) for one in record.divisions]
        return {"tab": "Race", "charts": charts}

    return follow(request, season, "clubs/standings/race.html", look)
