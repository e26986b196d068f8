"""A form acts on what it showed. If that has changed, it says how, and keeps what was typed."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from django import forms
from django.core import signing
from django.utils.choices import flatten_choices
from django.utils.html import format_html

from games.engine.wording import listed

NAME = "as_shown"


class Question(NamedTuple):
    """A field, as it was put."""

    label: str
    initial: list[str]
    # What each radio button said, by its value.
    buttons: dict[str, str]


class AsShown:
    """In a template, a hidden input that brings back what the form was shown with.

    `facts` are sentences. A form's `suggestions` name fields whose first values are mere guesses.
    """

    def __init__(self, form: forms.BaseForm, facts: Iterable[object]) -> None:
        self._form = form
        self._facts = [str(fact) for fact in facts if fact]
        self._questions = {field.name: _question(field) for field in form.visible_fields()}

    def __html__(self) -> str:
        shown = signing.dumps([self._facts, self._questions], salt=NAME, compress=True)
        name = self._form.add_prefix(NAME)
        return format_html('<input type="hidden" name="{}" value="{}">', name, shown)

    __str__ = __html__

    @property
    def was_sent(self) -> bool:
        return self._form.add_prefix(NAME) in self._form.data

    def check(self) -> bool:
        """Call it before the form is validated. Whatever has changed becomes its error."""
        form, changes = self._form, []
        # A program that posts without having read the page has seen nothing that could be stale.
        with suppress(signing.BadSignature):
            facts, sent = signing.loads(form.data.get(form.add_prefix(NAME), ""), salt=NAME)
            was = {name: Question(*question) for name, question in sent.items()}
            changes = [*_changed_facts(facts, self._facts), *self._changed_answers(was)]
        if changes:
            self._carry_over(was)
            heading = "Something has changed since you opened this page, so nothing was saved."
            form.add_error(None, " ".join([heading, *changes, "Check it, and send it again."]))
        return not changes

    def _changed_answers(self, was: dict[str, Question]) -> Iterator[str]:
        guesses = getattr(self._form, "suggestions", ())
        for name, now in self._questions.items():
            old = was.get(name, now)
            if name not in guesses and old.label == now.label and old.initial != now.initial:
                yield f"“{now.label}” {_difference(self._form[name], old.initial, now.initial)}."

    def _carry_over(self, was: dict[str, Question]) -> None:
        """Each answer goes to whichever field now asks the same thing. The rest start afresh."""
        form = self._form
        typed, data = form.data, form.data.copy()  # type: ignore[attr-defined]
        by_label = {question.label: name for name, question in was.items()}
        for name, now in self._questions.items():
            source = (
                name if name in was and was[name].label == now.label else by_label.get(now.label)
            )
            answer = now.initial
            if source:
                given = typed.getlist(form.add_prefix(source))  # type: ignore[attr-defined]
                if sorted(filter(None, given)) != was[source].initial:
                    answer = _same_buttons(given, was[source], now)
            data.setlist(form.add_prefix(name), answer)
        for field in form.hidden_fields():
            data.setlist(field.html_name, _question(field).initial)
        form.data = data


def _question(field: forms.BoundField) -> Question:
    widget, value = field.field.widget, field.field.prepare_value(field.initial)
    if isinstance(widget, forms.CheckboxInput):
        written = ["on"] if value else []
    else:
        written = [] if value is None else widget.format_value(value)
    initial = sorted(filter(None, written if isinstance(written, list) else [written]))
    return Question(
        str(field.label), initial, _choices(field) if field.widget_type == "radioselect" else {}
    )


def _choices(field: forms.BoundField) -> dict[str, str]:
    choices: Iterable[tuple[Any, Any]] = flatten_choices(getattr(field.field, "choices", ()))
    return {str(value): str(label) for value, label in choices}


def _same_buttons(given: list[str], old: Question, now: Question) -> list[str]:
    if not old.buttons:
        return given
    pressed = {old.buttons.get(value) for value in given}
    return [value for value, words in now.buttons.items() if words in pressed]


def _changed_facts(old: Sequence[str], now: Sequence[str]) -> Iterator[str]:
    for heading, these, those in (("Before", old, now), ("Now", now, old)):
        if only := [fact for fact in these if fact not in those]:
            stopped = (fact if fact[-1] in ".?" else f"{fact}." for fact in only)
            yield f"{heading}: {' '.join(stopped)}"


def _difference(field: forms.BoundField, old: list[str], now: list[str]) -> str:
    words = _choices(field) or {"on": "ticked"}
    gained = listed([words.get(value, value) for value in now if value not in old] or ["nothing"])
    if field.widget_type != "checkboxselectmultiple":
        return f"is now {gained}" if now else "is now empty"
    lost = listed(
        [words.get(value, "one more") for value in old if value not in now] or ["nothing"]
    )
    return f"has gained {gained}, and lost {lost}"
