"""The tables of a day and of a month. Days and months that nobody played are passed over."""

from datetime import date

from django.db.models import Max, Min, Q
from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from clubs.deals.chat_line import chat_line
from clubs.deals.offer import offer_to
from clubs.deals.tables import Day, Month, month_after
from clubs.league.duplicate import DAYS_TO_QUALIFY
from clubs.web.access import Audience, MemberRequest, open_to
from clubs.web.finding import address
from games.address import absolute_url


@open_to(Audience.MEMBERS)
@never_cache
def day(request: MemberRequest, day: str | None = None) -> HttpResponse:
    now = request.club.today
    shown = _date(day, now) if day else now
    table = Day(request.club, shown, request.player)
    if shown != now and not table.dealt:
        raise Http404
    link = absolute_url(address(request, "deals"), request)
    page = {
        "day": table,
        "is_today": shown == now,
        "offer": offer_to(request.player) if shown == now else None,
        "chat_line": chat_line(table, request.player, link),
        **_neighbours(request, shown, shown + date.resolution),
    }
    return render(request, "clubs/deals/day.html", page)


@open_to(Audience.MEMBERS)
def month(request: MemberRequest, month: str) -> HttpResponse:
    now = request.club.today
    first = _date(f"{month}-01", now)
    table = Month(request.club, first, request.player)
    is_running = first == now.replace(day=1)
    if not is_running and not table.dealt:
        raise Http404
    page = {
        "month": table,
        "is_running": is_running,
        "days": [(day, len(who) - 1) for day, who in reversed(table.players_by_day.items())],
        "days_to_qualify": DAYS_TO_QUALIFY,
        **_neighbours(request, first, month_after(first)),
    }
    return render(request, "clubs/deals/month.html", page)


def _date(text: str, latest: date) -> date:
    try:
        found = date.fromisoformat(text)
    except ValueError:
        raise Http404 from None
    if found > latest:
        raise Http404
    return found


def _neighbours(request: MemberRequest, first: date, until: date) -> dict[str, date | None]:
    """The nearest days before and after on which anyone played."""
    return request.club.daily_deals.filter(day__lte=request.club.today).aggregate(
        earlier=Max("day", filter=Q(day__lt=first)), later=Min("day", filter=Q(day__gte=until))
    )
