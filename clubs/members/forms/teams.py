from typing import Any

from django import forms

from clubs.members.forms.players import offer_players
from clubs.models import Club, Player, Team
from clubs.models.users import LONGEST_NAME


class RosterField(forms.ModelMultipleChoiceField[Player]):
    def label_from_instance(self, player: Player) -> str:
        teams = ", ".join(team.name for team in player.teams.all())
        return f"{player} ({teams})" if teams else player.name


class TeamForm(forms.Form):
    name = forms.CharField(
        label="The team’s name",
        max_length=LONGEST_NAME,
        required=False,
        help_text="Leave it empty to name the team after its players.",
    )
    players = RosterField(
        Player.objects.none(),
        help_text="Tick two or three.",
        widget=forms.CheckboxSelectMultiple,
        error_messages={"required": "Tick two or three players."},
    )

    def __init__(self, data: Any, *, club: Club, team: Team | None = None) -> None:
        initial = {"name": team.name, "players": team.players.all()} if team else {}
        super().__init__(data, initial=initial)
        offer_players(self, "players", club.players.current().prefetch_related("teams"))

    def choice(self) -> tuple[str, list[Player]]:
        players = list(self.cleaned_data["players"])
        first_names = " & ".join(player.name.split()[0] for player in players)
        return self.cleaned_data["name"] or first_names[:LONGEST_NAME], players
