from functools import cache
from zoneinfo import available_timezones

from django import forms

from clubs.models import Club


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


class ClubSettingsForm(ClubForm):
    class Meta(ClubForm.Meta):
        fields = ["name", "time_zone", "has_public_standings"]
        labels = ClubForm.Meta.labels | {"has_public_standings": "Make the standings public"}
        help_texts = {
            "has_public_standings": "Anyone with the club’s address can then see its standings, "
            "fixtures and results, with players’ names. Email addresses are never public."
        }
