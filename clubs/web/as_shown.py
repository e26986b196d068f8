"""A form acts on what it showed. If that has changed, it says how, and keeps what was typed."""

from collections.abc import Container, Iterable, Iterator, Sequence
from difflib import get_close_matches
from typing import Any, NamedTuple

from django import forms
from django.core import signing
from django.utils.choices import flatten_choices
from django.utils.dateformat import format as format_date
from django.utils.html import format_html

from games.engine.wording import listed

NAME = "as_shown"
TICKS = "checkboxselectmultiple"
REFUSAL = "This was not saved, because something changed after you opened the page."
MOST_NAMES_TOLD = 3


class Question(NamedTuple):
    """A field, as it was put."""

    label: str
    initial: list[str]
    # What each radio button said, by its value.
    buttons: dict[str, str]


class AsShown:
    """In a template, a hidden input that brings back what the form was shown with.

    `facts` are sentences, the most telling first. A form's `suggestions` name the fields whose
    first values are mere guesses.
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

    def check(self, harmless: Container[str] = ()) -> bool:
        """Call it before the form is validated. Whatever has changed becomes its error."""
        form = self._form
        try:
            facts, sent = signing.loads(form.data.get(form.add_prefix(NAME), ""), salt=NAME)
        except signing.BadSignature:
            # A program that posts without having read the page has seen nothing that is stale.
            return True
        was = {name: Question(*question) for name, question in sent.items()}
        gone = [fact for fact in facts if fact not in self._facts]
        new = [fact for fact in self._facts if fact not in facts and fact not in harmless]
        changes = [*_changed_facts(gone, new), *self._changed_answers(was)]
        if changes:
            self._carry_over(was)
            # It has to fit on a phone, above a form that shows how things now stand.
            advice = "There is more, so check it all" if changes[1:] else "Check it"
            form.add_error(None, f"{REFUSAL} {changes[0]} {advice} and try again.")
        return not changes

    def _changed_answers(self, was: dict[str, Question]) -> Iterator[str]:
        for name, now in self._questions.items():
            old = was.get(name, now)
            if not self._is_guess(name) and old.label == now.label and old.initial != now.initial:
                yield f"“{now.label}” {_difference(self._form[name], old.initial, now.initial)}."

    def _is_guess(self, name: str) -> bool:
        return name in getattr(self._form, "suggestions", ())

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
                answer = self._merged(name, given, was[source])
            data.setlist(form.add_prefix(name), answer)
        for field in form.hidden_fields():
            data.setlist(field.html_name, _question(field).initial)
        form.data = data

    def _merged(self, name: str, given: list[str], old: Question) -> list[str]:
        """What they changed stays, and what they left alone follows the other change."""
        now = self._questions[name]
        if self._form[name].widget_type == TICKS:
            unticked = set() if self._is_guess(name) else {*old.initial} - {*now.initial}
            return sorted({*given} - unticked | {*now.initial} - {*old.initial})
        if sorted(filter(None, given)) == old.initial:
            return now.initial
        if not old.buttons:
            return given
        pressed = {old.buttons.get(value) for value in given}
        return [value for value, words in now.buttons.items() if words in pressed]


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


def _changed_facts(gone: Sequence[str], new: Sequence[str]) -> Iterator[str]:
    """The first that is new, beside whichever it seems to replace, and then the rest."""
    gone, new = ([f if f[-1] in ".?" else f"{f}." for f in facts] for facts in (gone, new))
    if new and (alike := get_close_matches(new[0], gone, n=1)):
        gone.remove(alike[0])
        yield f"Before: {alike[0]} Now: {new.pop(0)}"
    yield from new
    yield from (f"No longer so: {fact}" for fact in gone)


def _difference(field: forms.BoundField, old: list[str], now: list[str]) -> str:
    words = _choices(field)
    if field.widget_type == "checkbox":
        return "is now ticked" if now else "is no longer ticked"
    if field.widget_type != TICKS:
        return f"is now {listed([words.get(v, _spoken(field, v)) for v in now] or ['empty'])}"
    gained = [words.get(value, "someone") for value in now if value not in old]
    lost = [words.get(value, "someone") for value in old if value not in now]
    turns = (("gained", gained), ("lost", lost))
    return "has " + ", and ".join(f"{verb} {_some(names)}" for verb, names in turns if names)


def _spoken(field: forms.BoundField, value: str) -> str:
    day = isinstance(field.field, forms.DateField) and field.field.to_python(value)
    return format_date(day, "l j F Y") if day else value


def _some(names: Sequence[str]) -> str:
    if len(names) > MOST_NAMES_TOLD:
        names = [*names[: MOST_NAMES_TOLD - 1], f"{len(names) - MOST_NAMES_TOLD + 1} others"]
    return listed(names)
