"""Drawing a season's fixtures, adding a late entry's, and postponing one."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import count

from django.db.models import F, Max

from clubs.league.fixtures import Pairing, fit_missing, round_robin
from clubs.league.fixtures import Round as DrawnRound
from clubs.league.playoffs import Tie, bracket
from clubs.models import Division, Entry, Match, Night, Round, Season
from clubs.nights import calendar, leeway
from clubs.nights.announcing import announce
from clubs.nights.playing_order import keeping_order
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
    """A fresh round robin or bracket for each division, in place of any fixtures that it had.

    Two teams that had agreed a postponement keep its date.
    """
    old = season.matches.filter(division__in=divisions)
    if old.started().exists():
        raise Refused("Play has begun, so the fixtures cannot be drawn again.")
    agreed = list(old.exclude(postponed_from=None, is_arranged=False))
    old.delete()
    for division in divisions:
        if season.format.is_bracket:
            _draw_bracket(division)
        else:
            store(plan_draw(division, active_teams(division)))
    _keep_agreed_dates(season, agreed)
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
        if len(match.entry_ids) == 2:
            arranged.append(Pairing(*match.entry_ids))
            busy[match.round_id].update(match.entry_ids)
    fitted = fit_missing(teams, arranged, season.meetings, [busy[one.pk] for one in rounds])
    return _placed(division, fitted, _extended(season, rounds, len(fitted), today))


def store(planned: Sequence[Fixture]) -> None:
    rounds = {id(fixture.round): _saved(fixture.round) for fixture in planned}
    numbers = {key: count(next_table_number(round_)) for key, round_ in rounds.items()}
    Match.objects.bulk_create(
        _new_match(
            one.division,
            one.round,
            next(numbers[id(one.round)]),
            one.pairing.home,
            one.pairing.away,
        )
        for one in planned
    )


def lay_tie(division: Division, tie: Tie, round_: Round, *, is_playoff: bool) -> None:
    match = _new_match(division, round_, next_table_number(round_), tie.home, tie.away)
    match.stage, match.slot, match.is_playoff = tie.stage, tie.slot, is_playoff
    match.save()


def lay_meeting(division: Division, round_: Round, home: int, away: int) -> Match:
    match = _new_match(division, round_, next_table_number(round_), home, away)
    match.save()
    return match


@service
def postpone(match: Match, starts_at: datetime, reason: str | None = None) -> None:
    """With a `reason`, even an empty one, it goes on the noticeboard."""
    check_open(match.season)
    if match.has_started():
        raise Refused("This match has started, so it cannot be postponed.")
    if reason is not None and starts_at != match.starts_at:
        announce(
            match, [f"{match} is moved from ", match.starts_at, " to ", starts_at, "."], reason
        )
    with keeping_order(match.season):
        _put_off(match, starts_at)
    # A duplicate round cannot wait for it, so it will have cards of its own.
    if match.deal_key and match.postponed_from:
        Match.objects.filter(pk=match.pk).update(deal_key="")
    if _moves_night(match):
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


def _put_off(match: Match, starts_at: datetime) -> None:
    """Within its round's window it only takes the time. Beyond that it is postponed."""
    window = leeway.window_of(match)
    if not (window and starts_at in window):
        _leave_its_night(match, starts_at)
    if window:
        leeway.arrange(match, starts_at)


def _leave_its_night(match: Match, starts_at: datetime) -> None:
    match.postponed_from = match.postponed_from or match.starts_at
    if match.postponed_from == starts_at:
        match.postponed_from = None
    match.starts_at = starts_at
    if _moves_night(match):
        _move_to(match, calendar.night_at(match.season, starts_at))
    match.save(update_fields=["starts_at", "postponed_from", "round", "number"])


def _moves_night(match: Match) -> bool:
    """What was drawn on the night stays in its round, since standings count rounds."""
    return match.season.format.has_fixtures or match.stage is not None


def _keep_agreed_dates(season: Season, agreed: Sequence[Match]) -> None:
    for old in (old for old in agreed if len(old.entry_ids) == 2):
        one, other = old.entry_ids
        meetings = season.matches.involving_any([one]).involving_any([other])
        if again := meetings.filter(postponed_from=None, is_arranged=False).first():
            _put_off(again, old.starts_at)


def _draw_bracket(division: Division) -> None:
    """In the order of their seeds. Any team that has none comes after the rest."""
    season = division.season
    entries = division.entries.filter(withdrawn_at=None)
    seeded = list(entries.order_by(F("seed").asc(nulls_last=True), "pk"))
    if not 2 <= len(seeded) <= MOST_TEAMS:
        raise Refused(f"A knockout is for 2 to {MOST_TEAMS} teams, not {len(seeded)}.")
    division.entries.update(seed=None)
    for seed, entry in enumerate(seeded, start=1):
        entry.seed = seed
    Entry.objects.bulk_update(seeded, ["seed"])
    stages = bracket([entry.pk for entry in seeded])
    rounds = _extended(season, _regular_rounds(season), len(stages))
    for ties, round_ in zip(stages, rounds, strict=True):
        for tie in (tie for tie in ties if not tie.is_bye):
            lay_tie(division, tie, _saved(round_), is_playoff=False)


def _saved(round_: Round) -> Round:
    if round_.night.pk is None:
        round_.night.save()
    if round_.pk is None:
        round_.save()
    return round_


def _new_match(
    division: Division, round_: Round, number: int, home: int | None, away: int | None
) -> Match:
    return Match(
        season=division.season,
        division=division,
        round=round_,
        number=number,
        starts_at=round_.night.starts_at,
        home_id=home,
        away_id=away,
    )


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
    clashes = match.season.matches.involving_any(match.entry_ids)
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
