"""A season's standings, and the other ways of looking at its results."""

from typing import Any

from django.http import HttpResponse

from clubs.access import Audience, ClubRequest, open_to
from clubs.services.season_record import SeasonRecord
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
            "scoring": record.format.describe_scoring(season.scoring, record.rounds),
            "house_rules": game.describe_rules(season.rules),
            "table_options": TableOptions.read(season.table_options).describe(game),
        }

    return follow(request, season, "clubs/seasons/standings.html", look)
