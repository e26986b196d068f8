from typing import Any

from django.contrib.auth.backends import ModelBackend
from django.http import HttpRequest

from clubs.models import User

# A household may share an address. Each costs the checking of a password.
MOST_SHARING = 5


class AddressBackend(ModelBackend):
    """Takes a login's email address in place of its username."""

    def authenticate(
        self,
        request: HttpRequest | None,
        username: str | None = None,
        password: str | None = None,
        **others: Any,
    ) -> User | None:
        if not (username and "@" in username and password):
            return None
        sharing = list(User.objects.filter(email__iexact=username).order_by("pk")[:MOST_SHARING])
        if not sharing:
            # As slow as a known address, so that the time says nothing.
            User().set_password(password)
        return next((user for user in sharing if user.check_password(password)), None)
