"""A season's calendar, a night's page and the room's screen."""

from typing import Any

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_POST

from clubs.nights import attendance, seating
from clubs.nights.programme import evening_of, programme
from clubs.refusal import Refused
from clubs.standings.rows import shown_standings
from clubs.web.access import Audience, ClubRequest, MemberRequest, open_to
from clubs.web.finding import night_or_404, season_or_404
from clubs.web.polling import follow
from games.live.running import running_scores


@open_to(Audience.FOLLOWERS)
def fixtures(request: ClubRequest, pk: int) -> HttpResponse:
    season = season_or_404(request, pk)

    def look() -> dict[str, Any]:
        return {
            "tab": season.format.schedule,
            "evenings": programme(season, request.player, season.entry_ids_of(request.player)),
        }

    return follow(request, season, "clubs/nights/programme.html", look)


@open_to(Audience.FOLLOWERS)
def night(request: ClubRequest, pk: int) -> HttpResponse:
    found = night_or_404(request, pk)

    def look() -> dict[str, Any]:
        evening = evening_of(found, request.player, found.season.entry_ids_of(request.player))
        # Where rounds are seated one by one, people are looking for the latest.
        step = 1 if found.season.format.has_fixtures else -1
        seen: dict[str, Any] = {
            "night": found,
            "evening": evening,
            "sittings": evening.sittings[::step],
        }
        if request.player:
            seen["turnout"] = attendance.turnout(found)
            seen["shortages"] = attendance.shortages(found)
            seen["next_round"] = seating.next_round_number(found)
        return seen

    return follow(
        request, found.season, "clubs/nights/evening.html", look, "clubs/nights/night.html"
    )


@open_to(Audience.FOLLOWERS)
def screen(request: ClubRequest, pk: int) -> HttpResponse:
    found = night_or_404(request, pk)
    season = found.season

    def look() -> dict[str, Any]:
        sittings = evening_of(found, None, ()).sittings
        # Fixtures are played in order; tables are seated only when their turn has come.
        to_play = [one for one in sittings if season.format.has_fixtures and not one.is_finished]
        return {
            "night": found,
            "sitting": next(iter(to_play or sittings[-1:]), None),
            "tables": shown_standings(season),
            "mine": (),
        }

    live = season.matches.filter(round__night=found).live().select_related("table")
    scores = "".join(f".{n}" for match in live if match.table for n in running_scores(match.table))
    part, page = "clubs/nights/room.html", "clubs/nights/screen.html"
    return follow(request, season, part, look, page, also=scores)


@open_to(Audience.MEMBERS)
@require_POST
def answer(request: MemberRequest, pk: int) -> HttpResponse:
    found = night_or_404(request, pk)
    try:
        attendance.answer(found, request.player, can_come=request.POST.get("can_come") == "yes")
    except Refused as refusal:
        messages.error(request, str(refusal))
    back = request.POST.get("next", "")
    is_ours = back.startswith("/") and url_has_allowed_host_and_scheme(back, None)
    return redirect(back if is_ours else found)
