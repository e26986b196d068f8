"""Explains what the site was not set up for, in place of a bare 400, 403 or 500."""

import sys

from django.conf import settings
from django.core.exceptions import DisallowedHost, TooManyFieldsSent
from django.db import InternalError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.views import defaults

FOR_THE_HOST = "If you host it, set CLUBNIGHT_URL to the address that people type, and restart."


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, DisallowedHost):
        return _wrong_address(400)
    if isinstance(exception, TooManyFieldsSent):
        limit = f"The limit is {settings.DATA_UPLOAD_MAX_NUMBER_FIELDS:,} answers in one form."
        return _page("That form is too long", f"{limit} Nothing was saved.", 400)
    advice = "It may have been too large, or damaged on the way. Go back and try again."
    return _page("That request could not be read", advice, 400)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    if reason.startswith(("Origin checking failed", "Referer checking failed")):
        return _wrong_address(403)
    advice = "Nothing was saved. Go back, reload the page and try again. Cookies must be allowed."
    return _page("That form had gone stale", advice, 403)


def server_error(request: HttpRequest) -> HttpResponse:
    if not isinstance(sys.exception(), OperationalError | InternalError):
        return defaults.server_error(request)
    advice = (
        "Its database is full, busy or out of reach. All that was saved before is safe. "
        "Go back and try again in a minute. If it goes on, tell whoever hosts this site."
    )
    response = _page("Clubnight cannot save anything just now", advice, 503)
    response["Retry-After"] = 60
    return response


def _wrong_address(status: int) -> HttpResponse:
    if settings.PUBLIC_URL:
        expected = f"This site is set up to be reached at {settings.PUBLIC_URL}."
    else:
        expected = "This site answers only at the addresses that its machine had when it started."
    return _page(
        "This is not the address that Clubnight expects", f"{expected} {FOR_THE_HOST}", status
    )


def _page(title: str, advice: str, status: int) -> HttpResponse:
    page = {"title": title, "advice": advice, "home": settings.PUBLIC_URL}
    return HttpResponse(render_to_string("trouble.html", page), status=status)
