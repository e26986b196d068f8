from typing import Any

from django import forms

from clubs.members.teams import WAYS, free_name
from clubs.models import Club, Player, Team
from clubs.models.users import LONGEST_NAME
from clubs.names import NameFormField
from clubs.web.name_lists import ticks


class RosterField(forms.ModelMultipleChoiceField[Player]):
    def label_from_instance(self, player: Player) -> str:
        teams = ", ".join(team.name for team in player.teams.all())
        return f"{player} ({teams})" if teams else str(player)


class TeamForm(forms.Form):
    name = NameFormField(
        label="The team’s name",
        max_length=LONGEST_NAME,
        required=False,
        help_text="Leave it empty to name the team after its players.",
    )

    def __init__(self, data: Any, *, club: Club, team: Team | None = None) -> None:
        initial = {"name": team.name, "players": team.players.all()} if team else {}
        super().__init__(data, initial=initial)
        self.club, self.team = club, team
        self.fields["players"] = RosterField(
            club.players.current().prefetch_related("teams"),
            help_text="Tick two or three.",
            widget=forms.CheckboxSelectMultiple,
            error_messages={"required": "Tick two or three players."},
        )

    def choice(self) -> tuple[str, list[Player]]:
        players = list(self.cleaned_data["players"])
        return self.cleaned_data["name"] or free_name(self.club, players, self.team), players


class PairingOffForm(forms.Form):
    way = forms.ChoiceField(
        label="Make the teams", choices=WAYS, initial="lot", widget=forms.RadioSelect
    )
    size = forms.TypedChoiceField(
        label="As", choices={2: "Pairs", 3: "Threes"}, coerce=int, initial=2
    )
    # Their ids, as they were tapped.
    order = forms.CharField(widget=forms.HiddenInput, required=False)

    def __init__(self, data: Any, *, club: Club) -> None:
        super().__init__(data)
        problem = {"required": "Tick who is to be paired off."}
        self.fields["players"] = ticks(club.players.current(), "Players", error_messages=problem)

    @property
    def in_order(self) -> list[Player]:
        places = {pk: place for place, pk in enumerate(self.cleaned_data["order"].split(","))}
        return sorted(
            self.cleaned_data["players"], key=lambda one: places.get(str(one.pk), len(places))
        )
