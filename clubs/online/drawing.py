"""Drawing whoever has checked in, and fitting in whoever comes after."""

from contextlib import suppress
from datetime import timedelta

from django.utils import timezone

from clubs.models import Round, Team
from clubs.nights import leeway, line_ups, pairing, rounds, seating
from clubs.online import bots
from clubs.online.tonight import Tonight
from clubs.refusal import Refused

# Between a draw and its tables, where teams may play at a time of their own instead.
TIME_TO_AGREE = timedelta(minutes=10)


def draw_round(tonight: Tonight) -> bool:
    """Returns False if too few are here."""
    night, present = tonight.night, tonight.present
    try:
        if tonight.season.format.has_teams:
            _time_from_now(pairing.pair_round(night, _teams_here(tonight)))
        elif bots.are_wanted(tonight):
            bots.make_up_table(rounds.open_round(night, None), present)
        else:
            seating.seat_round(night, present)
    except Refused:
        return False
    return True


def fit_in(tonight: Tonight, *, has_changed: bool) -> None:
    """Seats whom it can of those without a table. The rest wait for the next round."""
    round_ = tonight.round
    if round_ is None or not tonight.takes_latecomers:
        return
    if tonight.season.format.has_teams:
        _pair_latecomers(tonight, round_)
    elif bots.are_wanted(tonight):
        bots.make_up_table(round_, tonight.unseated)
    elif tonight.unseated and (has_changed or has_latecomers(tonight)):
        _seat_latecomers(tonight, round_)


def has_latecomers(tonight: Tonight) -> bool:
    """As opposed to those who were drawn a rest."""
    unseated = tonight.unseated
    if tonight.round is None or not unseated:
        return False
    return tonight.round.resting.filter(player__in=unseated).count() < len(unseated)


def _seat_latecomers(tonight: Tonight, round_: Round) -> None:
    waiting, fixed = tonight.unseated, list(filter(bots.has_bots, tonight.tables))
    # An offer would seat those who are resting too, even if they have gone.
    round_.resting.remove(*round_.resting.exclude(player__in=waiting))
    with suppress(Refused):
        if offers := seating.latecomer_offers(round_, waiting, fixed):
            seating.seat_latecomers(round_, waiting, offers[0], fixed)


def _pair_latecomers(tonight: Tonight, round_: Round) -> None:
    playing = {entry.team for match in tonight.tables for entry in match.sides if entry}
    if len(free := [team for team in _teams_here(tonight) if team not in playing]) > 1:
        with suppress(Refused):
            pairing.pair_latecomers(round_, free)
            _time_from_now(round_)


def _teams_here(tonight: Tonight) -> list[Team]:
    """Those of the season that have someone here, and enough players to name a side."""
    season, present = tonight.season, set(tonight.present)
    rosters = line_ups.rosters(season)
    return [
        entry.team
        for entry in season.entries.filter(withdrawn_at=None).select_related("team").order_by("pk")
        if entry.team
        and len(rosters[entry.team_id]) >= season.team_size
        and not present.isdisjoint(rosters[entry.team_id])
    ]


def _time_from_now(round_: Round) -> None:
    """Once only, so that a team cannot win more grace by changing its line-up."""
    now = timezone.now()
    fresh = round_.matches.filter(table=None, result=None, is_arranged=False, starts_at__lte=now)
    fresh.update(starts_at=now + TIME_TO_AGREE * leeway.applies_to(round_))
