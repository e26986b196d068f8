from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRefresh

from clubs.accounts.forms import NameForm
from clubs.alphabet import sort_key
from clubs.members import joining
from clubs.models import Club
from clubs.refusal import Refused
from clubs.web.access import Audience, ClubRequest, MemberRequest, open_to
from clubs.web.finding import address
from clubs.web.form_pages import act, ask, confirm, posted
from clubs.web.polling import no_news


@never_cache
def by_link(request: HttpRequest, token: str) -> HttpResponse:
    return _join(request, get_object_or_404(Club, joining_token=token))


@open_to(Audience.FOLLOWERS)
@never_cache
def from_public_page(request: ClubRequest) -> HttpResponse:
    return _join(request, request.club)


@open_to(Audience.ORGANISERS)
@never_cache
def requests(request: MemberRequest) -> HttpResponse:
    known = joining.may_be(request.player)
    alike = {sort_key(player.name): player for player in known}
    waiting = [(one, alike.get(sort_key(one.name))) for one in request.club.join_requests.all()]
    return render(
        request, "clubs/members/joining/requests.html", {"waiting": waiting, "known": known}
    )


@open_to(Audience.ORGANISERS)
def new_link(request: MemberRequest) -> HttpResponse:
    is_first = not request.club.joining_token
    return confirm(
        request,
        lambda: joining.replace_link(request.club),
        title="Make a link for joining?" if is_first else "Replace the link for joining?",
        consequences=[
            "Whoever has it can ask to join, and sees nothing until an organiser lets them in.",
            *([] if is_first else ["The old link and its QR code stop working."]),
        ],
        submit="Make the link",
        done="The link is ready.",
        onward=address(request, "join_requests"),
    )


@open_to(Audience.ORGANISERS)
@require_POST
def answer(request: MemberRequest, pk: int) -> HttpResponse:
    """`as` is "new", "nobody" or a player's id."""
    asking = get_object_or_404(request.club.join_requests, pk=pk)
    choice = request.POST.get("as", "")
    known = {str(player.pk): player for player in request.club.players.all()}

    def decide() -> None:
        if choice == "nobody":
            joining.drop_request(asking)
            messages.success(request, f"{asking} is turned away.")
        elif choice == "new" or choice in known:
            player = joining.let_in(asking, known.get(choice), by=request.player)
            messages.success(request, f"{player} is in.")
        else:
            raise Refused(f"Choose who {asking} is.")

    return act(request, decide, onward=address(request, "join_requests"))


def _join(request: HttpRequest, club: Club) -> HttpResponse:
    is_waiting = club.join_requests.filter(user=request.user.pk or 0).exists()
    if "HX-Request" in request.headers:
        return no_news() if is_waiting else HttpResponseClientRefresh()
    if club.player_of(request.user.pk):
        return redirect(club)
    form = NameForm(posted(request), initial={"name": getattr(request.user, "name", "")})
    return ask(
        request,
        form,
        lambda: joining.ask_to_join(request, club, form.cleaned_data["name"]),
        template="clubs/members/joining/ask.html",
        title=f"Join {club}",
        joining=club,
        is_waiting=is_waiting,
        why_not=joining.why_not(request),
        submit="Ask to join",
        done="You have asked to join.",
        onward=request.path,
        cancel=None,
    )
