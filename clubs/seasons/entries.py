"""Late entries, withdrawals and changes of division, each with a way to see its effect first."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime

from django.utils import timezone

from clubs.formats.format import Timing
from clubs.formats.rankings.base import Line, Played
from clubs.league.scores import forfeit
from clubs.models import Division, Entry, LogLine, Match, Player, Result, Season, Team
from clubs.models.matches import MatchQuerySet
from clubs.nights import fixtures
from clubs.nights.line_ups import check_one_team_each
from clubs.refusal import Refused
from clubs.results import log, recording
from clubs.standings.season_record import SeasonRecord
from clubs.writes.guards import check_open
from clubs.writes.services import service

# Stands for a team that has no entry yet.
NEWCOMER = 0


@dataclass(frozen=True)
class EntryPlan:
    is_fresh_draw: bool
    # When the newcomer would play, and against whom.
    matches: list[tuple[datetime, Entry]]
    new_nights: int


def has_begun(division: Division) -> bool:
    return division.matches.started().exists()


def plan_late_entry(division: Division) -> EntryPlan:
    teams = [*fixtures.active_teams(division), NEWCOMER]
    is_fresh = not has_begun(division)
    planned = (
        fixtures.plan_draw(division, teams)
        if is_fresh
        else fixtures.plan_missing(division, teams, timezone.now())
    )
    entries = division.entries.select_related("team").in_bulk()
    return EntryPlan(
        is_fresh,
        [
            (one.round.night.starts_at, entries[max(one.pairing.teams)])
            for one in planned
            if NEWCOMER in one.pairing.teams
        ],
        len({one.round.night.starts_at for one in planned if one.round.night.pk is None}),
    )


@service
def enter_late(division: Division, team: Team) -> Entry:
    season = division.season
    _begin(season)
    if season.entries.filter(team=team).exists():
        raise Refused(f"{team} are in this season already.")
    check_one_team_each(
        [team, *Team.objects.filter(entries__in=season.entries.filter(withdrawn_at=None))]
    )
    entry = Entry.objects.create(season=season, division=division, team=team)
    if season.format.has_fixtures:
        _arrange(division)
    return entry


def unplayed(entry: Entry) -> MatchQuerySet:
    return entry.season.matches.involving(entry).filter(result=None)


def tables_after_withdrawal(entry: Entry) -> dict[str, list[tuple[Entry, Line]]]:
    """Its division's standings if its matches are annulled, and if the rest are forfeited."""
    record = SeasonRecord(entry.season)
    teams = record.ranked(entry.division)
    played = record.played_by(teams)
    others = [team for team in teams if team != entry.pk]
    without = [one for one in played if entry.pk not in one.sides]
    forfeits = [_as_forfeited(match, entry) for match in unplayed(entry)]
    tables = {
        "annul": record.lines(others, without, date.max),
        "forfeit": record.lines(teams, played + forfeits, date.max),
    }
    return {
        choice: [(record.entries[line.place.competitor], line) for line in lines]
        for choice, lines in tables.items()
    }


@service
def withdraw(entry: Entry, *, annul: bool, by: Player | None) -> None:
    """Its matches are annulled for everyone, or else kept and the rest forfeited."""
    season = entry.season
    _begin(season)
    if not season.entries.filter(pk=entry.pk, withdrawn_at=None).exists():
        raise Refused(f"{entry} withdrew already.")
    remaining = Match.objects.filter(pk__in=[match.pk for match in unplayed(entry)])
    if playing := remaining.started().first():
        raise Refused(f"{playing} is being played. Finish that match first.")
    if season.format.has_teams and season.format.timing is not Timing.FIXTURES:
        # Later rounds were drawn from its results, so those must stay.
        annul = season.format.is_bracket and not has_begun(entry.division)
    entry.withdrawn_at, entry.is_annulled = timezone.now(), annul
    entry.save(update_fields=["withdrawn_at", "is_annulled"])
    log.note(season, LogLine.Action.WITHDREW, by=by, entry=entry)
    if season.format.is_bracket and not has_begun(entry.division):
        fixtures.draw(season, [entry.division])
    elif not annul:
        for match in (match for match in remaining if match.sides_are_known):
            score = forfeit(match.sides.index(entry))
            recording.record_result(match, score, source=Result.Source.WITHDRAWAL, by=by)
    elif season.format.has_fixtures:
        remaining.delete()
        if not has_begun(entry.division):
            fixtures.draw(season, [entry.division])


@service
def reinstate(entry: Entry, *, by: Player | None) -> None:
    """Undoes a withdrawal: its results count again, and it has its other matches to play."""
    season = entry.season
    _begin(season)
    entry.withdrawn_at, entry.is_annulled = None, False
    entry.save(update_fields=["withdrawn_at", "is_annulled"])
    log.note(season, LogLine.Action.REINSTATED, by=by, entry=entry)
    awarded = season.matches.involving(entry).filter(result__source=Result.Source.WITHDRAWAL)
    for match in list(awarded):
        recording.strike_out_result(match, by=by)
    if season.format.has_fixtures:
        _arrange(entry.division)
    _meet_the_withdrawn(entry, by)


@service
def move_entries(season: Season, places: Mapping[Entry, Division]) -> None:
    """Puts entries in other divisions. Where there are fixtures, those are drawn again."""
    _begin(season)
    moves = {entry: place for entry, place in places.items() if entry.division_id != place.pk}
    changed = {*moves.values(), *(entry.division for entry in moves)}
    for entry, division in moves.items():
        season.entries.filter(pk=entry.pk).update(division=division)
    if season.format.has_fixtures:
        _redraw(season, sorted(changed, key=lambda division: division.level))


def _meet_the_withdrawn(entry: Entry, by: Player | None) -> None:
    """A team that is back gets from each that is still away what all the others got."""
    season, division = entry.season, entry.division
    away = division.entries.exclude(withdrawn_at=None)
    forfeiting = list(away.filter(is_annulled=False).values_list("pk", flat=True))
    if season.format.timing is Timing.FIXTURES and has_begun(division):
        for other in forfeiting:
            fixtures.store(fixtures.plan_missing(division, [entry.pk, other], timezone.now()))
        unplayed(entry).involving_any(away.filter(is_annulled=True)).unstarted().delete()
    for match in unplayed(entry).involving_any(forfeiting).unstarted():
        score = forfeit(1 - match.sides.index(entry))
        recording.record_result(match, score, source=Result.Source.WITHDRAWAL, by=by)


def _redraw(season: Season, divisions: Sequence[Division]) -> None:
    for division in divisions:
        if len(fixtures.active_teams(division)) < 2:
            raise Refused(f"{division} needs at least two teams.")
    fixtures.draw(season, divisions)


def _begin(season: Season) -> None:
    check_open(season)
    if season.has_playoff_draw():
        raise Refused(
            f"The draw for the {season.format.finish.lower()} has been made, so the entries "
            "are fixed. Cancel the draw first if they must change."
        )


def _arrange(division: Division) -> None:
    if not has_begun(division):
        fixtures.draw(division.season, [division])
    elif not division.season.format.is_bracket:
        teams = fixtures.active_teams(division)
        fixtures.store(fixtures.plan_missing(division, teams, timezone.now()))
    elif division.entries.filter(withdrawn_at=None, seed=None).exists():
        raise Refused("Play has begun, so the bracket has no place for another team.")


def _as_forfeited(match: Match, entry: Entry) -> Played:
    side = match.sides.index(entry)
    return Played(
        match=match.pk,
        day=match.starts_at.date(),
        round=match.round_id,
        sides=tuple(one.pk for one in match.sides if one),
        scores=tuple(forfeit(side).scores),
        forfeits=(side == 0, side == 1),
        rules={},
    )
