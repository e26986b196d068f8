"""A season's calendar, a night's page and the room's screen."""

from typing import Any

from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST

from clubs.models import Season
from clubs.nights import attendance, reports, seating
from clubs.nights.calendar import cancellations
from clubs.nights.own_table import own_table
from clubs.nights.programme import MOST_LISTED, Evening, evening_of, programme
from clubs.standings.night_record import night_standings
from clubs.standings.rows import shown_standings
from clubs.web.access import Audience, ClubRequest, MemberRequest, open_to
from clubs.web.finding import night_or_404, season_or_404
from clubs.web.form_pages import act, own_address
from clubs.web.polling import follow
from games.live.running import running_scores


@open_to(Audience.FOLLOWERS)
def fixtures(request: ClubRequest, pk: int) -> HttpResponse:
    season = season_or_404(request, pk)

    if season.format.is_any_time:
        return follow(request, season, "clubs/nights/any_time.html", lambda: _latest(season))

    def look() -> dict[str, Any]:
        mine = season.entry_ids_of(request.player)
        return {
            "tab": season.format.schedule,
            "mine": mine,
            "cancelled": cancellations(season),
            "evenings": programme(season, request.player, mine),
        }

    return follow(request, season, "clubs/nights/programme.html", look)


@open_to(Audience.FOLLOWERS)
def night(request: ClubRequest, pk: int) -> HttpResponse:
    found = night_or_404(request, pk)
    season = found.season

    def look() -> dict[str, Any]:
        mine = season.entry_ids_of(request.player)
        evening = evening_of(found, request.player, mine)
        # Where rounds are seated one by one, people are looking for the latest.
        step = 1 if season.format.has_fixtures or found.is_planned else -1
        seen = _tonight(evening)
        seen.update(sittings=evening.sittings[::step], mine=mine)
        if request.player:
            if not (evening.is_past or season.closed_at):
                seen["own"] = own_table(request.player, mine, evening.current, seen["table"])
            seen["turnout"] = attendance.turnout(found)
            seen["shortages"] = attendance.short_teams(found)
            if season.format.seats_players and not evening.is_finished:
                here = season.entries.filter(player__in=seen["turnout"].present)
                seen["withdrawn"] = here.exclude(withdrawn_at=None).select_related("player")
            seen["next_round"] = seating.next_round_number(found)
            seen["has_had_its_rounds"] = _has_had_its_rounds(evening)
            seen["is_mid_round"] = (
                season.format.is_drawn_each_round
                and evening.current
                and not evening.current.is_finished
            )
        return seen

    return follow(request, season, "clubs/nights/evening.html", look, "clubs/nights/night.html")


@open_to(Audience.FOLLOWERS)
def screen(request: ClubRequest, pk: int) -> HttpResponse:
    found = night_or_404(request, pk)
    season = found.season

    def look() -> dict[str, Any]:
        seen = _tonight(evening_of(found, None, ()))
        return seen | {"tables": shown_standings(season), "mine": ()}

    live = season.matches.filter(round__night=found, deal_key="").live().select_related("table")
    scores = "".join(f".{n}" for match in live if match.table for n in running_scores(match.table))
    part, page = "clubs/nights/room.html", "clubs/nights/screen.html"
    return follow(request, season, part, look, page, also=scores)


@open_to(Audience.MEMBERS)
@require_POST
def answer(request: MemberRequest, pk: int) -> HttpResponse:
    found = night_or_404(request, pk)
    can_come = request.POST.get("can_come") == "yes"
    back = own_address(request.POST.get("next", ""), found.get_absolute_url())
    return act(
        request, lambda: attendance.answer(found, request.player, can_come=can_come), onward=back
    )


@open_to(Audience.MEMBERS)
def report(request: MemberRequest, pk: int) -> HttpResponse:
    """The night's page fetches this by itself, since it takes the whole season to write."""
    found = night_or_404(request, pk)
    is_over = evening_of(found, None, ()).is_decided
    page = {
        "night": found,
        "report": reports.report_of(found) if is_over else "",
        "payments": reports.payments_after(found) if is_over else [],
    }
    name = "report.html" if request.htmx else "report_page.html"
    return render(request, f"clubs/nights/{name}", page)


def _tonight(evening: Evening) -> dict[str, Any]:
    return {
        "night": evening.night,
        "evening": evening,
        "sitting": evening.current,
        "table": night_standings(evening.night),
        "is_decided": evening.is_decided,
    }


def _has_had_its_rounds(evening: Evening) -> bool:
    """Whether it was to have a set number, and has."""
    night, kind = evening.night, evening.night.season.format
    is_set = kind.has_fixtures or kind.check_rounds or night.is_planned
    return bool(is_set) and not night.rounds.filter(matches=None).exists()


def _latest(season: Season) -> dict[str, Any]:
    matches = season.matches.order_by("-starts_at", "-pk")
    return {
        "tab": season.format.schedule,
        "waiting": matches.filter(result=None).for_listing()[:MOST_LISTED],
        "played": matches.exclude(result=None).for_listing()[:MOST_LISTED],
    }
