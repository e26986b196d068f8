"""What a season's pages share: finding it, and keeping up with it by polling."""

from collections.abc import Callable
from http import HTTPStatus
from typing import Any

from django.http import HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse

from clubs.access import ClubRequest
from clubs.formats import format_of
from clubs.models import Season
from clubs.services.season_record import entries_of


def season_or_404(request: ClubRequest, pk: int) -> Season:
    seasons = Season.objects.select_related("league__club")
    return get_object_or_404(seasons, pk=pk, league__club=request.club)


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
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    context = {
        "season": season,
        "revision": revision,
        "format": format_of(season),
        "mine": entries_of(request.player, season),
        "may_arrange": bool(request.player and request.player.organises and not season.closed_at),
        "part": part,
        **look(),
    }
    return render(request, "clubs/parts/following.html" if request.htmx else page, context)


def address(request: ClubRequest, name: str, *args: int) -> str:
    return reverse(f"clubs:{name}", args=[request.club.slug, *args])
