from typing import Any

from django import forms

from clubs.models import Club, Season
from games.engine.game import Game


class CallForm(forms.Form):
    def __init__(self, club: Club, game: Game, data: Any = None) -> None:
        super().__init__(data, initial={"size": min(game.seat_counts)})
        running = Season.objects.filter(
            league__club=club, league__game_key=game.key, closed_at=None
        )
        self.ladders = {
            one.pk: one for one in running.select_related("league") if one.format.is_any_time
        }
        self.fields["size"] = forms.TypedChoiceField(
            label="Seats",
            coerce=int,
            choices=[(count, str(count)) for count in game.seat_counts],
            widget=forms.RadioSelect({"class": "choices-inline"}),
        )
        if self.ladders:
            self.fields["ladder"] = forms.TypedChoiceField(
                label="What kind of game?",
                coerce=int,
                choices=[
                    (0, "Just for fun. Bots can take spare seats."),
                    *((pk, f"It counts for {one}.") for pk, one in self.ladders.items()),
                ],
                initial=0,
                widget=forms.RadioSelect,
            )

    @property
    def chosen_ladder(self) -> Season | None:
        return self.ladders.get(self.cleaned_data.get("ladder", 0))


class PresenceForm(forms.Form):
    is_shown = forms.BooleanField(label="Show clubmates when I am here", required=False)
    is_told = forms.BooleanField(label="Tell me when someone wants a game", required=False)
