"""Dates and times as an organiser types them, in the club's time zone."""

import re
from datetime import date, datetime, time
from typing import Any

from django import forms
from django.core.validators import MaxValueValidator, MinValueValidator
from django.utils import timezone
from django.utils.functional import lazy

from clubs.league.nights import night_on
from clubs.models import Season
from clubs.models.members import LONGEST_VENUE
from clubs.names import NameFormField
from clubs.nights.calendar import further_nights
from clubs.zones import zone_name

EARLIEST, LATEST = date(1950, 1, 1), date(2199, 12, 31)
USUAL_TIME = time(19, 30)


class DayField(forms.DateField):
    widget = forms.DateInput({"type": "date"}, format="%Y-%m-%d")
    input_formats = ["%Y-%m-%d", "%d/%m/%Y", "%d/%m/%y", "%d.%m.%Y", "%d %b %Y", "%d %B %Y"]
    default_validators = [
        MinValueValidator(EARLIEST, "That is too long ago. Check the year."),
        MaxValueValidator(LATEST, "That is too far ahead. Check the year."),
    ]


class DaysField(forms.CharField):
    """Dates separated by commas."""

    def clean(self, value: Any) -> list[date]:
        days = []
        for written in filter(None, map(str.strip, re.split(r"[,;]", super().clean(value)))):
            try:
                days.append(DayField().clean(written))
            except forms.ValidationError:
                problem = f"“{written}” is not a date. Write it like 24/12/2026."
                raise forms.ValidationError(problem) from None
        return sorted(set(days))


def _whose_clock() -> str:
    return f"By the club’s clock: {zone_name(timezone.get_current_timezone(), timezone.now())}."


class WhenForm(forms.Form):
    day = DayField(label="Date")
    at = forms.TimeField(
        label="Time",
        initial=USUAL_TIME,
        widget=forms.TimeInput({"type": "time"}, format="%H:%M"),
        help_text=lazy(_whose_clock, str)(),
    )

    @staticmethod
    def showing(moment: datetime) -> dict[str, Any]:
        local = timezone.localtime(moment)
        return {"day": local.date(), "at": local.time()}

    @classmethod
    def following(cls, season: Season) -> dict[str, Any]:
        """The answers that would carry the season's calendar on."""
        if not season.nights.exists():
            return {"day": timezone.localdate()}
        return cls.showing(further_nights(season, 1, timezone.now())[0])

    @property
    def starts_at(self) -> datetime:
        zone = timezone.get_current_timezone()
        return night_on(self.cleaned_data["day"], self.cleaned_data["at"], zone)


def reason_field() -> forms.Field:
    return NameFormField(
        label="Why? (optional)",
        max_length=200,
        required=False,
        help_text="This is posted in the club’s news.",
    )


class ReasonForm(forms.Form):
    reason = reason_field()


class MovingForm(WhenForm):
    reason = reason_field()


class NightForm(forms.Form):
    venue = NameFormField(
        label="Where",
        max_length=LONGEST_VENUE,
        required=False,
        help_text="Leave it empty for the usual place.",
    )
    note = NameFormField(
        label="A note", max_length=200, required=False, help_text="Such as “Bring £2”."
    )
