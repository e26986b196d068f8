from collections.abc import Mapping
from typing import Any

from django import forms

from clubs.models import Player
from clubs.web.name_lists import ticks


class CardsForm(forms.Form):
    def __init__(self, data: Mapping[str, Any] | None, organiser: Player) -> None:
        club = organiser.club
        managed = [player for player in club.players.current() if organiser.manages(player)]
        super().__init__(data, initial={"players": [one for one in managed if not one.user_id]})
        self.fields["players"] = ticks(
            club.players.filter(pk__in=[player.pk for player in managed]),
            "Whose cards?",
            help_text="Those who have not yet signed in are ticked.",
            error_messages={"required": "Tick at least one person."},
        )
