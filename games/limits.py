"""How often someone may do a thing that costs storage. Each process counts for itself."""

from collections.abc import Callable
from dataclasses import dataclass

from django.core.cache import cache
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

HOUR = 60 * 60


class TooMany(Exception):
    """The message says which limit was passed."""


@dataclass(frozen=True)
class Limit:
    what: str
    per_hour: int

    def spend(self, who: object) -> None:
        key = f"limit:{self.what}:{who}".replace(" ", "-")
        cache.add(key, 0, HOUR)
        if cache.incr(key) > self.per_hour:
            raise TooMany(f"The limit is {self.per_hour} {self.what} in an hour.")

    def spend_for_address(self, request: HttpRequest) -> None:
        self.spend(request.META.get("REMOTE_ADDR"))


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
