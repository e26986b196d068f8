"""The shape of a page that asks for something and hands the answer to a service."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from django.contrib import messages
from django.forms import BaseForm, Form
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.utils.http import url_has_allowed_host_and_scheme

from clubs.refusal import Refused
from clubs.web.as_shown import AsShown
from clubs.web.facts import facts_of
from clubs.writes.services import all_or_nothing

Outcome = TypeVar("Outcome")


def posted(request: HttpRequest) -> QueryDict | None:
    """What to bind a form to. A form with no fields, or only unticked boxes, is still posted."""
    return request.POST if request.method == "POST" else None


def ask(
    request: HttpRequest,
    form: BaseForm,
    step: Callable[[], object],
    *,
    onward: str,
    done: str = "",
    template: str = "form_page.html",
    facts: Iterable[str] = (),
    **page: Any,
) -> HttpResponse:
    """Takes `step` once the form is valid. If it is refused, the form says why.

    It leads on to `onward`, unless the step returns another address or a response. The step is not
    taken if the page's words, the `facts`, or those of what its address names are not as shown.
    """
    words = [page.get("title"), page.get("lead"), *page.get("consequences", ())]
    shown = AsShown(form, [*facts_of(getattr(request, "subject", None)), *facts, *words])
    if shown.check() and (taken := attempt(form, lambda: _take(request, step, done, onward))):
        return taken
    # Drawn later, once the club's lock is let go.
    context = {"form": form, "as_shown": shown, "cancel": onward, **page}
    return TemplateResponse(request, template, context)


def confirm(request: HttpRequest, step: Callable[[], object], **page: Any) -> HttpResponse:
    """`ask`, with nothing to fill in: the page says what a step will do, and a POST takes it."""
    return ask(request, Form(posted(request)), step, **page)


def act(
    request: HttpRequest, step: Callable[[], object], *, onward: str, done: str = ""
) -> HttpResponse:
    """As `ask`, for a button on another page. A refusal is told at `onward`."""
    try:
        return _take(request, step, done, onward)
    except Refused as refusal:
        messages.error(request, str(refusal))
        return redirect(onward)


def attempt(form: BaseForm, step: Callable[[], Outcome]) -> Outcome | None:
    """Takes `step` if the form is valid. If it is refused, the form says why."""
    try:
        return step() if form.is_valid() else None
    except Refused as refusal:
        form.add_error(None, str(refusal))
        return None


def own_address(wanted: str, otherwise: str) -> str:
    """`wanted` came with the request, so is followed only within this site."""
    is_ours = wanted.startswith("/") and url_has_allowed_host_and_scheme(wanted, None)
    return wanted if is_ours else otherwise


def _take(request: HttpRequest, step: Callable[[], object], done: str, onward: str) -> HttpResponse:
    with all_or_nothing():
        outcome = step()
    messages.success(request, done)
    if isinstance(outcome, HttpResponse):
        return outcome
    return redirect(outcome if isinstance(outcome, str) else onward)
