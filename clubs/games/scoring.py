"""How a season is scored, as an organiser changes it."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.contrib.humanize.templatetags.humanize import ordinal
from django.utils.text import capfirst

from clubs.league.errors import LeagueError
from clubs.league.scoring import LooScoring, LoserScoring
from games.engine.match import Json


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
