from collections.abc import Mapping
from typing import Any

from django import forms

from clubs.models import Club, Feed, Team


class FeedForm(forms.Form):
    calendar = forms.ChoiceField(label="Which matches?")

    def __init__(self, data: Mapping[str, Any] | None, club: Club) -> None:
        super().__init__(data)
        self.teams = {str(team.pk): team for team in club.teams.all()}
        self.fields["calendar"].choices = [  # type: ignore[attr-defined]
            (Feed.Scope.PLAYER, "Mine"),
            (Feed.Scope.CLUB, "The whole club’s"),
            *((key, team.name) for key, team in self.teams.items()),
        ]

    def chosen(self) -> tuple[str, Team | None]:
        calendar = self.cleaned_data["calendar"]
        return (
            (Feed.Scope.TEAM, self.teams[calendar]) if calendar in self.teams else (calendar, None)
        )
