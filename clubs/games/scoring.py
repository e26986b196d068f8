"""How a season is scored, as an organiser changes it."""

from collections.abc import Collection, Mapping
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

    def __init__(self, scoring: Json, settings: Collection[str], data: Any = None) -> None:
        current = self.kind.from_json(scoring)
        super().__init__(data, initial=current.to_json())
        self.fields = {name: field for name, field in self.fields.items() if name in settings}
        self.settings = list(self.fields)
        choices = {"": "None"} | {key: capfirst(name) for key, name in self.tie_breaks.items()}
        steps = len(self.tie_breaks) if "tie_breaks" in settings else 0
        self.steps = [f"tie_break_{n + 1}" for n in range(steps)]
        for number, step in enumerate(self.steps, start=1):
            label = f"{ordinal(number)} tie-break"
            self.fields[step] = forms.ChoiceField(label=label, choices=choices, required=False)
        self.initial = {**self.initial, **dict(zip(self.steps, current.tie_breaks, strict=False))}

    def clean(self) -> None:
        if self.errors:
            return
        settings = {name: self.cleaned_data[name] for name in self.settings}
        if self.steps:
            settings["tie_breaks"] = [
                key for step in self.steps if (key := self.cleaned_data[step])
            ]
        try:
            self.scoring = self.kind.from_json(settings).to_json()
        except LeagueError as error:
            raise forms.ValidationError(str(error)) from error
