"""How django-axes counts wrong passwords and wrong typed codes."""

from axes.handlers.proxy import AxesProxyHandler
from django.contrib.auth.signals import user_login_failed
from django.http import HttpRequest

# A code comes with no name, so all of an address's are counted under one that nobody can have.
TYPED_CODE = "typed code"
MOST_WRONG_PASSWORDS = 10
MOST_WRONG_CODES = 60


def name_tried(request: HttpRequest, credentials: dict[str, str] | None) -> str:
    return ((credentials or {}).get("username") or "").casefold()


def most_failures(request: HttpRequest, credentials: dict[str, str] | None) -> int:
    is_code = name_tried(request, credentials) == TYPED_CODE
    return MOST_WRONG_CODES if is_code else MOST_WRONG_PASSWORDS


def may_try_code(request: HttpRequest) -> bool:
    return bool(AxesProxyHandler.is_allowed(request, {"username": TYPED_CODE}))


def note_wrong_code(request: HttpRequest) -> None:
    user_login_failed.send(__name__, credentials={"username": TYPED_CODE}, request=request)
