"""An online night's lobby, which takes its reader to their table."""

from collections.abc import Callable
from datetime import timedelta
from typing import Any

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRedirect, HttpResponseClientRefresh

from clubs.models import Absence, CheckIn, Match, Night, Player, Remark
from clubs.models.lobbies import LONGEST_REMARK
from clubs.nights.own_table import own_table
from clubs.nights.programme import evening_of
from clubs.online import bots, lobby, no_shows
from clubs.online.tonight import Tonight
from clubs.refusal import Refused
from clubs.stamps import stamp_of
from clubs.standings.night_record import night_standings
from clubs.web.access import Audience, MemberRequest, open_to
from clubs.web.finding import address, night_or_404
from clubs.web.polling import is_current, no_news

# A browser lets a tab that is out of sight ask only once a minute.
AWAY_AFTER = timedelta(seconds=90)
REMARKS_SHOWN = 40


@open_to(Audience.MEMBERS)
@never_cache
def page(request: MemberRequest, pk: int) -> HttpResponse:
    night, reader = night_or_404(request, pk), request.player
    if not night.has_lobby:
        return HttpResponseClientRefresh() if request.htmx else redirect(night)
    tonight = Tonight(night)
    lobby.note_seen(tonight, reader)
    stamp = _stamp(tonight)
    if request.htmx and is_current(request, stamp):
        return no_news()
    seat = tonight.seat_of(reader) if tonight.is_open else None
    table = seat.table if seat else None
    # Only to a table that is news, or nobody could come back to the lobby from theirs.
    if table and request.GET.get("table") not in (None, table.pk) and reader in tonight.present:
        return HttpResponseClientRedirect(table.get_absolute_url())
    seen = _company(tonight, reader)
    context = seen | _play(night, reader, seat) | {"tonight": tonight, "stamp": stamp}
    return render(request, "clubs/online/lobby.html", context | {"longest": LONGEST_REMARK})


@open_to(Audience.MEMBERS)
@require_POST
def check_in(request: MemberRequest, pk: int) -> HttpResponse:
    return _take(request, pk, lobby.check_out if "leave" in request.POST else lobby.check_in)


@open_to(Audience.MEMBERS)
@require_POST
def ask_for_bots(request: MemberRequest, pk: int) -> HttpResponse:
    return _take(request, pk, lobby.ask_for_bots)


@open_to(Audience.MEMBERS)
@require_POST
def say(request: MemberRequest, pk: int) -> HttpResponse:
    text = request.POST.get("text", "")
    return _take(request, pk, lambda night, player: lobby.say(night, player, text))


def _take(request: MemberRequest, pk: int, step: Callable[[Night, Player], None]) -> HttpResponse:
    try:
        step(night_or_404(request, pk), request.player)
    except Refused as refusal:
        messages.error(request, str(refusal))
        if request.htmx:
            return HttpResponseClientRefresh()
    return redirect(address(request, "lobby", pk))


def _stamp(tonight: Tonight) -> str:
    """Everyone in the lobby asks for this every few seconds, so it reads little.

    The minute stands for what only time changes, such as who is away.
    """
    parts = [tonight.season.revision, tonight.now.minute, tonight.is_open, tonight.has_begun]
    calls = Absence.objects.filter(match__round__night=tonight.night)
    news: list[object] = [*calls.order_by("pk").values_list("substitute_called_at")]
    if kept := tonight.lobby:
        news += kept.check_ins.order_by("pk").values_list("player", "state", "wants_bots")
        news += kept.remarks.values_list("pk")[:1]
        news.append(kept.resumes_at and kept.resumes_at <= tonight.now)
    return stamp_of(parts, news)


def _company(tonight: Tonight, reader: Player) -> dict[str, Any]:
    own = tonight.check_in_of(reader)
    is_waiting = tonight.is_open and reader in tonight.unseated
    remarks = Remark.objects.filter(lobby=tonight.lobby).select_related("by")
    return {
        "is_open": tonight.is_open,
        "is_over": tonight.is_over,
        "has_chat": tonight.night.lobby_is_open,
        "has_begun": tonight.has_begun,
        "is_short": is_waiting and tonight.is_drawing,
        "state": own.state if own else "",
        "offers_bots": is_waiting and bots.are_on_offer(tonight),
        "wants_bots": bool(own and own.wants_bots),
        "here": [
            (one.player, tonight.now - one.seen_at > AWAY_AFTER)
            for one in tonight.check_ins
            if one.state == CheckIn.State.IN
        ],
        "remarks": list(remarks[:REMARKS_SHOWN]) if tonight.lobby else [],
        "vacancies": no_shows.vacancies(tonight.matches, reader) if tonight.has_begun else [],
    }


def _play(night: Night, reader: Player, seat: Match | None) -> dict[str, Any]:
    season = night.season
    mine = season.entry_ids_of(reader)
    evening, table = evening_of(night, reader, mine), night_standings(night, fewest=1)
    played = [match for sitting in evening.sittings for match, _ in sitting.matches]
    theirs = (match for one in evening.sittings for match, is_mine in one.matches if is_mine)
    upcoming = next((one for one in theirs if not (hasattr(one, "result") or one.is_held)), None)
    return {
        "night": night,
        "season": season,
        "format": season.format,
        "mine": mine,
        "seat": seat,
        "next_match": upcoming,
        "may_agree": upcoming and upcoming.lacks_time and upcoming.starts_at > timezone.now(),
        "sitting": evening.current,
        "own": own_table(reader, mine, evening.current, table),
        "table": table,
        "unsettled": [one for one in played if hasattr(one, "result") and not one.result.counts],
    }
