"""The end of a season: rulings on ties, the playoffs' date, and next season's divisions."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.contrib.humanize.templatetags.humanize import ordinal
from django.forms import model_to_dict

from clubs.models import Entry, League, Player, Season, Team
from clubs.nights.forms.dates import WhenForm
from clubs.seasons.forms.setup import CalendarForm
from clubs.seasons.forms.terms import candidates, played_field, term_fields
from clubs.seasons.next_season import proposed_divisions, successor
from clubs.seasons.setup import DIVISION_NAMES
from clubs.standings.brackets import Slot
from clubs.standings.season_record import league_rounds
from clubs.standings.ties import Tie

LEVEL = "level"
CARRIED_SILENTLY = ("table_size", "tables", "is_duplicate", "division_count", "playoff_places")
NO_PLAYERS = " This team has no players: give it some, or leave it out."


class RulingsForm(forms.Form):
    """Asks for an order for each tie. Once valid, it gives `rulings`."""

    may_stay_level = False

    def __init__(self, ties: Sequence[Tie], data: Any = None, **options: Any) -> None:
        super().__init__(data, **options)
        self.ties = ties
        self.rulings: dict[str, list[Entry]] = {}
        for tie in ties:
            choices = {"": "Choose…"} | {str(entry.pk): str(entry) for entry in tie.entries}
            first, *others = self._places(tie)
            self.fields[first] = forms.ChoiceField(
                label=f"{tie} Who comes first?",
                help_text="Settle it as your club does: a deciding hand, or a cut of the cards.",
                choices=choices | ({LEVEL: "Nobody: they share it"} if self.may_stay_level else {}),
            )
            for number, name in enumerate(others, start=2):
                label = f"And {ordinal(number)} of them?"
                self.fields[name] = forms.ChoiceField(label=label, choices=choices, required=False)

    def clean(self) -> None:
        for tie in self.ties:
            places = self._places(tie)
            answers = [self.cleaned_data.get(name) for name in places]
            if answers[0] == LEVEL:
                self.rulings[tie.key] = []
            elif all(answers) and len(set(answers)) == len(answers):
                unnamed = {str(entry.pk): entry for entry in tie.entries}
                named = [unnamed.pop(str(answer)) for answer in answers]
                self.rulings[tie.key] = [*named, *unnamed.values()]
            elif answers[0]:
                self.add_error(places[0], "Name a different one for each place.")

    @staticmethod
    def _places(tie: Tie) -> list[str]:
        return [f"tie-{tie.key}-place-{place}" for place in range(1, len(tie.entries))]


class ClosingForm(RulingsForm):
    may_stay_level = True

    def __init__(self, ties: Sequence[Tie], data: Any = None, *, has_loose_ends: bool) -> None:
        super().__init__(ties, data)
        if has_loose_ends:
            self.fields["anyway"] = forms.BooleanField(label="Close it with these left as they are")


class PlayoffsForm(RulingsForm, WhenForm):
    def __init__(self, season: Season, ties: Sequence[Tie], data: Any = None) -> None:
        super().__init__(ties, data, initial=WhenForm.following(season))
        if season.format.has_teams and season.playoff_places > 2:
            self.fields["in_one_night"] = forms.BooleanField(
                label="Play every stage on that one night", required=False
            )


class DecisionForm(forms.Form):
    def __init__(self, slot: Slot, data: Any = None) -> None:
        super().__init__(data)
        self.fields["decision"] = forms.ChoiceField(
            label="What is to be done?",
            widget=forms.RadioSelect,
            choices={
                "replay": f"Strike out its result, and play it again between {slot.due_names}",
                "stand": "Let it stand as it was played",
            },
        )


class NextSeasonForm(CalendarForm):
    def __init__(self, season: Season, data: Any = None) -> None:
        self.season = successor(season)
        super().__init__(data, initial=model_to_dict(self.season) | WhenForm.following(season))
        self.fields["played"] = played_field(season.played)
        self.fields.update(term_fields(season.format, leaving_out=CARRIED_SILENTLY))
        self.initial["nights"] = season.nights.filter(is_extra=False).count()
        self.initial["rounds"] = league_rounds(season)
        self.levels = season.divisions.count()
        proposed = proposed_divisions(season)
        eligible = list(candidates(season.league.club, season.format))
        self.entrants: dict[str, Team | Player] = {
            f"entrant_{one.pk}": one for one in [*proposed, *eligible] if one in eligible
        }
        names = DIVISION_NAMES[: self.levels] if self.levels > 1 else ["Playing"]
        for name, entrant in self.entrants.items():
            place = proposed.get(entrant)
            is_empty = isinstance(entrant, Team) and not entrant.players.all()
            self.fields[name] = forms.TypedChoiceField(
                label=str(entrant),
                choices=[*enumerate(names), ("", "Not playing")],
                coerce=int,
                required=False,
                initial=place.level if place else "",
                help_text=(place.reason if place else "Not ranked last season.")
                + NO_PLAYERS * is_empty,
            )

    def league(self) -> League:
        return self.season.league

    def calendar_fields(self) -> list[forms.BoundField]:
        return [field for field in self if field.name not in self.entrants]

    def entrant_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self.entrants]

    def divisions(self) -> list[list[Team | Player]]:
        """Those that are left empty are dropped."""
        divisions = [
            [one for name, one in self.entrants.items() if self.cleaned_data[name] == level]
            for level in range(self.levels)
        ]
        return list(filter(None, divisions)) or [[]]
