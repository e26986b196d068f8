import re

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.http import require_POST

from clubs.accounts.views import UserRequest
from clubs.alerts import inbox
from clubs.models import User
from clubs.web.polling import is_current, no_news

MOST_SHOWN = 50
MOST_SEEN = 500


@login_required
def alerts(request: UserRequest) -> HttpResponse:
    page = {
        "alerts": inbox.alerts_of(request.user).with_readers()[:MOST_SHOWN],
        "players": request.user.players.current().select_related("club").order_by("club"),
        "now": timezone.now(),
    }
    return render(request, "clubs/alerts/alerts.html", page)


def unseen(request: HttpRequest) -> HttpResponse:
    """What a member's pages poll. Someone who has since signed out gets no news."""
    if isinstance(request.user, User):
        news = inbox.unseen(request.user, request.GET.get("at", ""))
        if not is_current(request, news.stamp):
            return render(request, "clubs/alerts/polled.html", {"unseen": news})
    return no_news()


@require_POST
def seen(request: HttpRequest) -> HttpResponse:
    """No page writes as it is viewed, so one that shows alerts, or is their subject, says so."""
    if isinstance(request.user, User):
        ids = re.findall(r"\b[0-9]{1,18}\b", request.POST.get("ids", ""))[:MOST_SEEN]
        inbox.note_seen(inbox.alerts_of(request.user).filter(pk__in=ids))
    return no_news()
