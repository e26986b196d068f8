from collections.abc import Callable
from functools import wraps
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.text import slugify
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from clubs.accounts import logins
from clubs.accounts.forms import (
    ChangePasswordForm,
    DetailsForm,
    NameForm,
    PasswordForm,
    SignInForm,
    SignUpForm,
)
from clubs.models import User
from clubs.web.form_pages import own_address
from games.names import UNNAMED


class UserRequest(HttpRequest):
    user: User


def password_required(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """For steps that reach beyond one club, which a club's link must not allow."""

    @wraps(view)
    @login_required
    def guarded(request: HttpRequest, **kwargs: Any) -> HttpResponse:
        if not logins.holds_password(request):
            return ask_for_password(request)
        if str(request.user) == UNNAMED:
            messages.info(request, "First give a name for the others to see.")
            return redirect(reverse("clubs:account", query={"next": request.path}))
        return view(request, **kwargs)

    return guarded


def ask_for_password(request: HttpRequest) -> HttpResponse:
    messages.info(
        request, "First choose a username and password, so that this login is yours alone."
    )
    return redirect(reverse("clubs:password", query={"next": request.path}))


def require_open_sign_up() -> None:
    if not settings.SIGN_UP_IS_OPEN:
        raise PermissionDenied("This site is by invitation. Ask your club, or whoever hosts it.")


def onward(request: HttpRequest) -> HttpResponse:
    return redirect(own_address(request.GET.get("next", ""), reverse("clubs:home")))


@never_cache
def sign_in(request: HttpRequest) -> HttpResponse:
    form = SignInForm(request, request.POST or None)
    if form.is_valid():
        user = form.get_user()
        logins.sign_in(request, user, user.credential)
        return onward(request)
    names = {"form": form, "may_sign_up": settings.SIGN_UP_IS_OPEN}
    return render(request, "clubs/accounts/sign_in.html", names)


@never_cache
def sign_up(request: HttpRequest) -> HttpResponse:
    if request.user.is_authenticated:
        if logins.holds_password(request):
            return onward(request)
        return redirect(reverse("clubs:password", query=request.GET))
    require_open_sign_up()
    form = SignUpForm(request.POST or None)
    if form.is_valid():
        logins.sign_up(request, **form.cleaned_data)
        return onward(request)
    return render(request, "clubs/accounts/sign_up.html", {"form": form})


@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    logins.forget_device(request)
    logout(request)
    return redirect("clubs:home")


@login_required
def account(request: UserRequest) -> HttpResponse:
    user, is_holder = request.user, logins.holds_password(request)
    initial = {"name": "" if user.name == UNNAMED else user.name, "email": user.email}
    # An address set from a link's session could be used to reset the real holder's password.
    form = (DetailsForm if is_holder else NameForm)(request.POST or None, initial=initial)
    if form.is_valid():
        (logins.change_details if is_holder else logins.rename)(user, **form.cleaned_data)
        messages.success(request, "Your details are saved.")
        return onward(request) if "next" in request.GET else redirect("clubs:account")
    players = user.players.current().select_related("club")
    may_found = settings.SIGN_UP_IS_OPEN or user.is_host
    names = {"form": form, "is_holder": is_holder, "players": players, "may_found": may_found}
    return render(request, "clubs/accounts/account.html", names)


@never_cache
@login_required
def password(request: UserRequest) -> HttpResponse:
    user = request.user
    if user.is_guest:
        require_open_sign_up()
    is_holder = logins.holds_password(request)
    must_confirm = is_holder and not request.session.get("may_reset")
    suggested = "" if user.name == UNNAMED else slugify(user.name)
    initial = {
        "username": user.username if user.has_usable_password() else suggested,
        "email": user.email if is_holder else "",
    }
    form_class = ChangePasswordForm if must_confirm else PasswordForm
    # A program that sends no name is not held up: it is asked for one where others would see it.
    if user.name == UNNAMED and not must_confirm and (not request.POST or "name" in request.POST):
        form_class = SignUpForm
    form = form_class(request.POST or None, user=user, initial=initial)
    if user.email and not is_holder:
        form.offer_to_keep(user.email)
    if form.is_valid():
        form.cleaned_data.pop("current_password", None)
        if name := form.cleaned_data.pop("name", None):
            logins.rename(user, name)
        logins.choose_password(request, user, **form.cleaned_data)
        messages.success(request, f"From now on, sign in as {user.username} with that password.")
        return onward(request)
    page = {
        "title": "Change your password" if must_confirm else "Choose a password",
        "lead": "With a username and password you can sign in on any device. Other devices "
        "will be signed out, and any sign-in link of yours will stop working.",
        "submit": "Save password",
        "cancel": reverse("clubs:home"),
    }
    return render(request, "form_page.html", {"form": form, **page})
