from collections.abc import Mapping
from typing import Any

from django import forms

from clubs.models import Player


class CardsForm(forms.Form):
    players = forms.ModelMultipleChoiceField(
        Player.objects.none(),
        label="Whose cards?",
        help_text="Those who have not yet signed in are ticked.",
        error_messages={"required": "Tick at least one person."},
        widget=forms.CheckboxSelectMultiple(attrs={"class": "tick-list"}),
    )

    def __init__(self, data: Mapping[str, Any] | None, organiser: Player) -> None:
        club = organiser.club
        managed = [player for player in club.players.current() if organiser.manages(player)]
        super().__init__(data, initial={"players": [one for one in managed if not one.user_id]})
        choosable = club.players.filter(pk__in=[player.pk for player in managed])
        self.fields["players"].queryset = choosable  # type: ignore[attr-defined]
