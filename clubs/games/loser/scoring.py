"""Points and tie-breaks for Loser, as an organiser changes them."""

from django import forms

from clubs.games.scoring import ScoringForm
from clubs.league.scoring import LOSER_TIE_BREAKS, LoserScoring

MOST_POINTS = 100


def _points(label: str) -> forms.IntegerField:
    return forms.IntegerField(label=label, min_value=-MOST_POINTS, max_value=MOST_POINTS)


class LoserScoringForm(ScoringForm):
    kind = LoserScoring
    tie_breaks = LOSER_TIE_BREAKS

    win = _points("Points for a win")
    loss = _points("Points for a loss")
    forfeit = _points("Points for a forfeit")
    best = forms.IntegerField(
        label="How many of a player’s nights count",
        help_text="Leave empty for two thirds of the season’s nights.",
        required=False,
        min_value=1,
        max_value=1000,
    )
