"""Browsers' subscriptions to push, and the key that they are made for."""

import re
from collections.abc import Iterable
from typing import Any

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.conf import settings
from django.db import transaction
from django.http import HttpRequest
from django.utils.http import urlsafe_base64_encode

from clubs.accounts import logins
from clubs.models import Device, PushKey, User

MOST_FOR_A_LOGIN = 10


def push_key() -> PushKey:
    """Made when it is first asked for, which `serve` does as it starts."""
    return (
        PushKey.objects.filter(pk=1).first()
        or (PushKey.objects.get_or_create(pk=1, defaults=_new_key())[0])
    )


def is_push_service(endpoint: str) -> bool:
    """A browser gives this address, so anyone can give any, and the server would call it."""
    return any(re.fullmatch(f"{origin}/[!-~]+", endpoint) for origin in settings.PUSH_SERVICES)


@transaction.atomic
def subscribe(request: HttpRequest, user: User, *, endpoint: str, p256dh: str, auth: str) -> None:
    """This browser's subscription, in place of any that it had, whoever was signed in then."""
    logins.forget_device(request)
    keys = {"p256dh": p256dh, "auth": auth, "session_hash": user.get_session_auth_hash()}
    device, _ = Device.objects.update_or_create(endpoint=endpoint, defaults={"user": user, **keys})
    request.session["device"] = device.pk
    others = user.devices.exclude(pk=device.pk).order_by("-pk").values_list("pk", flat=True)
    user.devices.filter(pk__in=list(others[MOST_FOR_A_LOGIN - 1 :])).delete()


def of_this_browser(request: HttpRequest) -> Device | None:
    return Device.objects.filter(pk=request.session.get("device", 0), user=request.user.pk).first()


def signed_in_devices(user_ids: Iterable[int | None]) -> list[Device]:
    found = Device.objects.filter(user__in=user_ids).select_related("user")
    return [one for one in found if one.session_hash == one.user.get_session_auth_hash()]


def _new_key() -> dict[str, Any]:
    key = ec.generate_private_key(ec.SECP256R1())
    private = key.private_numbers().private_value.to_bytes(32)
    public = key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return {"private": urlsafe_base64_encode(private), "public": urlsafe_base64_encode(public)}
