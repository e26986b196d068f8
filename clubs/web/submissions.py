"""A form counts once: sent again, it does nothing more, and leads where it first did.

Django masks the CSRF token afresh for each page, so the token says which page a form was on.
"""

import json
import time
from base64 import urlsafe_b64encode
from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta

from cryptography.fernet import Fernet, InvalidToken
from django.conf import settings
from django.contrib import messages
from django.contrib.messages.storage.cookie import CookieStorage
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.middleware.csrf import rotate_token
from django.utils import timezone
from django.utils.crypto import salted_hmac

from clubs.models import Submission

TOKEN = "csrfmiddlewaretoken"
KEPT_FOR = timedelta(days=1)
# "Play now", pressed again after a match, is a wish for another.
TABLES_KEPT_FOR = timedelta(seconds=10)
# A first sending that takes longer than this has died with its process.
PATIENCE = timedelta(minutes=1)
SECONDS_BETWEEN_LOOKS = 0.05


class CountOnceMiddleware:
    """Goes after the CSRF middleware, and before those that set cookies."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if request.method != "POST" or TOKEN not in request.POST:
            return self.get_response(request)
        sent = Submission(
            form=_digest([request.POST[TOKEN], request.get_full_path()]).hex(),
            answers=_digest(_answers(request)).hex(),
        )
        if first := _claim(sent):
            return _again(request, first)
        response = self.get_response(request)
        claim = Submission.objects.filter(pk=sent.pk, sent_at=sent.sent_at)
        if isinstance(response, HttpResponseRedirect):
            cookies = json.dumps([cookie.OutputString() for cookie in response.cookies.values()])
            sealed = _seal(request).encrypt(cookies.encode()).decode()
            claim.update(location=response.url, cookies=sealed)
        else:
            # It was refused or only previewed, and may be tried again.
            claim.delete()
        return response


def forget_old_submissions() -> None:
    Submission.objects.filter(sent_at__lt=timezone.now() - KEPT_FOR).delete()


def _claim(sent: Submission) -> Submission | None:
    """The same submission's first sending, once that is answered; or None if this is the first."""
    while True:
        sent.sent_at = timezone.now()
        mine = {"answers": sent.answers, "sent_at": sent.sent_at, "location": "", "cookies": ""}
        first, is_new = Submission.objects.get_or_create(pk=sent.pk, defaults=mine)
        if is_new:
            return None
        if first.answers != sent.answers or first.sent_at + _lasts(first) < sent.sent_at:
            if Submission.objects.filter(pk=sent.pk, sent_at=first.sent_at).update(**mine):
                return None
        elif first.location:
            return first
        else:
            time.sleep(SECONDS_BETWEEN_LOOKS)


def _lasts(first: Submission) -> timedelta:
    if not first.location:
        return PATIENCE
    return TABLES_KEPT_FOR if first.location.startswith("/tables/") else KEPT_FOR


def _again(request: HttpRequest, first: Submission) -> HttpResponse:
    response = HttpResponseRedirect(first.location)
    # After a double tap the browser has dropped the first answer, with its message or sign-in.
    with suppress(InvalidToken):
        for cookie in json.loads(_seal(request).decrypt(first.cookies)):
            response.cookies.load(cookie)
        if settings.SESSION_COOKIE_NAME in response.cookies:
            rotate_token(request)
        return response
    told = CookieStorage(request)
    told.add(messages.INFO, "That was sent already, so nothing more was done.")
    told.update(response)
    return response


def _answers(request: HttpRequest) -> list[object]:
    files = [(file.name, file.size) for _, sent in request.FILES.lists() for file in sent]
    return [sorted(request.POST.lists()), files]


def _seal(request: HttpRequest) -> Fernet:
    return Fernet(
        urlsafe_b64encode(_digest([request.POST[TOKEN], sorted(request.COOKIES.items())]))
    )


def _digest(parts: list[object]) -> bytes:
    return salted_hmac(__name__, json.dumps(parts), algorithm="sha256").digest()
