"""The import pages' forms. The file travels with them, so the server keeps nothing unsaved."""

import base64
import binascii
import hashlib
from collections.abc import Iterable, Mapping
from datetime import date
from typing import Any

from django import forms
from django.utils.text import Truncator, capfirst

from clubs.files.dates import DateOrder
from clubs.files.doubts import YES, Asked, Question
from clubs.files.layout import Choices, Layout
from clubs.files.reading import read_sheets
from clubs.files.season_sheet import SeasonSheet
from clubs.files.sheet import LARGEST_FILE, MEGABYTE, SheetError
from clubs.models import Club, Season
from clubs.names import NameFormField
from clubs.sheets.imports.destinations import season_named
from games import workers
from games.engine.catalogue import GAMES


class SourceForm(forms.Form):
    file = forms.FileField(
        label="Choose a file",
        required=False,
        allow_empty_file=True,
        help_text=f"A spreadsheet, text or contact cards, up to {LARGEST_FILE // MEGABYTE} MB.",
        widget=forms.FileInput(attrs={"accept": ".xlsx,.xls,.ods,.csv,.tsv,.txt,.vcf"}),
    )
    pasted = forms.CharField(
        label="Or paste the cells",
        required=False,
        strip=False,
        widget=forms.Textarea(attrs={"rows": 6, "wrap": "off", "spellcheck": "false"}),
    )
    held = forms.CharField(required=False, widget=forms.HiddenInput)
    held_name = forms.CharField(required=False, widget=forms.HiddenInput)

    def clean(self) -> None:
        given = self.cleaned_data
        file, pasted = given.get("file"), given.get("pasted", "")
        try:
            if file is not None:
                self.content, name, pasted = file.read(LARGEST_FILE + 1), file.name, ""
            elif pasted.strip():
                self.content, name = pasted.encode(), ""
            elif given.get("held"):
                self.content, name = base64.b64decode(given["held"]), given.get("held_name")
            else:
                raise forms.ValidationError("Choose a file, or paste its cells.")
            self.sheets = workers.wait_for(read_sheets, self.content)
        except (SheetError, binascii.Error) as error:
            raise forms.ValidationError(str(error)) from error
        held = "" if pasted else base64.b64encode(self.content).decode()
        self.data = {"pasted": pasted, "held": held, "held_name": name}


class DestinationForm(forms.Form):
    into = forms.ChoiceField(label="Import into")
    league = NameFormField(
        label="The league’s name",
        max_length=80,
        required=False,
        help_text="Leave it empty for your usual league of that game.",
    )
    season = NameFormField(
        label="The season’s name",
        max_length=80,
        required=False,
        help_text="Leave it empty to name it after its years.",
    )

    def __init__(self, data: Mapping[str, Any] | None, club: Club, **options: Any) -> None:
        super().__init__(data, **options)
        self.club = club
        seasons = Season.objects.filter(league__club=club, closed_at=None).latest_first()
        self.seasons = {str(one.pk): one for one in seasons.select_related("league__club")}
        self.fields["into"].choices = [  # type: ignore[attr-defined]
            ("", "Choose a season"),
            *((key, str(season)) for key, season in self.seasons.items()),
            *((f"new-{key}", f"A new season of {game.name}") for key, game in GAMES.items()),
        ]

    @property
    def game_key(self) -> str:
        into: str = self.cleaned_data["into"]
        season = self.seasons.get(into)
        return season.league.game_key if season else into.removeprefix("new-")

    @property
    def wants_new(self) -> bool:
        return self.cleaned_data["into"] not in self.seasons

    @property
    def draw(self) -> str:
        season = self.seasons.get(self.cleaned_data["into"])
        return season.draw if season else ""

    @property
    def nights(self) -> list[date]:
        season = self.seasons.get(self.cleaned_data["into"])
        nights = season.nights.filter(is_extra=False) if season else ()
        return [night.day for night in nights]

    def season_for(self, sheet: SeasonSheet) -> Season:
        given = self.cleaned_data
        return self.seasons.get(given["into"]) or season_named(
            self.club, self.game_key, given["league"], given["season"], sheet
        )


class ReadingForm(forms.Form):
    """How the sheet was read, for the organiser to correct. `choices_in` reads it back."""

    about = forms.CharField(widget=forms.HiddenInput)

    def __init__(self, layout: Layout, choices: Choices, subject: bytes) -> None:
        super().__init__(initial={"about": _about(subject, layout.sheet.tab)})
        if len(layout.tabs) > 1:
            tabs = [(tab, tab) for tab in layout.tabs]
            self.fields["tab"] = forms.ChoiceField(choices=tabs, initial=layout.sheet.tab)
        if choices.has_header or not layout.header:
            self.fields["has_header"] = forms.BooleanField(
                label="The first row is headings", required=False, initial=choices.has_header
            )
        options = [("", "None"), *((str(i), _option(layout, i)) for i in range(layout.sheet.width))]
        self._rare = set()
        for column in layout.wanted:
            name, index = _field_name(column.key), layout.columns.get(column.key)
            self.fields[name] = forms.ChoiceField(
                label=capfirst(column.key), choices=options, initial=index, required=False
            )
            is_needed = column.required and layout.columns.keys().isdisjoint(column.unless)
            if index is None and not (is_needed or column.usual):
                self._rare.add(name)

    def usual_fields(self) -> list[forms.BoundField]:
        return [field for field in self.visible_fields() if field.name not in {"tab", *self._rare}]

    def rare_fields(self) -> list[forms.BoundField]:
        return [field for field in self.visible_fields() if field.name in self._rare]


class QuestionsForm(forms.Form):
    """What the sheet leaves in doubt."""

    def __init__(self) -> None:
        super().__init__(label_suffix="")
        self._asked: dict[str, Asked] = {}

    def ask_date_order(self, answer: DateOrder | None) -> None:
        self.fields["date_order"] = forms.ChoiceField(
            label="Which comes first in this sheet’s dates?",
            choices=[
                (DateOrder.DAY_FIRST, "The day: 03/04 is 3 April"),
                (DateOrder.MONTH_FIRST, "The month: 03/04 is 4 March"),
            ],
            initial=answer,
            required=False,
            widget=forms.RadioSelect,
        )

    def ask(self, questions: Iterable[Question]) -> None:
        for one in questions:
            field: forms.Field
            if one.asked is Asked.TICK:
                field = forms.BooleanField(initial=one.answer == YES)
            elif one.asked is Asked.DAY:
                field = forms.DateField(
                    initial=one.answer, widget=forms.DateInput({"type": "date"})
                )
            else:
                options = [*([] if one.answer else [("", "Choose")]), *one.options.items()]
                field = forms.ChoiceField(choices=options, initial=one.answer)
            field.label, field.required = one.text, False
            self.fields[one.key], self._asked[one.key] = field, one.asked

    def doubts(self) -> list[forms.BoundField]:
        return self._fields(Asked.CHOICE, Asked.DAY)

    def left_out(self) -> list[forms.BoundField]:
        return self._fields(Asked.TICK)

    def new_names(self) -> list[forms.BoundField]:
        return self._fields(Asked.ASIDE)

    def _fields(self, *asked: Asked) -> list[forms.BoundField]:
        return [field for field in self if self._asked.get(field.name, Asked.CHOICE) in asked]


def choices_in(posted: Mapping[str, Any], subject: bytes) -> Choices:
    """Choices made about another file, game or tab say nothing of this one."""
    subject_then, _, tab_then = posted.get("about", "").partition(":")
    if f"{subject_then}:" != _about(subject, ""):
        return Choices()
    if (tab := posted.get("tab", tab_then)) != tab_then:
        return Choices(tab=tab)
    columns = {
        name.removeprefix("column-").replace("-", " "): int(index) if index else None
        for name, index in posted.items()
        if name.startswith("column-") and (not index or (index.isdecimal() and len(index) < 4))
    }
    order = next((order for order in DateOrder if order == posted.get("date_order")), None)
    return Choices(tab, columns, order, has_header="has_header" in posted, answers=posted)


def _about(subject: bytes, tab: str) -> str:
    return f"{hashlib.sha256(subject).hexdigest()[:16]}:{tab}"


def _field_name(key: str) -> str:
    return f"column-{key.replace(' ', '-')}"


def _option(layout: Layout, index: int) -> str:
    """A column by its letter and heading, and the first thing in it."""
    cells = (row.cells[index].strip() for row in layout.body[:20] if index < len(row.cells))
    sample = Truncator(next(filter(None, cells), "empty")).chars(24)
    return f"{layout.describe(index).removeprefix('column ')}: {sample}"
