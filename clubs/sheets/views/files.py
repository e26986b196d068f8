"""Everything that can be taken out of a club, and the downloads themselves."""

from collections.abc import Callable
from typing import TypeVar

from django.http import Http404, HttpResponse
from django.shortcuts import render

from clubs.files.writing import Table, to_csv, to_xlsx
from clubs.models import Season
from clubs.sheets import exports
from clubs.web.access import Audience, MemberRequest, open_to
from clubs.web.downloads import download
from clubs.web.finding import address, season_or_404
from games import workers
from games.address import absolute_url

Subject = TypeVar("Subject")

LATEST_IMPORTS = 10
WRITERS = {"csv": to_csv, "xlsx": to_xlsx}


@open_to(Audience.MEMBERS)
def files(request: MemberRequest) -> HttpResponse:
    seasons = Season.objects.filter(league__club=request.club).select_related("league")
    imports = request.club.imports.select_related("season__league").defer("rows")[:LATEST_IMPORTS]
    return render(
        request, "clubs/sheets/files.html", {"seasons": seasons.latest_first(), "imports": imports}
    )


@open_to(Audience.MEMBERS)
def season_files(request: MemberRequest, pk: int) -> HttpResponse:
    season = season_or_404(request, pk)
    page = {
        "season": season,
        "format": season.format,
        "tab": "Print and export",
        "tables": list(exports.OF_A_SEASON),
        "nights": season.nights.all(),
        "embed_url": absolute_url(address(request, "embed", pk), request),
    }
    return render(request, "clubs/sheets/season.html", page)


@open_to(Audience.ORGANISERS)
def members(request: MemberRequest, kind: str) -> HttpResponse:
    return _download(exports.members, request.club, kind)


@open_to(Audience.ORGANISERS)
def money(request: MemberRequest, kind: str) -> HttpResponse:
    return _download(exports.money, request.club, kind)


@open_to(Audience.MEMBERS)
def season_table(request: MemberRequest, pk: int, table: str, kind: str) -> HttpResponse:
    season = season_or_404(request, pk)
    if table not in exports.OF_A_SEASON:
        raise Http404
    return _download(exports.OF_A_SEASON[table], season, kind)


@open_to(Audience.ORGANISERS)
def everything(request: MemberRequest) -> HttpResponse:
    archive = workers.wait_for(exports.everything, request.club)
    return download(archive, f"{exports.file_name(request.club)}.zip")


def _download(export: Callable[[Subject], Table], subject: Subject, kind: str) -> HttpResponse:
    if kind not in WRITERS:
        raise Http404
    title, content = workers.wait_for(_written, export, subject, kind)
    return download(content, f"{exports.file_name(subject)}-{title.lower()}.{kind}")


def _written(export: Callable[[Subject], Table], subject: Subject, kind: str) -> tuple[str, bytes]:
    table = export(subject)
    return table.title, WRITERS[kind](table)
