"""A club's leagues, a season's own page, and starting one."""

from datetime import timedelta
from typing import Any

from django.db.models import Prefetch
from django.http import HttpResponse
from django.shortcuts import render
from django.utils import timezone

from clubs.formats.catalogue import FORMATS, find_format
from clubs.models import Entry, Season
from clubs.nights.calendar import next_night
from clubs.seasons.forms.setup import NewSeasonForm
from clubs.standings.rows import shown_standings
from clubs.web.access import Audience, ClubRequest, MemberRequest, open_to
from clubs.web.finding import address, season_or_404
from clubs.web.form_pages import ask
from clubs.web.polling import follow
from games.options import TableOptions


@open_to(Audience.FOLLOWERS)
def leagues(request: ClubRequest) -> HttpResponse:
    champions = Entry.objects.filter(honour=Entry.Honour.CHAMPION, division__level=0)
    found = request.club.leagues.prefetch_related(
        Prefetch("seasons", Season.objects.latest_first()),
        Prefetch("seasons__entries", champions.select_related("team", "player"), "champions"),
    )
    return render(
        request,
        "clubs/seasons/leagues.html",
        {"leagues": found, "long_ago": timezone.now() - timedelta(days=365)},
    )


@open_to(Audience.ORGANISERS)
def new(request: MemberRequest) -> HttpResponse:
    kind = find_format(request.GET.get("game", ""), request.GET.get("draw", ""))
    if kind is None or kind.ranking is None:
        page = {
            "title": "Start a season",
            "lead": "How does your club play? It can run several leagues at once.",
            "formats": [one for one in FORMATS if one.ranking],
        }
        return render(request, "clubs/seasons/choose_format.html", page)
    form = NewSeasonForm(request.club, kind, request.POST or None)

    def start() -> str:
        started = form.start(Season(league=form.league(), draw=kind.draw))
        return address(request, "seeds" if form.seeds_by_hand else "fixtures", started.pk)

    return ask(
        request,
        form,
        start,
        template="clubs/seasons/new.html",
        title=f"Start a season of {kind.game.name}",
        lead=f"{kind.pitch} You can change its house rules and scoring afterwards, under Manage.",
        submit="Start the season",
        done="The season has started.",
        onward=address(request, "leagues"),
    )


@open_to(Audience.FOLLOWERS)
def season(request: ClubRequest, pk: int) -> HttpResponse:
    found = season_or_404(request, pk)

    def look() -> dict[str, Any]:
        game, tables = found.league.game, shown_standings(found)
        regular = found.league.seasons.filter(is_event=False)
        return {
            "tab": "Standings",
            "tables": tables,
            "next_night": None if found.closed_at else next_night(found),
            "is_drawn": found.has_playoff_draw,
            "is_latest": lambda: (
                found.pk in regular.latest_first().values_list("pk", flat=True)[:1]
            ),
            "honoured": [entry for table in tables for entry in table.honoured],
            "scoring": tables[0].scoring,
            "house_rules": game.describe_rules(found.rules),
            "table_options": TableOptions.read(found.table_options).describe(game),
        }

    return follow(request, found, "clubs/standings/standings.html", look)
