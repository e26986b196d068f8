from http import HTTPStatus

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRedirect

from clubs.clubmates import presence
from clubs.clubmates.clubroom import clubroom
from clubs.clubmates.forms import CallForm, PresenceForm
from clubs.models import OpenTable, User
from clubs.stamps import stamp_of
from clubs.tables import open_tables
from clubs.web.access import Audience, MemberRequest, open_to
from clubs.web.form_pages import act, ask, posted
from clubs.web.polling import is_current, no_news
from clubs.zones import browsers_zone
from games.engine.catalogue import GAMES


# It reads only cookies, and another site's POST would not bring the session's.
@csrf_exempt
@require_POST
def here(request: HttpRequest) -> HttpResponse:
    if isinstance(request.user, User):
        presence.note_sighting(request.user, browsers_zone(request))
    return HttpResponse(status=HTTPStatus.NO_CONTENT)


@open_to(Audience.MEMBERS)
def going_on(request: MemberRequest) -> HttpResponse:
    """What the club's page and Play poll."""
    room = clubroom(request.player)
    if is_current(request, room.stamp):
        return no_news()
    page = {"room": room, "names_club": "named" in request.GET}
    return render(request, "clubs/clubmates/clubroom.html", page)


@open_to(Audience.MEMBERS)
def choices(request: MemberRequest) -> HttpResponse:
    player = request.player
    chosen = {"is_shown": player.shows_presence, "is_told": presence.hears_calls(player)}
    form = PresenceForm(posted(request), initial=chosen)
    return ask(
        request,
        form,
        lambda: presence.choose(player, **form.cleaned_data),
        title="Being found for a game",
        lead="You are here while you have a page of Clubnight open, and for a few minutes after.",
        submit="Save",
        done="Your choices are saved.",
        onward=request.club.get_absolute_url(),
    )


@open_to(Audience.MEMBERS)
def call(request: MemberRequest, game: str) -> HttpResponse:
    if game not in GAMES:
        raise Http404
    chosen = GAMES[game]
    form = CallForm(request.club, chosen, posted(request))

    def open_it() -> str:
        size, ladder = form.cleaned_data["size"], form.chosen_ladder
        opened = open_tables.call_for_players(chosen, size, ladder, by=request.player)
        return (opened.table or opened).get_absolute_url()

    return ask(
        request,
        form,
        open_it,
        title=f"Anyone for {game.title()}?",
        lead="Your clubmates see the table for an hour, and those who asked to hear are told.",
        submit="Open the table",
        onward=request.club.get_absolute_url(),
    )


@open_to(Audience.MEMBERS)
def open_table(request: MemberRequest, pk: int) -> HttpResponse:
    """Where a ladder's players gather. It leads on to the table, once there is one."""
    opened = _open_table_or_404(request, pk)
    players = open_tables.gathered(opened)
    onward = _onward(request, opened, is_seated=request.player in players)
    if onward:
        return HttpResponseClientRedirect(onward) if request.htmx else redirect(onward)
    stamp = stamp_of([player.pk for player in players])
    if request.htmx and is_current(request, stamp):
        return no_news()
    page = {
        "opened": opened,
        "stamp": stamp,
        "players": players,
        "free_seats": range(opened.size - len(players)),
        "is_seated": request.player in players,
        "has_enough": len(players) in opened.game.seat_counts,
    }
    name = "gathering" if request.htmx else "open_table"
    return render(request, f"clubs/clubmates/{name}.html", page)


@open_to(Audience.MEMBERS)
@require_POST
def answer(request: MemberRequest, pk: int) -> HttpResponse:
    opened, club_page = _open_table_or_404(request, pk), request.club.get_absolute_url()
    steps = {
        "sit": (open_tables.sit_down, "", opened.get_absolute_url()),
        "begin": (open_tables.begin, "", opened.get_absolute_url()),
        "leave": (open_tables.stand_up, "You have left the table.", club_page),
        "take down": (open_tables.take_down, "The table is no longer on show.", club_page),
    }
    if request.POST.get("do") not in steps:
        return redirect(opened)
    step, done, onward = steps[request.POST["do"]]
    return act(request, lambda: step(opened, by=request.player), done=done, onward=onward)


def _open_table_or_404(request: MemberRequest, pk: int) -> OpenTable:
    tables = request.club.open_tables.select_related("table", "match__table", "ladder__league")
    return get_object_or_404(tables, pk=pk)


def _onward(request: MemberRequest, opened: OpenTable, *, is_seated: bool) -> str | None:
    if opened.is_open:
        return opened.table.get_absolute_url() if opened.table else None
    if is_seated and opened.match:
        return (opened.match.table or opened.match).get_absolute_url()
    # A refusal may have said as much.
    if not messages.get_messages(request):
        messages.info(request, "That table is no longer open.")
    return request.club.get_absolute_url()
