"""A club's leagues, and starting a season."""

from django.db.models import Prefetch
from django.http import HttpResponse
from django.shortcuts import render

from clubs.access import Audience, ClubRequest, MemberRequest, open_to
from clubs.formats import FORMATS
from clubs.forms.seasons import NEW_SEASON_FORMS
from clubs.models import Entry
from clubs.services.seasons import start_season
from clubs.views.asking import ask
from clubs.views.following import address
from games.engine.catalogue import GAMES


@open_to(Audience.FOLLOWERS)
def leagues(request: ClubRequest) -> HttpResponse:
    champions = Entry.objects.filter(honour=Entry.Honour.CHAMPION, division__level=0)
    found = request.club.leagues.prefetch_related(
        Prefetch("seasons__entries", champions.select_related("team", "player"), "champions")
    )
    return render(request, "clubs/seasons/leagues.html", {"leagues": found})


@open_to(Audience.ORGANISERS)
def new(request: MemberRequest) -> HttpResponse:
    key = request.GET.get("game", "")
    if key not in NEW_SEASON_FORMS:
        games = [(GAMES[key], kind) for key, kind in FORMATS.items()]
        return render(request, "clubs/seasons/choose_game.html", {"games": games})
    form = NEW_SEASON_FORMS[key](request.club, request.POST or None)

    def start() -> str:
        season = start_season(form.season(), form.divisions(), form.starts_at, form.nights)
        return address(request, "fixtures", season.pk)

    return ask(
        request,
        form,
        start,
        template="clubs/seasons/new.html",
        game=GAMES[key],
        done="The season has started.",
        onward=address(request, "leagues"),
    )
