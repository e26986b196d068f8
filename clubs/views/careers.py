"""A player's page."""

from django.http import HttpResponse
from django.shortcuts import get_object_or_404, render

from clubs.access import Audience, MemberRequest, open_to


@open_to(Audience.MEMBERS)
def player(request: MemberRequest, pk: int) -> HttpResponse:
    found = get_object_or_404(request.club.players, pk=pk)
    return render(request, "clubs/careers/player.html", {"player": found})
