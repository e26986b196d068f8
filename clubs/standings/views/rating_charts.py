"""The chart of one player's rating, or of a team's players' together."""

import calendar
from collections.abc import Sequence
from datetime import datetime

from django.utils import timezone

from clubs.league.ratings import SHOWN_START
from clubs.models import PlayerRating
from clubs.standings.charts import MOST_POINTS, Chart, Series, line_chart, spread
from games.engine.game import Game

# Looked up once: a chart has dozens of dates.
MONTHS = list(calendar.month_abbr)


def rating_chart(game: Game, ratings: Sequence[PlayerRating]) -> Chart | None:
    """A step for each match that any of them played, after the start that everyone has."""
    matches = sorted({(at, match) for rating in ratings for match, at, *_ in rating.history})
    zone = timezone.get_current_timezone()
    steps = spread(len(matches) + 1, MOST_POINTS)
    days = [datetime.fromtimestamp(matches[step - 1][0], zone) for step in steps[1:]]
    labels = ["Start", *(f"{day.day} {MONTHS[day.month]} {day.year}" for day in days)]
    series = []
    for rating in ratings:
        shown, values = rating.after_each_match, [SHOWN_START]
        for _, match in matches:
            values.append(shown.get(match, values[-1]))
        series.append(Series(str(rating.player), [values[step] for step in steps]))
    return line_chart(f"{game.name} rating, match by match", labels, series)
