"""Drawing a season's fixtures, adding a late entry's, and postponing one."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from django.db.models import Max, Q

from clubs.league.fixtures import Pairing, fit_missing, round_robin
from clubs.league.fixtures import Round as DrawnRound
from clubs.models import Division, Match, Night, Round, Season
from clubs.nights import calendar
from clubs.refusal import Refused
from clubs.writes.guards import check_open
from clubs.writes.services import service

MOST_TEAMS = 40


@dataclass(frozen=True)
class Fixture:
    """A match that is planned but not yet stored. Nor are its round and night, if they are new."""

    division: Division
    round: Round
    pairing: Pairing


@service
def draw(season: Season, divisions: Sequence[Division]) -> None:
    """A fresh round robin for each of the divisions, in place of any fixtures that they had."""
    old = season.matches.filter(division__in=divisions)
    if old.started().exists():
        raise Refused("Play has begun, so the fixtures cannot be drawn again.")
    old.delete()
    for division in divisions:
        store(plan_draw(division, active_teams(division)))
    if season.matches.exists():
        drop_empty_nights(season)


def plan_draw(division: Division, teams: Sequence[int]) -> list[Fixture]:
    season = division.season
    if len(teams) > MOST_TEAMS:
        raise Refused(f"A division has room for {MOST_TEAMS} teams. Use more divisions.")
    drawn = round_robin(teams, season.meetings) if len(teams) > 1 else []
    return _placed(division, drawn, _extended(season, _regular_rounds(season), len(drawn)))


def plan_missing(division: Division, teams: Sequence[int], now: datetime) -> list[Fixture]:
    """Where the meetings that `teams` still lack would go. No other fixture moves."""
    season = division.season
    if len(teams) < 2:
        return []
    today = calendar.start_of_today(season, now)
    rounds = [one for one in _regular_rounds(season) if one.night.starts_at >= today]
    arranged = []
    busy: dict[int | None, set[int]] = defaultdict(set)
    for match in division.matches.filter(is_playoff=False):
        if match.home_id and match.away_id:
            arranged.append(Pairing(match.home_id, match.away_id))
            busy[match.round_id] |= {match.home_id, match.away_id}
    fitted = fit_missing(teams, arranged, season.meetings, [busy[one.pk] for one in rounds])
    return _placed(division, fitted, _extended(season, rounds, len(fitted), today))


def store(planned: Sequence[Fixture]) -> None:
    for fixture in planned:
        round_ = fixture.round
        if round_.night.pk is None:
            round_.night.save()
        if round_.pk is None:
            round_.save()
        Match.objects.create(
            season=fixture.division.season,
            division=fixture.division,
            round=round_,
            number=next_table_number(round_),
            starts_at=round_.night.starts_at,
            home_id=fixture.pairing.home,
            away_id=fixture.pairing.away,
        )


@service
def postpone(match: Match, starts_at: datetime) -> None:
    check_open(match.season)
    if match.has_started():
        raise Refused("This match has started, so it cannot be postponed.")
    match.postponed_from = match.postponed_from or match.starts_at
    if match.postponed_from == starts_at:
        match.postponed_from = None
    match.starts_at = starts_at
    # A table of Loo stays in its round, since standings count rounds.
    is_fixture = match.home_id or match.stage is not None
    if is_fixture:
        _move_to(match, calendar.night_at(match.season, starts_at))
    match.save(update_fields=["starts_at", "postponed_from", "round", "number"])
    if is_fixture:
        drop_empty_nights(match.season, only_extra=True)


def active_teams(division: Division) -> list[int]:
    entries = division.entries.filter(withdrawn_at=None).order_by("pk")
    return list(entries.values_list("pk", flat=True))


def next_table_number(round_: Round) -> int:
    last: int = round_.matches.aggregate(last=Max("number"))["last"] or 0
    return last + 1


def drop_empty_nights(season: Season, *, only_extra: bool = False) -> None:
    candidates = season.nights.filter(is_extra=True) if only_extra else season.nights.all()
    Round.objects.filter(night__in=candidates, matches=None).delete()
    candidates.filter(rounds=None).delete()


def _placed(division: Division, drawn: list[DrawnRound], rounds: list[Round]) -> list[Fixture]:
    return [
        Fixture(division, round_, pairing)
        for round_, one in zip(rounds, drawn, strict=True)
        for pairing in one.pairings
    ]


def _move_to(match: Match, night: Night) -> None:
    """Into the night's first round in which both teams are free."""
    if match.round and match.round.night_id == night.pk:
        return
    teams = [entry for entry in match.sides if entry]
    clashes = match.season.matches.filter(Q(home__in=teams) | Q(away__in=teams))
    free = night.rounds.exclude(matches__in=clashes).first()
    match.round = free or calendar.add_round(night)
    match.number = next_table_number(match.round)


def _regular_rounds(season: Season) -> list[Round]:
    rounds = Round.objects.filter(night__season=season, night__is_extra=False)
    return list(rounds.select_related("night").order_by("night__starts_at", "number"))


def _extended(
    season: Season, rounds: list[Round], wanted: int, not_before: datetime | None = None
) -> list[Round]:
    """`wanted` rounds: those given, and then unsaved ones that carry the calendar on."""
    rounds = list(rounds)
    further = iter(calendar.further_nights(season, wanted, not_before))
    while len(rounds) < wanted:
        if rounds and rounds[-1].number < season.rounds_per_night:
            rounds.append(Round(night=rounds[-1].night, number=rounds[-1].number + 1))
        else:
            rounds.append(Round(night=Night(season=season, starts_at=next(further))))
    return rounds[:wanted]
