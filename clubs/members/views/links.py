"""Coming in without a password. A GET changes nothing: mail scanners and chats fetch links too."""

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from clubs.accounts import attempts, logins
from clubs.accounts.forms import SignUpForm
from clubs.accounts.views import ask_for_password
from clubs.members import invitations, links
from clubs.members.forms.links import CodeForm, ForgottenForm
from clubs.models import Link, Player, User
from clubs.refusal import Refused
from clubs.writes.services import retrying
from games.limits import Limit

FORGOTTEN = Limit("forgotten passwords", per_hour=100)


@never_cache
@retrying
def link(request: HttpRequest, token: str) -> HttpResponse:
    found = Link.objects.live().filter(token=token).first()
    try:
        if found and found.user:
            return _for_login(request, found, found.user)
        if found and found.player:
            view = _handover if found.purpose == Link.Purpose.HANDOVER else _for_player
            return view(request, found, found.player)
        if found:
            return _first_host(request, found)
    except Refused as refusal:
        messages.error(request, str(refusal))
        return redirect(request.path)
    return render(request, "clubs/members/links/spent.html", status=404)


def _for_player(request: HttpRequest, link: Link, player: Player) -> HttpResponse:
    user = request.user if isinstance(request.user, User) else None
    # They may be here because they have forgotten the password, but they need no second session.
    if user and user == player.user and not user.has_usable_password():
        return redirect("clubs:home")
    may_add = bool(user and not user.is_guest and not user.players.filter(club=player.club))
    if request.method != "POST":
        names = {
            "player": player,
            "may_add": may_add,
            "has_password": player.user and player.user.has_usable_password(),
            "has_wider_login": links.reaches_beyond_club(player),
        }
        return render(request, "clubs/members/links/personal.html", names)
    if user and "add" in request.POST:
        if not logins.holds_password(request):
            return ask_for_password(request)
        links.add_to_login(request, link, user)
        messages.success(request, f"Welcome to {player.club}.")
        return redirect("clubs:home")
    links.enter_as_player(request, link)
    is_reset = isinstance(request.user, User) and request.user.has_usable_password()
    return redirect("clubs:password" if is_reset else "clubs:home")


def _for_login(request: HttpRequest, link: Link, user: User) -> HttpResponse:
    if request.method == "POST":
        links.enter_as_user(request, link, user)
        return redirect("clubs:password" if user.has_usable_password() else "clubs:home")
    lead = "This link signs you in on this device."
    if user.has_usable_password():
        lead += " You can then choose a new password."
    page = {"title": f"Sign in as {user.name}", "lead": lead, "submit": "Sign in"}
    return render(request, "form_page.html", page)


def _handover(request: HttpRequest, link: Link, successor: Player) -> HttpResponse:
    user = request.user
    is_successor = isinstance(user, User) and user == successor.user
    if is_successor and not logins.holds_password(request):
        return ask_for_password(request)
    if isinstance(user, User) and request.method == "POST":
        links.take_over_club(request, link, user)
        messages.success(request, f"You now own {successor.club}.")
        return redirect(successor.club)
    names = {"successor": successor, "is_successor": is_successor}
    return render(request, "clubs/members/links/take_over.html", names)


def _first_host(request: HttpRequest, link: Link) -> HttpResponse:
    form = SignUpForm(request.POST or None)
    if form.is_valid():
        links.make_first_host(request, link, **form.cleaned_data)
        messages.success(request, "You are the host of this site.")
        return redirect("clubs:home")
    page = {
        "title": "Make the host’s account",
        "lead": "The host looks after this site and its backups, and can found and join clubs "
        "like anyone else. This link works once.",
        "submit": "Make the account",
    }
    return render(request, "form_page.html", {"form": form, **page})


@never_cache
def code(request: HttpRequest) -> HttpResponse:
    form = CodeForm(request.POST or None)
    if form.is_valid():
        if not attempts.may_try_code(request):
            return render(request, settings.AXES_LOCKOUT_TEMPLATE, status=429)
        if found := links.link_with_code(form.cleaned_data["code"]):
            return redirect(found)
        attempts.note_wrong_code(request)
        form.add_error(
            "code", "That code is wrong or no longer works. Check it, or ask for another."
        )
    page = {
        "title": "Type your code",
        "lead": "An organiser of your club can give you one.",
        "submit": "Continue",
    }
    return render(request, "form_page.html", {"form": form, **page})


def forgotten(request: HttpRequest) -> HttpResponse:
    form = ForgottenForm(request.POST or None) if settings.HAS_MAIL else None
    if form and form.is_valid():
        FORGOTTEN.spend_for_address(request)
        invitations.ask_for_ways_in(form.cleaned_data["who"])
        messages.success(request, "If we have an address for you, a link is on its way.")
        return redirect("clubs:sign_in")
    return render(request, "clubs/members/links/forgotten.html", {"form": form})
