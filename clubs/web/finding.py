"""Finding what an address names, within the request's club, and making such addresses."""

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from django.urls import reverse

from clubs.models import Night, Season
from clubs.web.access import ClubRequest


def address(request: ClubRequest, name: str, *args: int) -> str:
    return reverse(f"clubs:{name}", args=[request.club.slug, *args])


def season_or_404(request: ClubRequest, pk: int) -> Season:
    seasons = Season.objects.select_related("league__club")
    return get_object_or_404(seasons, pk=pk, league__club=request.club)


def nights_of(request: ClubRequest) -> QuerySet[Night]:
    nights = Night.objects.select_related("season__league__club")
    return nights.filter(season__league__club=request.club)


def night_or_404(request: ClubRequest, pk: int) -> Night:
    return get_object_or_404(nights_of(request), pk=pk)
