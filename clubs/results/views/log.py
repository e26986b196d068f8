"""The log of who changed which result."""

from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import render

from clubs.models import LogLine
from clubs.results import log
from clubs.web.access import Audience, MemberRequest, open_to

LINES_PER_PAGE = 40
ROUTINE = (LogLine.Action.ENDED, LogLine.Action.ENTERED, LogLine.Action.CONFIRMED)


@open_to(Audience.MEMBERS)
def club_log(request: MemberRequest) -> HttpResponse:
    only_changes = request.GET.get("only") == "changes"
    lines = request.club.log.exclude(action__in=ROUTINE if only_changes else ())
    # Only ids are paged through: the database would join every line that it skips.
    ids = lines.values_list("pk", flat=True)
    asked = request.GET.get("page", "")
    number = max(1, int(asked[:6])) if asked.isdecimal() else 1
    # Counted only far enough to tell whether there is another page.
    page = Paginator(ids[: number * LINES_PER_PAGE + 1], LINES_PER_PAGE).get_page(number)
    listed = log.with_names(LogLine.objects.filter(pk__in=list(page)))
    context = {"page": page, "log": log.read(list(listed)), "only_changes": only_changes}
    return render(request, "clubs/results/log.html", context)
