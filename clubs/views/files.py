"""Everything that can be taken out of a club, and the downloads themselves."""

from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from clubs.access import Audience, MemberRequest, open_to
from clubs.files.writing import Table, to_csv, to_xlsx
from clubs.formats import format_of
from clubs.models import Season
from clubs.services import exports
from clubs.views.downloads import download
from clubs.views.following import season_or_404
from games.address import absolute_url

WRITERS = {"csv": to_csv, "xlsx": to_xlsx}


@open_to(Audience.MEMBERS)
def files(request: MemberRequest) -> HttpResponse:
    seasons = Season.objects.filter(league__club=request.club).select_related("league")
    return render(request, "clubs/files/files.html", {"seasons": seasons})


@open_to(Audience.MEMBERS)
def season_files(request: MemberRequest, pk: int) -> HttpResponse:
    season = season_or_404(request, pk)
    embed = reverse("clubs:embed", args=[request.club.slug, pk])
    page = {
        "season": season,
        "format": format_of(season),
        "tab": "Files",
        "tables": list(exports.OF_A_SEASON),
        "nights": season.nights.all(),
        "embed_url": absolute_url(embed, request),
    }
    return render(request, "clubs/files/season.html", page)


@open_to(Audience.ORGANISERS)
def members(request: MemberRequest, kind: str) -> HttpResponse:
    return _download(exports.members(request.club), request.club, kind)


@open_to(Audience.MEMBERS)
def season_table(request: MemberRequest, pk: int, table: str, kind: str) -> HttpResponse:
    season = season_or_404(request, pk)
    if table not in exports.OF_A_SEASON:
        raise Http404
    return _download(exports.OF_A_SEASON[table](season), season, kind)


@open_to(Audience.ORGANISERS)
def everything(request: MemberRequest) -> HttpResponse:
    return download(exports.everything(request.club), f"{exports.file_name(request.club)}.zip")


def _download(table: Table, subject: object, kind: str) -> HttpResponse:
    if kind not in WRITERS:
        raise Http404
    name = f"{exports.file_name(subject)}-{table.title.lower()}.{kind}"
    return download(WRITERS[kind](table), name)
