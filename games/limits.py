"""How often someone may do a thing that costs storage. It is counted in the database."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta

from django.db.models import F
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.crypto import salted_hmac

from games.models import Tally

HOUR = 60 * 60


class TooMany(Exception):
    """The message says which limit was passed."""


@dataclass(frozen=True)
class Limit:
    what: str
    per_hour: int

    def spend(self, who: object) -> None:
        key, now = salted_hmac(self.what, str(who), algorithm="sha256").hexdigest(), timezone.now()
        afresh = {"count": 0, "expires_at": now + timedelta(seconds=HOUR)}
        tally, _ = Tally.objects.get_or_create(key=key, defaults=afresh)
        if tally.expires_at <= now:
            Tally.objects.filter(key=key, expires_at=tally.expires_at).update(**afresh)
        if not Tally.objects.filter(key=key, count__lt=self.per_hour).update(count=F("count") + 1):
            raise TooMany(f"The limit is {self.per_hour} {self.what} in an hour.")

    def spend_for_address(self, request: HttpRequest) -> None:
        self.spend(request.META.get("REMOTE_ADDR"))


def forget_old_tallies() -> None:
    Tally.objects.filter(expires_at__lt=timezone.now() - timedelta(seconds=HOUR)).delete()


class LimitsMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        return self.get_response(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, TooMany):
            return None
        page = {"title": "That is too many for now", "advice": f"{error} Please try again later."}
        response = render(request, "trouble.html", page, status=429)
        response["Retry-After"] = HOUR
        return response
