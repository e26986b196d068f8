"""Pairing the teams that are there, a round at a time."""

from collections.abc import Sequence
from contextlib import suppress

from clubs.league.draws.draw import Room
from clubs.models import Appearance, Entry, Match, Night, Round, Season, Team
from clubs.models.sides import sides_of
from clubs.nights import fixtures, line_ups
from clubs.nights.rooms import room_for
from clubs.nights.rounds import draw_for, open_round
from clubs.refusal import Refused
from clubs.standings.season_record import league_rounds
from clubs.writes.guards import refusing
from clubs.writes.services import service


@service
def pair_round(night: Night, teams: Sequence[Team], number: int | None = None) -> Round:
    """A team that is new to the season joins it on no points."""
    season, planned = night.season, league_rounds(night.season)
    if not season.format.has_teams or season.has_playoff_draw():
        raise Refused("This season has no more rounds to pair.")
    round_ = open_round(night, number)
    entries = _enter(season, teams)
    room = room_for(night, [entry.pk for entry in entries])
    if len(room.played) >= planned and season.format.check_rounds:
        with refusing():
            season.format.check_rounds(len(entries), len(room.played) + 1)
    _lay(round_, room)
    return round_


@service
def pair_latecomers(round_: Round, teams: Sequence[Team]) -> None:
    """Pairs teams that have no match in a round that is under way. A bye may become a match."""
    entries = [entry.pk for entry in _enter(round_.night.season, teams)]
    round_.resting.remove(*entries)
    _lay(round_, room_for(round_.night, entries, but=round_))


def teams_expected(night: Night) -> list[Team]:
    """All that are in the season, but for any that were left out of tonight's last round."""
    entries = night.season.entries.filter(withdrawn_at=None).select_related("team").order_by("team")
    gone: set[int] = set()
    if last := night.rounds.filter(matches__is_playoff=False).last():
        drawn = {entry for match in night.season.matches.all() for entry in match.entry_ids}
        here = {entry for match in last.matches.all() for entry in match.entry_ids}
        gone = drawn - here - {entry.pk for entry in last.resting.all()}
    return [entry.team for entry in entries if entry.team and entry.pk not in gone]


def _lay(round_: Round, room: Room) -> None:
    drawn, night = draw_for(round_, room), round_.night
    division = night.season.divisions.get()
    for (home,), (away,) in drawn.tables:
        _keep_line_ups(fixtures.lay_meeting(division, round_, home, away), night)
    round_.resting.add(*drawn.resting)


def _enter(season: Season, teams: Sequence[Team]) -> list[Entry]:
    newcomers = [team for team in teams if not season.entries.filter(team=team).exists()]
    for team in newcomers:
        season.entries.create(division=season.divisions.get(), team=team)
    if newcomers:
        line_ups.check_one_team_each(teams)
    entries = list(season.entries.filter(team__in=teams))
    if withdrawn := [entry for entry in entries if entry.withdrawn_at]:
        raise Refused(f"{withdrawn[0]} have withdrawn. Reinstate them first, or leave them out.")
    return entries


def _keep_line_ups(match: Match, night: Night) -> None:
    """A substitute is found once for the night, so a team fields whoever it last did."""
    earlier = match.season.matches.filter(round__night=night).exclude(pk=match.pk).with_people()
    fielded = {
        side.entry: side
        for one in earlier.order_by("round__number")
        for side in sides_of(one)
        if side.seats
    }
    sides = [
        (number, fielded[entry]) for number, entry in enumerate(match.sides) if entry in fielded
    ]
    for number, side in sides:
        taken = Appearance.objects.filter(match__round=match.round_id, player__in=side.players)
        if set(side.players) != set(side.roster) and not taken.exists():
            with suppress(Refused):
                line_ups.choose_side(match, number, side.players)
