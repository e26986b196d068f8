"""How Loo is ranked, as an organiser changes it."""

from django import forms

from clubs.games.scoring import ScoringForm
from clubs.league.scoring import LOO_TIE_BREAKS, LooScoring


class LooScoringForm(ScoringForm):
    kind = LooScoring
    tie_breaks = LOO_TIE_BREAKS

    method = forms.ChoiceField(
        label="Rank players by",
        widget=forms.RadioSelect,
        choices={
            "placing": "Placing: how much of each table they finished above",
            "stakes": "Stakes: how much they won or lost in all",
        },
    )
    best = forms.IntegerField(
        label="How many of a player’s placings count",
        help_text="Leave empty for two thirds of the season’s rounds.",
        required=False,
        min_value=1,
        max_value=1000,
    )
