"""The illustrated rules, which anyone may read."""

from django.core.validators import slug_re
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.engine.catalogue import GAMES
from games.engine.signals import GESTURES
from games.models import Table
from games.options import TableOptions


@require_safe
def rules(request: HttpRequest, game: str) -> HttpResponse:
    """With `?table=`, the page opens with that table's house rules, which are no secret."""
    if game not in GAMES:
        raise Http404("There is no such game.")
    table_id = request.GET.get("table", "")
    table = _find_table(table_id, game)
    context = {
        "game": GAMES[game],
        "games": GAMES.values(),
        "gestures": GESTURES,
        "table": table,
        "table_is_missing": bool(table_id) and table is None,
        "house_rules": _house_rules(table) if table else [],
    }
    return render(request, f"games/rules/{game}.html", context)


def _find_table(table_id: str, game: str) -> Table | None:
    # PostgreSQL raises an error for some text, such as a NUL, rather than finding nothing.
    if not slug_re.match(table_id):
        return None
    return Table.objects.filter(pk=table_id, game_key=game).first()


def _house_rules(table: Table) -> list[str]:
    options = TableOptions.read(table.options)
    return [*table.game.describe_rules(table.rules), *options.describe(table.game)]
