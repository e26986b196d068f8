"""Pages that keep up by polling. Each sends a stamp of what it shows, and most get no news."""

from collections.abc import Callable
from http import HTTPStatus
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django_htmx.http import HttpResponseClientRedirect

from clubs.models import Season
from clubs.web.access import ClubRequest


def is_current(request: HttpRequest, stamp: str) -> bool:
    return request.GET.get("stamp") == stamp


def no_news() -> HttpResponse:
    return HttpResponse(status=HTTPStatus.NO_CONTENT)


def reload_unless_current(request: HttpRequest, stamp: str) -> HttpResponse:
    return no_news() if is_current(request, stamp) else HttpResponseClientRedirect(request.path)


def follow(
    request: ClubRequest,
    season: Season,
    part: str,
    look: Callable[[], dict[str, Any]],
    page: str = "clubs/seasons/season.html",
    also: str = "",
) -> HttpResponse:
    """`page` with `part` inside it. A poll gets only `part`, and only if the season has changed.

    `also` stands for whatever else the page shows that can change while the season does not.
    """
    revision = f"{season.revision}{also}"
    if request.htmx and request.GET.get("revision") == revision:
        return no_news()
    context = {
        "season": season,
        "revision": revision,
        "format": season.format,
        "may_arrange": bool(request.player and request.player.organises and not season.closed_at),
        "part": part,
        **look(),
    }
    if "mine" not in context:
        context["mine"] = season.entry_ids_of(request.player)
    return render(request, "clubs/web/polled.html" if request.htmx else page, context)
