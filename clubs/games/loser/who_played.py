"""Asking who played for each team."""

from django import forms

from clubs.games.forms import MatchForm, Names
from clubs.models import Player
from clubs.models.sides import Side, sides_of
from clubs.web.name_lists import NamesSelect


class TeamsForm(MatchForm):
    """Has a list of names for each place in each team, once `ask_who_played` has been called."""

    # By side, the names of its fields.
    places: tuple[list[str], ...] = ()
    is_in_doubt = False

    def ask_who_played(self, members: Names, *, only_in_doubt: bool = False) -> None:
        match, size = self.match, self.match.season.team_size
        if not match.season.format.has_teams:
            return
        sides = sides_of(match)
        expected = [side.players for side in sides]
        # An old result may never have said who played, and a correction need not either.
        is_unknown = hasattr(match, "result") and not (self.seated or match.result.totals.forfeited)
        self.is_in_doubt = not is_unknown and (
            any(len(players) != size for players in expected)
            or bool(set(expected[0]) & set(expected[1]))
        )
        if (match.table and match.table.started_at) or (only_in_doubt and not self.is_in_doubt):
            return
        self.known = members() | {player.pk: str(player) for player in self.seated}
        self.places = tuple(
            self._add_places(side, [] if is_unknown else side.players) for side in sides
        )

    @property
    def place_fields(self) -> list[forms.BoundField]:
        return [self[name] for names in self.places for name in names]

    def chosen_players(self) -> list[list[Player]] | None:
        """None if nobody is named. A team that is a player short is for the service to refuse."""
        sides = [list(filter(None, map(self.cleaned_data.get, names))) for names in self.places]
        players = Player.objects.in_bulk([pk for side in sides for pk in side])
        return [[players[pk] for pk in side] for side in sides] if players else None

    def _add_places(self, side: Side, expected: list[Player]) -> list[str]:
        size, roster = self.match.season.team_size, side.roster
        regulars = {player.pk: str(player) for player in roster}
        others = {pk: name for pk, name in self.known.items() if pk not in regulars}
        widget = NamesSelect({"In the team": regulars, "Substitutes": others})
        names = [f"player_{side.number}_{place}" for place in range(size)]
        for place, name in enumerate(names):
            self.fields[name] = forms.IntegerField(
                label=f"{side.name}: player {place + 1}",
                widget=widget,
                validators=[self._check_known],
                required=False,
                # Of a roster that is too large, nobody can guess who played.
                initial=expected[place].pk if place < len(expected) <= size else None,
            )
        return names

    def _check_known(self, pk: int) -> None:
        if pk not in self.known:
            raise forms.ValidationError("That player is not in the club. Choose another.")
