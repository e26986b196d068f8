"""Games outside any league: against bots at once, or at a casual table with friends."""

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
NEW_TABLES = Limit("new tables", per_hour=60)


def lobby(request: HttpRequest) -> HttpResponse:
    own = _own_tables(request)
    context = {
        "games": GAMES.values(),
        "levels": PracticeForm.LEVELS,
        "open_tables": own.filter(ended_at=None)[:TABLES_LISTED],
        "finished_tables": own.exclude(ended_at=None)[:TABLES_LISTED],
    }
    return render(request, "games/lobby.html", context)


@require_POST
def play_now(request: HttpRequest, game: str) -> HttpResponse:
    chosen = _game(game)
    form = PracticeForm(request.POST, game=chosen)
    # Whatever is missing or wrong takes its default: there is no form to send anyone back to.
    form.is_valid()
    answers = form.cleaned_data
    table = tables.open_practice_table(
        chosen,
        _opener(request, UNNAMED),
        answers.get("level") or Level.BEGINNER,
        size=answers.get("size"),
        guided=answers["guided"],
    )
    return redirect(table)


def new_table(request: HttpRequest, game: str) -> HttpResponse:
    chosen, posted = _game(game), request.POST or None
    form = NewTableForm(posted, game=chosen, asks_name=not request.user.is_authenticated)
    house = RULES_FORMS[game].for_rules({}, {}, posted)
    if form.is_valid() and house.is_valid():
        user_id = _opener(request, form.cleaned_data.get("name", ""))
        size = form.cleaned_data["size"]
        return redirect(tables.open_casual_table(chosen, size, house.rules, house.options, user_id))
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
