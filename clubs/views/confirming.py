from collections.abc import Callable
from typing import Any

from django.contrib import messages
from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from clubs.refusal import Refused


def confirm(
    request: HttpRequest,
    step: Callable[[], object],
    *,
    done: str,
    onward: str,
    form_class: Callable[..., Form] = Form,
    **page: Any,
) -> HttpResponse:
    """Says what a step will do, and takes it on a POST. `page` is for form_page.html."""
    form = form_class(request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            step()
        except Refused as refusal:
            form.add_error(None, str(refusal))
        else:
            messages.success(request, done)
            return redirect(onward)
    return render(request, "form_page.html", {"form": form, "danger": True, **page})
