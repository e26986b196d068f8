"""Lists of a whole club's names. Django's widgets would render a template for every one."""

from collections.abc import Mapping
from functools import cache
from html import escape
from typing import Any

from django import forms
from django.db.models import QuerySet
from django.forms.utils import flatatt
from django.utils.safestring import SafeString


def name_options(names: Mapping[int, str]) -> SafeString:
    options = (f'<option value="{pk}">{escape(name)}</option>' for pk, name in names.items())
    return SafeString("".join(options))


def _grouped_options(groups: Mapping[str, Mapping[int, str]]) -> str:
    return '<option value="">—</option>' + "".join(
        f'<optgroup label="{escape(heading)}">{name_options(names)}</optgroup>'
        for heading, names in groups.items()
    )


class NamesSelect(forms.Widget):
    """Offers names by id, under headings."""

    def __init__(self, groups: Mapping[str, Mapping[int, str]]) -> None:
        super().__init__()
        # Shared by the copies that each field takes, and not made at all for a form that is saved.
        self.options = cache(lambda: _grouped_options(groups))

    def render(self, name: str, value: Any, attrs: Any = None, renderer: Any = None) -> SafeString:
        attributes = flatatt(self.build_attrs(self.attrs, {**(attrs or {}), "name": name}))
        chosen = f'<option value="{escape(str(value))}"'
        options = self.options().replace(chosen, f"{chosen} selected")
        return SafeString(f"<select{attributes}>{options}</select>")


def ticks(choices: QuerySet[Any], label: str, **options: Any) -> forms.Field:
    widget = forms.CheckboxSelectMultiple({"class": "tick-list"})
    return forms.ModelMultipleChoiceField(choices, label=label, widget=widget, **options)
