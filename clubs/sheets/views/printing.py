"""Pages for the printer. The browser lays them out, so a name in any alphabet prints."""

from typing import Any

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache

from clubs.models import Night, Season
from clubs.nights.programme import evening_of
from clubs.sheets import printing
from clubs.sheets.forms.printing import CardsForm
from clubs.standings.night_record import night_standings
from clubs.standings.rows import season_standings
from clubs.web.access import Audience, MemberRequest, open_to
from clubs.web.finding import address, night_or_404, season_or_404
from games.address import absolute_url, qr_code


@open_to(Audience.MEMBERS)
def standings(request: MemberRequest, pk: int) -> HttpResponse:
    season = season_or_404(request, pk)
    tables = season_standings(season)
    return _paper(request, season, "standings", tables=tables, scoring=tables[0].scoring)


@open_to(Audience.MEMBERS)
def fixtures(request: MemberRequest, pk: int) -> HttpResponse:
    season = season_or_404(request, pk)
    matches = (
        season.matches.for_listing()
        .select_related("round")
        .order_by("round__number", "starts_at", "number")
    )
    nights: dict[int, tuple[Night, list[object]]] = {n.pk: (n, []) for n in season.nights.all()}
    for match in matches:
        if match.round:
            nights[match.round.night_id][1].append(match)
    unarranged = [match for match in matches if not match.round]
    return _paper(request, season, "fixtures", nights=nights.values(), unarranged=unarranged)


@open_to(Audience.MEMBERS)
def blank_score_sheet(request: MemberRequest, pk: int) -> HttpResponse:
    season = season_or_404(request, pk)
    return _paper(request, season, "score_sheets", sheets=[printing.score_sheet(season)])


@open_to(Audience.MEMBERS)
def seating(request: MemberRequest, pk: int) -> HttpResponse:
    night = night_or_404(request, pk)
    return _paper(request, night.season, "seating", night=night, matches=printing.matches_on(night))


@open_to(Audience.MEMBERS)
def score_sheets(request: MemberRequest, pk: int) -> HttpResponse:
    night = night_or_404(request, pk)
    to_play = [match for match in printing.matches_on(night) if not hasattr(match, "result")]
    sheets = [printing.score_sheet(night.season, match) for match in to_play]
    blank = [printing.score_sheet(night.season)]
    return _paper(request, night.season, "score_sheets", night=night, sheets=sheets or blank)


@open_to(Audience.MEMBERS)
def plan(request: MemberRequest, pk: int) -> HttpResponse:
    night = night_or_404(request, pk)
    if night.season.format.has_teams:
        return redirect(address(request, "print_seating", pk))
    players, rounds = printing.plan_of(night)
    return _paper(request, night.season, "plan", night=night, players=players, rounds=rounds)


@open_to(Audience.MEMBERS)
def winners(request: MemberRequest, pk: int) -> HttpResponse:
    night = night_or_404(request, pk)
    page = {"table": night_standings(night), "is_decided": evening_of(night, None, ()).is_decided}
    return _paper(request, night.season, "winners", night=night, **page)


@open_to(Audience.ORGANISERS, is_slow=True)
@never_cache
def sign_in_cards(request: MemberRequest) -> HttpResponse:
    form = CardsForm(request.POST or None, request.player)
    if not form.is_valid():
        words = {
            "title": "Sign-in cards",
            "lead": "Each has a QR code and a code to type. Whoever holds a card can sign in as "
            "that member, so hand them out in person.",
            "submit": "Make the cards",
            "cancel": address(request, "members"),
        }
        return render(request, "clubs/sheets/choose_cards.html", {"form": form, **words})
    cards = [
        (link, qr_code(absolute_url(link.get_absolute_url(), request)))
        for link in printing.sign_in_links(form.cleaned_data["players"])
    ]
    request.player.links_seen.add(*(link for link, _ in cards))
    page = {"cards": cards, "code_url": absolute_url(reverse("clubs:code"), request)}
    return render(request, "clubs/sheets/printing/sign_in_cards.html", page)


def _paper(request: MemberRequest, season: Season, name: str, **page: Any) -> HttpResponse:
    page |= {"season": season, "format": season.format}
    return render(request, f"clubs/sheets/printing/{name}.html", page)
