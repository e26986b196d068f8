from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from clubs.models import User


def home(request: HttpRequest) -> HttpResponse:
    user = request.user
    if not isinstance(user, User) or user.is_guest:
        return render(request, "clubs/home/front.html")
    players = user.players.current().select_related("club")
    return render(request, "clubs/home/home.html", {"players": players})
