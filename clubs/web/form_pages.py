"""The shape of a page that asks for something and hands the answer to a service."""

from collections.abc import Callable
from typing import Any

from django.contrib import messages
from django.forms import BaseForm, Form
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render

from clubs.refusal import Refused


def posted(request: HttpRequest) -> QueryDict | None:
    """What to bind a form to. A form with no fields, or only unticked boxes, is still posted."""
    return request.POST if request.method == "POST" else None


def ask(
    request: HttpRequest,
    form: BaseForm,
    step: Callable[[], object],
    *,
    done: str,
    onward: str,
    template: str = "form_page.html",
    **page: Any,
) -> HttpResponse:
    """Takes `step` once the form is valid. If it is refused, the form says why.

    It leads on to `onward`, unless the step returns another address.
    """
    if form.is_valid():
        try:
            outcome = step()
        except Refused as refusal:
            form.add_error(None, str(refusal))
        else:
            messages.success(request, done)
            return redirect(outcome if isinstance(outcome, str) else onward)
    return render(request, template, {"form": form, "cancel": onward, **page})


def confirm(request: HttpRequest, step: Callable[[], object], **page: Any) -> HttpResponse:
    """`ask`, with nothing to fill in: the page says what a step will do, and a POST takes it."""
    return ask(request, Form(posted(request)), step, **page)
