from functools import cache
from typing import Any
from zoneinfo import available_timezones

from django import forms
from django.utils.text import slugify

from clubs.models import Club, Player


@cache
def time_zones() -> list[tuple[str, str]]:
    places = (z for z in available_timezones() if "/" in z and not z.startswith("Etc/"))
    return [(zone, zone.replace("_", " ")) for zone in [*sorted(places), "UTC"]]


class ClubForm(forms.ModelForm[Club]):
    time_zone = forms.ChoiceField(
        choices=time_zones, initial="Europe/London", help_text="Club nights are in this time."
    )

    class Meta:
        model = Club
        fields = ["name", "time_zone"]
        labels = {"name": "The club’s name"}


class Swatches(forms.RadioSelect):
    option_template_name = "clubs/members/club/swatch.html"


class ClubSettingsForm(ClubForm):
    colour = forms.ChoiceField(
        choices=Club.Colour.choices, required=False, widget=Swatches({"class": "swatches"})
    )
    crest = forms.ChoiceField(
        choices=Club.Crest.choices, required=False, widget=Swatches({"class": "swatches"})
    )

    class Meta(ClubForm.Meta):
        fields = [
            "name",
            "description",
            "venue",
            "contact",
            "colour",
            "crest",
            "time_zone",
            "has_public_standings",
        ]
        widgets = {"description": forms.Textarea({"rows": 3})}
        labels = ClubForm.Meta.labels | {
            "description": "About the club",
            "venue": "Where it meets",
            "contact": "Who to ask",
            "has_public_standings": "Make the standings public",
        }
        help_texts = {
            "contact": "Such as a name and a phone number. It is public if the standings are.",
            "has_public_standings": "Anyone with the club’s address can then see its standings, "
            "fixtures and results, with players’ names. Email addresses are never public.",
        }

    def clean_colour(self) -> str:
        return self.cleaned_data["colour"] or self.instance.colour

    def clean_crest(self) -> str:
        return self.cleaned_data["crest"] or self.instance.crest


class DeleteClubForm(forms.Form):
    name = forms.CharField(label="Type the club’s name, to be sure", max_length=200)

    def __init__(self, *args: Any, club: Club) -> None:
        super().__init__(*args)
        self.club = club

    def clean_name(self) -> None:
        if slugify(self.cleaned_data["name"], True) != slugify(self.club.name, True):
            raise forms.ValidationError(f"The club’s name is {self.club.name}.")


class HandoverForm(forms.Form):
    def __init__(self, *args: Any, owner: Player) -> None:
        super().__init__(*args)
        others = owner.club.players.current().exclude(pk=owner.pk)
        self.fields["successor"] = forms.ModelChoiceField(
            others.exclude(user=None),
            label="The new owner",
            empty_label="Choose…",
            help_text="Only those who have signed in are listed.",
        )
