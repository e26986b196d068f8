"""Logins and their sessions.

Every session carries a credential, to which leave to read a signal book is tied. The password
and `User.credential` belong to whoever last chose the password, and a reset by mail proves only
whoever gave the address. Anyone who came in some other way has a credential of their own.
"""

import secrets

from django.contrib.auth import SESSION_KEY, login, update_session_auth_hash
from django.contrib.auth.hashers import make_password
from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.http import HttpRequest

from clubs.models import Device, Link, Player, User
from clubs.models.users import LONGEST_NAME
from clubs.writes.scope import scope_of
from clubs.writes.services import changing
from games.limits import Limit
from games.names import UNNAMED

BACKEND = "django.contrib.auth.backends.ModelBackend"
# For each address, so well above a whole club joining over one Wi-Fi.
SIGN_UPS = Limit("sign-ups", per_hour=300)
GUESTS = Limit("guests", per_hour=300)


def sign_in(request: HttpRequest, user: User, credential: str) -> None:
    if request.session.get(SESSION_KEY) != str(user.pk):
        forget_device(request)
    login(request, user, BACKEND)
    # Django keeps the key of a session that was already this user's.
    request.session.cycle_key()
    request.session["credential"] = credential
    request.session.pop("may_reset", None)


def forget_device(request: HttpRequest) -> None:
    """This browser is pushed no more alerts."""
    if device_id := request.session.pop("device", None):
        Device.objects.filter(pk=device_id, user=request.session[SESSION_KEY]).delete()


def sign_up(request: HttpRequest, *, name: str, username: str, password: str, email: str) -> User:
    SIGN_UPS.spend_for_address(request)
    user = User.objects.create(
        name=name, username=username, password=make_password(password), email=email
    )
    sign_in(request, user, user.credential)
    return user


def new_login(name: str, *, is_guest: bool = False, face: str = "") -> User:
    """A login with no password, under a username that nobody can type at sign-up."""
    return User.objects.create(
        name=name[:LONGEST_NAME],
        username=f"#{secrets.token_hex(8)}",
        password=make_password(None),
        is_guest=is_guest,
        chosen_face=face,
    )


def welcome_guest(request: HttpRequest, name: str) -> None:
    GUESTS.spend_for_address(request)
    guest = new_login(name, is_guest=True)
    sign_in(request, guest, guest.credential)


def holds_password(request: HttpRequest) -> bool:
    """Whether this session is of the person who chose the password, not of someone with a link."""
    user = request.user
    return (
        isinstance(user, User)
        and user.has_usable_password()
        and request.session.get("credential") == user.credential
    )


def choose_password(
    request: HttpRequest, user: User, *, username: str, password: str, email: str
) -> None:
    """Makes the login this session's alone: other sessions end, and its links stop working."""
    user.set_password(password)
    user.username = username
    is_kept = email and email == user.email
    user.address_credential = (user.address_credential or user.credential) if is_kept else ""
    user.email = email
    user.credential = request.session.setdefault("credential", user.credential)
    user.is_guest = False
    with transaction.atomic():
        user.save(
            update_fields=[
                "password",
                "username",
                "email",
                "credential",
                "address_credential",
                "is_guest",
            ]
        )
        links_into(user).delete()
    request.session.pop("may_reset", None)
    _stay_signed_in(request, user)


def change_details(user: User, *, name: str, email: str) -> None:
    with transaction.atomic():
        if email != user.email:
            user.links.filter(purpose=Link.Purpose.RESET).delete()
            user.address_credential = ""
        user.email = email
        user.save(update_fields=["email", "address_credential"])
    rename(user, name)


def rename(user: User, name: str) -> None:
    """A club has its own names for its players, and keeps them, unless it was given none."""
    for player in user.players.filter(name=UNNAMED) if user.name == UNNAMED else ():
        with changing(scope_of(player)):
            Player.objects.filter(pk=player.pk, name=UNNAMED).update(name=name)
    user.name = name
    user.save(update_fields=["name"])


@transaction.atomic
def choose_face(user: User, face: str) -> None:
    """Unlike a name, it is the same in every club."""
    for player in user.players.order_by("club"):
        with changing(scope_of(player)):
            user.players.filter(pk=player.pk).update(chosen_face=face)
    user.chosen_face = face
    user.save(update_fields=["chosen_face"])


def keep_to_self(request: HttpRequest, user: User) -> None:
    """Shuts out whoever has a link to this login, before it gains a club or a club's ownership.

    Call it in the transaction that makes the gain, which a link being used will then wait for.
    """
    User.objects.select_for_update().get(pk=user.pk)
    revoke(links_into(user))
    user.refresh_from_db(fields=["session_epoch"])
    _stay_signed_in(request, user)


def links_into(user: User) -> QuerySet[Link]:
    return Link.objects.filter(Q(user=user) | Q(player__user=user, purpose=Link.Purpose.PERSONAL))


@transaction.atomic
def revoke(links: QuerySet[Link]) -> None:
    """Deletes the links, and ends the sessions of any login that one of them has opened."""
    used = links.exclude(used_at=None)
    opened = User.objects.filter(Q(links__in=used) | Q(players__links__in=used))
    opened.update(session_epoch=F("session_epoch") + 1)
    links.delete()


def drop_if_unreachable(user: User) -> None:
    """Deletes a login that has no password and no club to send it a link."""
    if not (user.has_usable_password() or user.is_host or user.players.exists()):
        user.delete()


def _stay_signed_in(request: HttpRequest, user: User) -> None:
    """When the login's other sessions are ended, and their devices silenced."""
    update_session_auth_hash(request, user)
    own = user.devices.filter(pk=request.session.get("device", 0))
    own.update(session_hash=user.get_session_auth_hash())
