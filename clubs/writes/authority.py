"""`by=None` is Clubnight itself, which may do anything. No request can act as that."""

from collections.abc import Callable
from contextvars import ContextVar

from django.http import HttpRequest, HttpResponse

_serving = ContextVar("serving a request", default=False)


def check_named(by: object) -> None:
    if by is None and _serving.get():
        raise RuntimeError("A request must act as one of the club's players.")


class AuthorityMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        token = _serving.set(True)
        try:
            return self.get_response(request)
        finally:
            _serving.reset(token)
