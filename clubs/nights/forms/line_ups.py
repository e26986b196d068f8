"""Who plays for a team."""

from collections.abc import Sequence
from typing import Any

from django import forms

from clubs.models import Attendance, Match, Player
from clubs.nights.line_ups import line_up, players_on, roster


class LineUpForm(forms.Form):
    def __init__(self, match: Match, side: int, data: Any = None) -> None:
        super().__init__(data)
        entry = match.sides[side]
        self.regulars = roster(entry) if entry else []
        answers = Attendance.objects.filter(night__rounds=match.round_id)
        self.declined = {one.player_id for one in answers if one.can_come is False}
        present = {one.player_id for one in answers if one.is_present}
        players = match.season.league.club.players.filter(left_at=None)
        chosen = players_on(side, line_up(match))
        # An absentee's place starts empty, so that the form asks for what is wanted.
        here = [one.pk if one.pk in present or not present else None for one in chosen]
        others = [player for player in players if player not in self.regulars]
        groups = {
            str(entry): self.regulars,
            "Here tonight": [player for player in others if player.pk in present],
            "Not ticked in" if present else "Substitutes": [
                p for p in others if p.pk not in present
            ],
        }
        for place in range(match.season.team_size):
            field = forms.ModelChoiceField(players, label=f"Player {place + 1}")
            field.choices = [
                ("", "Choose…"),
                *((heading, self._named(some)) for heading, some in groups.items() if some),
            ]
            field.initial = here[place] if place < len(here) else None
            self.fields[f"player_{place + 1}"] = field

    def clean(self) -> None:
        if len(set(self.players)) < len(self.players):
            raise forms.ValidationError("Choose a different player for each place.")

    @property
    def players(self) -> list[Player]:
        return list(self.cleaned_data.values())

    def _named(self, players: Sequence[Player]) -> list[tuple[int, str]]:
        return [
            (one.pk, str(one) + " (cannot come)" * (one.pk in self.declined)) for one in players
        ]
