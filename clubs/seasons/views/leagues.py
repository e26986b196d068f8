"""A club's leagues, a season's own page, and starting one."""

from typing import Any

from django.db.models import Prefetch
from django.http import HttpResponse
from django.shortcuts import render

from clubs.formats import FORMATS
from clubs.models import Entry
from clubs.nights.calendar import next_night
from clubs.seasons.forms.setup import NEW_SEASON_FORMS
from clubs.seasons.setup import start_season
from clubs.standings.rows import shown_standings
from clubs.standings.season_record import league_rounds
from clubs.web.access import Audience, ClubRequest, MemberRequest, open_to
from clubs.web.finding import address, season_or_404
from clubs.web.form_pages import ask
from clubs.web.polling import follow
from games.engine.catalogue import GAMES
from games.options import TableOptions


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
        started = start_season(form.season(), form.divisions(), form.starts_at, form.nights)
        return address(request, "fixtures", started.pk)

    return ask(
        request,
        form,
        start,
        template="clubs/seasons/new.html",
        game=GAMES[key],
        done="The season has started.",
        onward=address(request, "leagues"),
    )


@open_to(Audience.FOLLOWERS)
def season(request: ClubRequest, pk: int) -> HttpResponse:
    found = season_or_404(request, pk)

    def look() -> dict[str, Any]:
        game = found.league.game
        return {
            "tab": "Standings",
            "tables": shown_standings(found),
            "next_night": None if found.closed_at else next_night(found),
            "is_drawn": found.has_playoff_draw,
            "is_latest": found.closed_at and found == found.league.seasons.first(),
            "honoured": found.entries.exclude(honour="")
            .select_related("division", "team", "player")
            .order_by("division__level", "honour", "pk"),
            "scoring": found.format.describe_scoring(found.scoring, league_rounds(found)),
            "house_rules": game.describe_rules(found.rules),
            "table_options": TableOptions.read(found.table_options).describe(game),
        }

    return follow(request, found, "clubs/standings/standings.html", look)
