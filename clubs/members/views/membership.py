"""A member's own record in a club."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from clubs.members import erasing, players
from clubs.members.forms.players import PlayerForm
from clubs.web.access import Audience, MemberRequest, open_to
from clubs.web.form_pages import confirm


@open_to(Audience.MEMBERS)
def membership(request: MemberRequest) -> HttpResponse:
    form = PlayerForm(request.POST or None, player=request.player, editor=request.player)
    if form.is_valid():
        players.change_player(request.player, **form.cleaned_data)
        messages.success(request, "Your details are saved.")
        return redirect(request.path)
    return render(request, "clubs/members/membership.html", {"form": form})


@open_to(Audience.MEMBERS)
def leave(request: MemberRequest) -> HttpResponse:
    return confirm(
        request,
        lambda: players.leave(request.player),
        title=f"Leave {request.club}?",
        consequences=[
            "Your name and results stay in the club’s history.",
            "You come out of your teams, and lose their signal books.",
            "To come back you will need a new link from an organiser.",
        ],
        submit="Leave the club",
        danger=True,
        done=f"You have left {request.club}.",
        onward=reverse("clubs:home"),
        cancel=reverse("clubs:membership", args=[request.club.slug]),
    )


@open_to(Audience.MEMBERS)
def erase(request: MemberRequest) -> HttpResponse:
    return confirm(
        request,
        lambda: erasing.erase(request.player),
        title=f"Erase yourself from {request.club}?",
        consequences=[
            "You leave the club, and it forgets your name and address.",
            "Your results stay, under “Former player”. A team named after you keeps its name.",
            "Your login is deleted too, unless it has another club or hosts this site.",
            "This cannot be undone.",
        ],
        submit="Erase me for good",
        danger=True,
        done=f"You are erased from {request.club}.",
        onward=reverse("clubs:home"),
        cancel=reverse("clubs:membership", args=[request.club.slug]),
    )
