from datetime import datetime, tzinfo
from typing import Any

from django import forms
from django.utils import timezone

from clubs.nights.leeway import Window

LABELS = {"first": "A time", "second": "Another (optional)", "third": "A third (optional)"}
TYPED = "%Y-%m-%dT%H:%M"


class TimeField(forms.DateTimeField):
    """Typed by the clock of `zone`, within `window`."""

    default_error_messages = {
        "invalid": "Give a date and a time.",
        "ambiguous_timezone": "The clocks change at that hour. Choose another.",
        "gone": "That time has gone by.",
        "outside": "That is outside this round’s window.",
    }

    def __init__(self, zone: tzinfo, window: Window, **options: Any) -> None:
        first, last = (f"{end.astimezone(zone):{TYPED}}" for end in (window.opens, window.closes))
        limits = {"type": "datetime-local", "min": first, "max": last}
        super().__init__(widget=forms.DateTimeInput(limits, format=TYPED), **options)
        self.zone, self.window = zone, window

    def to_python(self, value: Any) -> datetime | None:
        try:
            with timezone.override(self.zone):
                return super().to_python(value)
        except forms.ValidationError as error:
            raise self._error(str(error.code)) from error

    def validate(self, value: datetime | None) -> None:
        super().validate(value)
        if value and value not in self.window:
            raise self._error("gone" if value < timezone.now() else "outside")

    def _error(self, code: str) -> forms.ValidationError:
        return forms.ValidationError(self.error_messages[code], code)


class OfferForm(forms.Form):
    def __init__(self, zone: tzinfo, window: Window, data: Any = None) -> None:
        super().__init__(data)
        for name, label in LABELS.items():
            self.fields[name] = TimeField(zone, window, label=label, required=name == "first")

    def times(self) -> list[datetime]:
        """Those that are good, even if others are not."""
        self.is_valid()
        return sorted(filter(None, self.cleaned_data.values()))


class AnswerForm(forms.Form):
    """The time that is accepted, with its offset."""

    time = forms.DateTimeField()
