"""Founding a club, its settings, and handing it over or deleting it."""

from copy import copy
from functools import partial

from django.db import transaction
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache

from clubs.accounts import logins
from clubs.accounts.views import UserRequest, password_required, require_open_sign_up
from clubs.members import clubs, links
from clubs.members.forms.clubs import ClubForm, ClubSettingsForm, DeleteClubForm, HandoverForm
from clubs.models import Result
from clubs.web.access import Audience, MemberRequest, open_to
from clubs.web.finding import address
from clubs.web.form_pages import act, ask, confirm, posted
from clubs.writes.services import retrying
from games.engine.wording import counted
from games.limits import Limit

NEW_CLUBS = Limit("new clubs", per_hour=30)


@password_required
@retrying
def found(request: UserRequest) -> HttpResponse:
    if not request.user.is_host:
        require_open_sign_up()
    form = ClubForm(request.POST or None)
    if form.is_valid():
        NEW_CLUBS.spend(request.user.pk)
        with transaction.atomic():
            logins.keep_to_self(request, request.user)
            return redirect(clubs.found_club(request.user, **form.cleaned_data))
    page = {
        "title": "Found a club",
        "lead": "You will be its owner. It stays private unless you make its standings public.",
        "submit": "Found the club",
    }
    return render(request, "form_page.html", {"form": form, **page})


@open_to(Audience.ORGANISERS)
def settings(request: MemberRequest) -> HttpResponse:
    form = ClubSettingsForm(posted(request), instance=copy(request.club))
    return ask(
        request,
        form,
        lambda: clubs.change_club(request.club, **form.cleaned_data),
        template="clubs/members/club/settings.html",
        done="The club’s settings are saved.",
        onward=request.path,
    )


@open_to(Audience.OWNER)
@never_cache
def hand_over(request: MemberRequest) -> HttpResponse:
    back = address(request, "settings")
    if "withdraw" in request.POST:
        step = partial(links.withdraw_offer, request.club)
        return act(request, step, done="The handover is called off.", onward=back)
    form = HandoverForm(posted(request), owner=request.player)
    return ask(
        request,
        form,
        lambda: links.offer_club(form.cleaned_data["successor"]),
        template="clubs/members/club/hand_over.html",
        title="Hand the club over",
        lead="You get a link to give to the new owner. When they accept it, you become an "
        "organiser, and only they can hand the club back.",
        link=links.open_offer(request.club),
        submit="Make the link",
        onward=request.path,
        cancel=back,
    )


@open_to(Audience.OWNER)
def revoke_links(request: MemberRequest) -> HttpResponse:
    return confirm(
        request,
        lambda: links.revoke_every_link(request.club),
        title="Revoke every sign-in link?",
        consequences=[
            "Every link, QR code, typed code and printed card stops working.",
            "Everyone who came in by one is signed out, and will need a new one.",
            "Passwords go on working.",
        ],
        submit="Revoke them all",
        danger=True,
        done="Every sign-in link is revoked.",
        onward=address(request, "settings"),
    )


@open_to(Audience.OWNER)
def delete(request: MemberRequest) -> HttpResponse:
    doomed = request.club
    results = Result.objects.filter(match__season__league__club=doomed).count()
    return ask(
        request,
        DeleteClubForm(posted(request), club=doomed),
        lambda: clubs.delete_club(doomed),
        danger=True,
        title=f"Delete {doomed}?",
        consequences=[
            f"This deletes {counted(doomed.players.count(), 'player')}, "
            f"{counted(doomed.leagues.count(), 'league')} and {counted(results, 'result')}, with "
            "every team, signal book and replay, and any match now being played.",
            "Logins with a password remain, and so do their other clubs.",
            "This cannot be undone. Export anything that you want to keep first.",
        ],
        submit="Delete the club for good",
        done=f"{doomed} is deleted.",
        onward=reverse("clubs:home"),
        cancel=address(request, "settings"),
    )
