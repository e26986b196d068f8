"""A table's page. It holds no cards: all of those come over the socket."""

from typing import Any

from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse

from games.address import absolute_url, is_loopback, qr_code
from games.bots.catalogue import BOT_NAMES
from games.forms import GuestForm
from games.host import Billing, site_host
from games.live.pace import Pace
from games.models import Table
from games.names import UNNAMED
from games.options import TableOptions
from games.tables import host_of

DUPLICATE = (
    "This is duplicate: other tables of this size get the same cards, and you are compared with "
    "your seat there. Say nothing of the cards until every table has finished."
)


def table(request: HttpRequest, table_id: str) -> HttpResponse:
    if not request.user.is_authenticated:
        return _welcome(request, get_object_or_404(Table, pk=table_id))
    found = visible_table(request, table_id)
    if found.kind == Table.Kind.CASUAL and str(request.user) == UNNAMED:
        return _welcome(request, found)
    options = TableOptions.read(found.options)
    table_rules = options.describe(found.game) + ([DUPLICATE] if found.deal_key else [])
    billing = host_of(found).billing(found)
    config = common_config(found, billing) | {
        "usher": billing.usher_url and {"url": billing.usher_url, "csrf_token": get_token(request)},
        "socket": f"{found.get_absolute_url()}socket/",
        "kind": found.kind,
        "your_name": str(request.user),
        "guided": options.guided,
        "bot_names": BOT_NAMES[: found.size],
        "rules_url": f"{reverse('games:rules', args=[found.game_key])}?table={found.pk}",
        "replay_url": reverse("games:replay", args=[found.pk]),
        "house_rules": found.game.describe_rules(found.rules) + table_rules,
        "duplicate": DUPLICATE if found.deal_key else None,
        "gesture_ms": Pace.of(found.game, options).gesture_ms,
        "invitation": _invitation(request, found) if found.kind == Table.Kind.CASUAL else None,
    }
    return render(request, "games/table.html", {"config": config})


def visible_table(request: HttpRequest, table_id: str) -> Table:
    found = get_object_or_404(Table, pk=table_id)
    if not host_of(found).may_watch(found, request.user.pk):
        raise Http404
    return found


def common_config(table: Table, billing: Billing) -> dict[str, Any]:
    """What the table's page and its replay both tell their scripts."""
    return {
        "game": table.game_key,
        "game_name": table.game.name,
        "size": table.size,
        "teams": table.game.teams,
        "team_names": billing.team_names,
        "title": billing.title,
        "back_url": billing.back_url,
        "back_label": billing.back_label,
        "record_url": reverse("games:record", args=[table.pk]),
    }


def _invitation(request: HttpRequest, table: Table) -> dict[str, Any]:
    url = absolute_url(table.get_absolute_url(), request)
    return {"url": url, "qr": qr_code(url), "is_local": is_loopback(url)}


def _welcome(request: HttpRequest, table: Table) -> HttpResponse:
    """A visitor who follows an invitation needs only a name, as does a guest who has none yet."""
    if table.kind != Table.Kind.CASUAL:
        return redirect_to_login(request.get_full_path())
    form = GuestForm(request.POST or None)
    if not form.is_valid():
        return render(request, "games/welcome.html", {"table": table, "form": form})
    if request.user.pk:
        site_host().rename(request.user.pk, form.cleaned_data["name"])
    else:
        site_host().welcome_guest(request, form.cleaned_data["name"])
    return redirect(table)
