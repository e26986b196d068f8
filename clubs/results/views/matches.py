"""A match's page."""

from contextlib import suppress
from typing import Any

from django.http import HttpResponse
from django.shortcuts import render

from clubs.models import Match, Player, Result
from clubs.models.duplicates import is_sealed
from clubs.models.results import TIME_TO_OBJECT, reckoner_for
from clubs.models.sides import side_names
from clubs.nights import line_ups
from clubs.results import disputes, log, permissions
from clubs.results.views.before_play import prospect
from clubs.results.views.scoreboards import Sheet, sheet
from clubs.stamps import stamp_of
from clubs.web.access import Audience, ClubRequest, open_to
from clubs.web.finding import match_or_404
from clubs.web.polling import reload_unless_current
from games.engine.reading import BadOutcome
from games.engine.wording import counted, listed
from games.live.stand_ins import stand_ins


@open_to(Audience.FOLLOWERS)
def match(request: ClubRequest, pk: int) -> HttpResponse:
    found = match_or_404(request, pk)
    if request.htmx:
        return reload_unless_current(request, _stamp(found))
    result = getattr(found, "result", None)
    page = {
        "match": found,
        "result": result,
        "stamp": _stamp(found),
        "is_sealed": is_sealed(found.deal_key),
        "sheet": _sheet(request, found, result),
        "rules": found.season.league.game.describe_rules(found.house_rules),
        "remarks": _remarks(result) if result else [],
    }
    if request.player:
        page |= _for_member(found, result, request.player)
    return render(request, "clubs/results/match.html", page)


def _stamp(match: Match) -> str:
    """Changes with this match alone, so that another's result never disturbs a reader."""
    return stamp_of(
        (match.table_id, match.is_live, match.starts_at.timestamp(), is_sealed(match.deal_key)),
        hasattr(match, "time_offer") and match.time_offer.pk,
        hasattr(match, "result") and (match.result.status, match.result.totals.fingerprint),
        hasattr(match, "scorecard") and match.scorecard.stamp,
    )


def _sheet(request: ClubRequest, match: Match, result: Result | None) -> Sheet:
    seats = list(match.appearances.all())
    if result:
        card = None
        # An import may bring hands for a line-up that it does not name in full.
        with suppress(BadOutcome):
            if len(seats) in match.season.league.game.seat_counts:
                card = reckoner_for(match).card(
                    result.outcomes, len(seats), result.first_dealer, match.house_rules
                )
        return sheet(request, match, [] if result.totals.forfeited else seats, result.scores, card)
    if hasattr(match, "scorecard"):
        card = match.scorecard.reckon()
        return sheet(request, match, seats, card.scores, card)
    return sheet(request, match, line_ups.line_up(match))


def _remarks(result: Result) -> list[str]:
    """Whatever was out of the ordinary."""
    match, remarks = result.match, []
    people = (seat for seat in match.appearances.all() if not seat.player.is_bot)
    players = {seat.seat: str(seat.player) for seat in people}
    if result.conceded_by is not None:
        remarks.append(f"{side_names(match)[result.conceded_by]} conceded.")
    if result.stopped_early:
        remarks.append("The players agreed to stop early.")
    if result.abandoned:
        remarks.append("The live match was abandoned before its end.")
    if absent := [name for seat, name in players.items() if seat in result.no_shows]:
        remarks.append(f"{listed(absent)} did not come to the table.")
    if result.bot_seats:
        remarks += _stand_ins(result, players)
    if result.status == Result.Status.UNACCEPTED:
        remarks.append("Too few of its own players saw it through.")
    return remarks


def _stand_ins(result: Result, players: dict[int, str]) -> list[str]:
    """A result says only which seats are marked. The table's journal says why."""
    why = stand_ins(result.match.table) if result.match.table else {}
    marked = {seat: name for seat, name in players.items() if seat in result.bot_seats}
    known = [(name, why[seat]) for seat, name in marked.items() if seat in why]
    helped = [name for seat, name in marked.items() if seat not in why or why[seat].bot_moves]
    remarks = [f"A bot played for {listed(helped)}."] if helped else []
    remarks += [
        f"The clock ran out and made {counted(one.clock_moves, 'move')} for {name}."
        for name, one in known
        if one.clock_moves
    ]
    if unasked := [name for name, one in known if one.was_unasked]:
        remarks.append(f"{listed(unasked)} did not vote to stop.")
    return remarks


def _for_member(match: Match, result: Result | None, player: Player) -> dict[str, Any]:
    # Opening a table stores the line-up, which has been read already.
    seats = list(match.appearances.all()) if result or match.table else line_ups.line_up(match)
    page: dict[str, Any] = {
        "plays": any(seat.player == player for seat in seats),
        "may_enter": match.sides_are_known and permissions.may_enter(match, player),
        "log": log.read(list(log.with_names(match.log.all()))),
    }
    if result:
        may_correct = permissions.may_correct(result, player)
        versions = disputes.versions(result) if result.awaits_organiser else []
        page |= {
            "confirmed_at": result.entered_at + TIME_TO_OBJECT,
            "may_confirm": permissions.may_confirm(result, player),
            "may_correct": may_correct,
            "may_object": not may_correct and permissions.may_object(result, player),
            "versions": versions,
            "has_objected": any(version.by == player for version in versions[1:]),
        }
    elif not (match.season.closed_at or match.has_started()):
        page["prospect"] = prospect(match, seats, player)
    return page
