"""A form counts once: sent again, it does nothing more, and leads where it first did.

Django masks the CSRF token afresh for each page, so the token says which page a form was on.
Where Back has fetched the page again, clubs/js/once.js sends the token that it had at first.
"""

import json
import time
from base64 import urlsafe_b64encode
from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
from http import HTTPStatus
from typing import Any

from cryptography.fernet import Fernet, InvalidToken
from django.conf import settings
from django.contrib import messages
from django.contrib.messages.storage.cookie import CookieStorage
from django.core.exceptions import BadRequest
from django.db import connection
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.middleware.csrf import rotate_token
from django.utils import timezone
from django.utils.crypto import salted_hmac

from clubs.models import Submission
from clubs.web import as_shown
from clubs.writes.services import ending_changes_with

TOKEN = "csrfmiddlewaretoken"
FIRST_TOKEN = "first_token"
KEPT_FOR = timedelta(days=1)
# A second sending that comes this soon after the first was answered is part of the same press.
DOUBLE_TAP = timedelta(seconds=5)
# A first sending that takes longer than this has died with its process.
PATIENCE = timedelta(minutes=1)
SECONDS_BETWEEN_LOOKS = 0.05


class CountOnceMiddleware:
    """Goes after the CSRF middleware, and before those that set cookies.

    A repeat is answered before its token is checked, since signing in will have changed that.
    """

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if request.method != "POST" or TOKEN not in request.POST:
            return self.get_response(request)
        page = request.POST.get(FIRST_TOKEN) or request.POST[TOKEN]
        sent = Submission(
            form=_digest([page, request.get_full_path()]).hex(),
            answers=_digest(_answers(request)).hex(),
        )
        if first := _claim(sent):
            return _again(request, first)
        kept_until = sent.expires_at + KEPT_FOR
        claim = Submission.objects.filter(pk=sent.pk, expires_at__in=[sent.expires_at, kept_until])
        writes = WriteWatch()

        def note_stored() -> None:
            """With the change itself, in case this process dies before it can answer."""
            is_lost = writes.has_seen_any and not claim.update(location="/", expires_at=kept_until)
            if is_lost and sent.expires_at < timezone.now():
                raise BadRequest("This form took so long that it was sent again.")

        with connection.execute_wrapper(writes), ending_changes_with(note_stored):
            response = self.get_response(request)
        if isinstance(response, HttpResponseRedirect):
            cookies = json.dumps([cookie.OutputString() for cookie in response.cookies.values()])
            # One that changed nothing was turned away, and may fare better later. And "Play now",
            # pressed again after a match, is a wish for another.
            is_done = writes.has_seen_any and not response.url.startswith("/tables/")
            claim.update(
                location=response.url,
                cookies=_seal(request).encrypt(cookies.encode()).decode(),
                expires_at=timezone.now() + (KEPT_FOR if is_done else DOUBLE_TAP),
            )
        elif response.status_code >= HTTPStatus.INTERNAL_SERVER_ERROR:
            # It may have failed after its change was stored. If so, no repeat need wait for it.
            claim.filter(location="").delete()
            claim.update(expires_at=timezone.now() + KEPT_FOR)
        else:
            # It was refused or only previewed, and may be tried again.
            claim.delete()
        return response


class WriteWatch:
    """A database wrapper."""

    has_seen_any = False

    def __call__(self, execute: Callable[..., Any], sql: str, *rest: Any) -> Any:
        self.has_seen_any |= sql.startswith(("INSERT", "UPDATE", "DELETE"))
        return execute(sql, *rest)


def forget_old_submissions() -> None:
    Submission.objects.filter(expires_at__lt=timezone.now()).delete()


def _claim(sent: Submission) -> Submission | None:
    """The same submission's first sending, once that is answered; or None if this is the first."""
    while True:
        sent.expires_at = timezone.now() + PATIENCE
        mine = {
            "answers": sent.answers,
            "expires_at": sent.expires_at,
            "location": "",
            "cookies": "",
        }
        first, is_new = Submission.objects.get_or_create(pk=sent.pk, defaults=mine)
        if is_new:
            return None
        if first.answers != sent.answers or first.expires_at < timezone.now():
            if Submission.objects.filter(pk=sent.pk, expires_at=first.expires_at).update(**mine):
                return None
        elif first.cookies or (first.location and first.expires_at < timezone.now() + KEPT_FOR):
            # It was answered, or else stored by a process that has had its time to answer.
            return first
        else:
            time.sleep(SECONDS_BETWEEN_LOOKS)


def _again(request: HttpRequest, first: Submission) -> HttpResponse:
    response, seal = HttpResponseRedirect(first.location), _seal(request)
    # The browser may never have had the first answer, with its message or sign-in.
    with suppress(InvalidToken):
        for cookie in json.loads(seal.decrypt(first.cookies)):
            response.cookies.load(cookie)
        if settings.SESSION_COOKIE_NAME in response.cookies:
            rotate_token(request)
        if time.time() - seal.extract_timestamp(first.cookies) < DOUBLE_TAP.total_seconds():
            return response
    told = CookieStorage(request)
    told.add(messages.INFO, "That was sent already, so nothing more was done.")
    told.update(response)
    return response


def _answers(request: HttpRequest) -> list[object]:
    files = [(file.name, file.size) for _, sent in request.FILES.lists() for file in sent]
    # These differ each time that the page is fetched.
    not_answers = (TOKEN, FIRST_TOKEN, as_shown.NAME)
    fields = [field for field in request.POST.lists() if not field[0].endswith(not_answers)]
    return [sorted(fields), files]


def _seal(request: HttpRequest) -> Fernet:
    return Fernet(
        urlsafe_b64encode(_digest([request.POST[TOKEN], sorted(request.COOKIES.items())]))
    )


def _digest(parts: list[object]) -> bytes:
    return salted_hmac(__name__, json.dumps(parts), algorithm="sha256").digest()
