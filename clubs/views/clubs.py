from django.http import HttpResponse
from django.shortcuts import redirect, render

from clubs.access import Audience, ClubRequest, open_to
from clubs.forms.clubs import ClubForm
from clubs.services import accounts, clubs
from clubs.views.accounts import UserRequest, password_required


@password_required
def found(request: UserRequest) -> HttpResponse:
    form = ClubForm(request.POST or None)
    if form.is_valid():
        accounts.keep_to_self(request, request.user)
        return redirect(clubs.found_club(request.user, **form.cleaned_data))
    page = {
        "title": "Found a club",
        "lead": "You will be its owner. It stays private unless you make its standings public.",
        "submit": "Found the club",
    }
    return render(request, "form_page.html", {"form": form, **page})


@open_to(Audience.FOLLOWERS)
def club(request: ClubRequest) -> HttpResponse:
    return render(request, "clubs/club/club.html")
