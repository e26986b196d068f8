"""Who is in a season, in which division, and what is taken off them."""

from typing import Any

from django import forms

from clubs.alphabet import sort_key
from clubs.models import Division, Entry, Season
from clubs.names import NameFormField
from games.engine.wording import listed


class LateEntryForm(forms.Form):
    def __init__(self, season: Season, data: Any = None) -> None:
        super().__init__(data)
        self.teams = season.league.club.teams.exclude(entries__season=season)
        divisions = season.divisions.all()
        self.fields["team"] = forms.ModelChoiceField(self.teams, empty_label=None)
        self.fields["division"] = forms.ModelChoiceField(
            divisions,
            empty_label=None,
            initial=divisions.last(),
            widget=forms.Select if len(divisions) > 1 else forms.HiddenInput,
        )


class WithdrawalForm(forms.Form):
    results = forms.ChoiceField(
        label="What becomes of their matches?",
        widget=forms.RadioSelect,
        choices={
            "annul": "Annul them all, for everyone",
            "forfeit": "Keep those played, and forfeit the rest",
        },
    )


class DivisionsForm(forms.Form):
    def __init__(self, season: Season, data: Any = None) -> None:
        super().__init__(data)
        self.divisions = season.divisions.in_bulk()
        entries = season.entries.filter(withdrawn_at=None).select_related("team", "player")
        self.entries = sorted(entries, key=lambda entry: sort_key(str(entry)))
        for entry in self.entries:
            self.fields[f"entry_{entry.pk}"] = forms.TypedChoiceField(
                label=str(entry),
                choices={pk: division.name for pk, division in self.divisions.items()},
                coerce=int,
                initial=entry.division_id,
            )

    @property
    def places(self) -> dict[Entry, Division]:
        return {one: self.divisions[self.cleaned_data[f"entry_{one.pk}"]] for one in self.entries}


class DeductionForm(forms.Form):
    points = forms.IntegerField(min_value=1, max_value=10_000)
    reason = NameFormField(max_length=200, help_text="Members see this under the standings.")

    def __init__(self, season: Season, data: Any = None) -> None:
        super().__init__(data)
        entries = season.entries.filter(is_annulled=False).select_related("team", "player")
        self.fields["entry"] = forms.ModelChoiceField(
            entries.order_by("team", "player"),
            label=season.format.entrant.title(),
            empty_label="Choose…",
        )
        self.order_fields(["entry"])


class SeedsForm(forms.Form):
    def __init__(self, season: Season, data: Any = None) -> None:
        super().__init__(data)
        entries = season.entries.filter(withdrawn_at=None).select_related("team").order_by("seed")
        self.entries = {entry.pk: entry for entry in entries}
        for seed, entry in enumerate(entries, start=1):
            self.fields[f"seed_{seed}"] = forms.TypedChoiceField(
                label=f"Seed {seed}",
                choices={pk: str(one) for pk, one in self.entries.items()},
                coerce=int,
                initial=entry.pk,
            )

    def clean(self) -> None:
        missing = [one for pk, one in self.entries.items() if pk not in self.cleaned_data.values()]
        if missing and not self.errors:
            raise forms.ValidationError(
                f"Give each team one seed. There is none for {listed(missing)}."
            )

    @property
    def order(self) -> list[Entry]:
        return [self.entries[pk] for pk in self.cleaned_data.values()]
