"""How a season is scored, as an organiser changes it."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.contrib.humanize.templatetags.humanize import ordinal
from django.utils.text import capfirst

from clubs.league.errors import LeagueError
from clubs.league.scoring import LOO_TIE_BREAKS, LOSER_TIE_BREAKS, LooScoring, LoserScoring
from games.engine.match import Json

MOST_POINTS = 100


class ScoringForm(forms.Form):
    """Once valid, it gives `scoring` to store."""

    kind: type[LoserScoring | LooScoring]
    tie_breaks: Mapping[str, str]
    scoring: Json

    def __init__(self, scoring: Json, data: Any = None) -> None:
        current = self.kind.from_json(scoring)
        super().__init__(data, initial=current.to_json())
        choices = {"": "None"} | {key: capfirst(name) for key, name in self.tie_breaks.items()}
        self.steps = [f"tie_break_{n + 1}" for n in range(len(self.tie_breaks))]
        for number, step in enumerate(self.steps, start=1):
            label = f"{ordinal(number)} tie-break"
            self.fields[step] = forms.ChoiceField(label=label, choices=choices, required=False)
        self.initial = {**self.initial, **dict(zip(self.steps, current.tie_breaks, strict=False))}

    def clean(self) -> None:
        if self.errors:
            return
        settings = {name: self.cleaned_data[name] for name in self.base_fields}
        settings["tie_breaks"] = [key for step in self.steps if (key := self.cleaned_data[step])]
        try:
            self.scoring = self.kind.from_json(settings).to_json()
        except LeagueError as error:
            raise forms.ValidationError(str(error)) from error


def _points(label: str) -> forms.IntegerField:
    return forms.IntegerField(label=label, min_value=-MOST_POINTS, max_value=MOST_POINTS)


class LoserScoringForm(ScoringForm):
    kind = LoserScoring
    tie_breaks = LOSER_TIE_BREAKS

    win = _points("Points for a win")
    loss = _points("Points for a loss")
    forfeit = _points("Points for a forfeit")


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


SCORING_FORMS: dict[str, type[ScoringForm]] = {"loser": LoserScoringForm, "loo": LooScoringForm}
