"""A match's page."""

from django.http import HttpResponse
from django.shortcuts import get_object_or_404, render

from clubs.access import Audience, ClubRequest, open_to
from clubs.models import Match


@open_to(Audience.FOLLOWERS)
def match(request: ClubRequest, pk: int) -> HttpResponse:
    found = get_object_or_404(Match, pk=pk, season__league__club=request.club)
    return render(request, "clubs/results/match.html", {"match": found})
