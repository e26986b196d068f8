"""A member's own record in a club."""

from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.urls import reverse

from clubs.accounts import logins
from clubs.accounts.forms import DeleteLoginForm, FaceForm
from clubs.accounts.views import UserRequest, ask_for_password
from clubs.members import erasing, players
from clubs.members.forms.players import PlayerForm
from clubs.web.access import Audience, MemberRequest, open_to
from clubs.web.finding import address
from clubs.web.form_pages import ask, confirm, posted
from clubs.writes.services import retrying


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
            *players.links_ended(request.player),
            "To come back, ask an organiser.",
        ],
        submit="Leave the club",
        danger=True,
        done=f"You have left {request.club}.",
        onward=reverse("clubs:home"),
        cancel=address(request, "membership"),
    )


@open_to(Audience.MEMBERS)
def erase(request: MemberRequest) -> HttpResponse:
    return confirm(
        request,
        lambda: erasing.erase(request.player),
        title=f"Erase yourself from {request.club}?",
        consequences=[
            "You leave the club, and it forgets your name and email address.",
            "Your results stay, under “Former player”. A team named after you keeps its name.",
            "Your login is deleted too, unless it has another club or hosts this site.",
            "This cannot be undone.",
        ],
        submit="Erase me for good",
        danger=True,
        done=f"You are erased from {request.club}.",
        onward=reverse("clubs:home"),
        cancel=address(request, "membership"),
    )


@login_required
@retrying
def face(request: UserRequest) -> HttpResponse:
    form = FaceForm(posted(request), face=request.user.face)
    return ask(
        request,
        form,
        lambda: logins.choose_face(request.user, form.face),
        template="clubs/accounts/face.html",
        title="Your face",
        lead="Others see it at tables, and beside your name in your clubs.",
        done="Your face is saved.",
        onward=reverse("clubs:account"),
    )


@login_required
@retrying
def delete_login(request: UserRequest) -> HttpResponse:
    user = request.user
    if user.has_usable_password() and not logins.holds_password(request):
        return ask_for_password(request)
    form = DeleteLoginForm(posted(request), user=user)
    clubs = [player.club.name for player in user.players.current()]

    def delete() -> None:
        erasing.delete_login(user)
        logout(request)

    return ask(
        request,
        form,
        delete,
        title="Delete your login?",
        consequences=[
            "Its username, name and email address are deleted, and you are signed out everywhere.",
            *(
                f"You stay on the list of {club}, unless you erase yourself there first."
                for club in clubs
            ),
            "This cannot be undone.",
        ],
        submit="Delete it for good",
        danger=True,
        done="Your login is deleted.",
        onward=reverse("clubs:home"),
        cancel=reverse("clubs:account"),
    )
