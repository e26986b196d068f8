"""Games outside any league: against bots at once, or at a casual table with friends."""

from typing import Any

from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from games import tables
from games.bots.bot import Level
from games.engine.catalogue import GAMES
from games.engine.game import Game
from games.forms import RULES_FORMS, NewTableForm, PracticeForm
from games.host import site_host
from games.limits import Limit
from games.models import Table
from games.names import UNNAMED

TABLES_LISTED = 15
LAST_MATCHES = 3
MATCHES_A_PAGE = 25
NEW_TABLES = Limit("new tables", per_hour=60)


def lobby(request: HttpRequest) -> HttpResponse:
    own = _own_tables(request)
    context = {
        "games": GAMES.values(),
        "levels": PracticeForm.LEVELS,
        "open_tables": own.filter(ended_at=None)[:TABLES_LISTED],
        "finished": _finished(request, LAST_MATCHES, 1),
    }
    return render(request, "games/lobby.html", context)


def matches(request: HttpRequest) -> HttpResponse:
    context = {"finished": _finished(request, MATCHES_A_PAGE, request.GET.get("page"))}
    return render(request, "games/matches.html", context)


@require_POST
def play_now(request: HttpRequest, game: str) -> HttpResponse:
    chosen = _game(game)
    form = PracticeForm(request.POST, game=chosen)
    # Whatever is missing or wrong takes its default: there is no form to send anyone back to.
    form.is_valid()
    answers = form.cleaned_data
    # Someone who names a level knows what they want. A bare "Play now" teaches a newcomer.
    played = _own_tables(request).filter(game_key=game).exclude(started_at=None)
    is_first = not answers.get("level") and not answers.get("size") and not played.exists()
    table = tables.open_practice_table(
        chosen,
        _opener(request, UNNAMED),
        answers.get("level") or Level.BEGINNER,
        size=answers.get("size"),
        guided=answers["guided"] or is_first,
    )
    return redirect(table)


def new_table(request: HttpRequest, game: str) -> HttpResponse:
    chosen, posted = _game(game), request.POST or None
    form = NewTableForm(
        posted,
        game=chosen,
        asks_name=not request.user.is_authenticated,
        has_clubmates=site_host().has_clubmates(request.user.pk),
    )
    house = RULES_FORMS[game].for_rules({}, {}, posted)
    if form.is_valid() and house.is_valid():
        user_id = _opener(request, form.cleaned_data.get("name", ""))
        size = form.cleaned_data["size"]
        table = tables.open_casual_table(chosen, size, house.rules, house.options, user_id)
        if form.cleaned_data.get("is_shown"):
            site_host().show_to_clubmates(table)
        return redirect(table)
    return render(request, "games/new_table.html", {"game": chosen, "form": form, "house": house})


def _game(key: str) -> Game:
    if key not in GAMES:
        raise Http404
    return GAMES[key]


def _opener(request: HttpRequest, name: str) -> int:
    if not request.user.is_authenticated:
        site_host().welcome_guest(request, name)
    assert request.user.pk is not None
    NEW_TABLES.spend(request.user.pk)
    return request.user.pk


def _own_tables(request: HttpRequest) -> QuerySet[Table]:
    if not request.user.is_authenticated:
        return Table.objects.none()
    return Table.objects.filter(seats__user=request.user.pk).order_by("-opened_at")


def _finished(request: HttpRequest, length: int, number: int | str | None) -> dict[str, Any]:
    """A page of the reader's finished matches, each with the names of the other people there."""
    over = _own_tables(request).exclude(ended_at=None).order_by("-ended_at")
    page = Paginator(over.prefetch_related("seats__user"), length).get_page(number)
    rows = [
        (table, [str(s.user) for s in table.seats.all() if s.user not in (None, request.user)])
        for table in page
    ]
    return {"page": page, "rows": rows}
