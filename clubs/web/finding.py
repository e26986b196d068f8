"""Finding what an address names, within the request's club, and making such addresses."""

from typing import TypeVar

from django.db.models import Model, QuerySet
from django.shortcuts import get_object_or_404
from django.urls import reverse

from clubs.models import Match, Night, Round, Season
from clubs.web.access import ClubRequest

Subject = TypeVar("Subject", bound=Model)


def address(request: ClubRequest, name: str, *args: int) -> str:
    return reverse(f"clubs:{name}", args=[request.club.slug, *args])


def season_or_404(request: ClubRequest, pk: int) -> Season:
    season = get_object_or_404(
        Season.objects.select_related("league"), pk=pk, league__club=request.club
    )
    season.league.club = request.club
    return season


def nights_of(request: ClubRequest) -> QuerySet[Night]:
    nights = Night.objects.select_related("season__league__club")
    return nights.filter(season__league__club=request.club)


def night_or_404(request: ClubRequest, pk: int) -> Night:
    return _subject(request, nights_of(request), pk)


def round_or_404(request: ClubRequest, pk: int) -> Round:
    rounds = Round.objects.select_related("night__season__league__club")
    return _subject(request, rounds.filter(night__season__league__club=request.club), pk)


def match_or_404(request: ClubRequest, pk: int) -> Match:
    return _subject(
        request, Match.objects.with_people().filter(season__league__club=request.club), pk
    )


def _subject(request: ClubRequest, things: QuerySet[Subject], pk: int) -> Subject:
    request.subject = found = get_object_or_404(things, pk=pk)
    return found
