from copy import copy

from django.core.paginator import Paginator
from django.db.models import Exists, OuterRef
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, render

from clubs.models import Match, Night
from clubs.notices import board
from clubs.notices.forms import NoticeForm
from clubs.web.access import Audience, MemberRequest, open_to
from clubs.web.finding import address, nights_of
from clubs.web.form_pages import ask, confirm, posted

NOTICES_PER_PAGE = 20
LATEST_REPORTS = 5


@open_to(Audience.MEMBERS)
def notices(request: MemberRequest) -> HttpResponse:
    pages = Paginator(request.club.notices.select_related("by"), NOTICES_PER_PAGE)
    page = {"page": pages.get_page(request.GET.get("page")), "nights": _reported(request)}
    return render(request, "clubs/notices/board.html", page)


@open_to(Audience.ORGANISERS)
def post(request: MemberRequest) -> HttpResponse:
    form = NoticeForm(posted(request))
    return ask(
        request,
        form,
        lambda: board.post(request.club, **form.cleaned_data, by=request.player),
        title="Post a notice",
        lead="Every member sees it, and nobody else.",
        submit="Post it",
        done="The notice is up.",
        onward=address(request, "notices"),
    )


@open_to(Audience.ORGANISERS)
def change(request: MemberRequest, pk: int) -> HttpResponse:
    notice = get_object_or_404(request.club.notices, pk=pk)
    form = NoticeForm(posted(request), instance=copy(notice))
    return ask(
        request,
        form,
        lambda: board.change(notice, **form.cleaned_data),
        title="Change a notice",
        submit="Save",
        done="The notice is saved.",
        onward=address(request, "notices"),
    )


@open_to(Audience.ORGANISERS)
def take_down(request: MemberRequest, pk: int) -> HttpResponse:
    notice = get_object_or_404(request.club.notices, pk=pk)
    return confirm(
        request,
        lambda: board.take_down(notice),
        title="Take this notice down?",
        consequences=[notice.text],
        submit="Take it down",
        danger=True,
        done="The notice is down.",
        onward=address(request, "notices"),
    )


def _reported(request: MemberRequest) -> list[Night]:
    matches = Match.objects.filter(round__night=OuterRef("pk"))
    over = nights_of(request).filter(Exists(matches), ~Exists(matches.filter(result=None)))
    return list(
        over.exclude(season__is_event=True, season__closed_at=None).order_by("-starts_at")[
            :LATEST_REPORTS
        ]
    )
