"""A member's own record in a club."""

from django.http import HttpResponse
from django.urls import reverse

from clubs.members import erasing, players
from clubs.members.forms.players import PlayerForm
from clubs.web.access import Audience, MemberRequest, open_to
from clubs.web.form_pages import ask, confirm, posted


@open_to(Audience.MEMBERS)
def membership(request: MemberRequest) -> HttpResponse:
    form = PlayerForm(posted(request), player=request.player, editor=request.player)
    return ask(
        request,
        form,
        lambda: players.change_player(request.player, **form.cleaned_data),
        template="clubs/members/membership.html",
        done="Your details are saved.",
        onward=request.path,
        cancel=None,
    )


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
