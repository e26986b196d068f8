"""The finish of a season: a knockout for teams, or a final table for players."""

from collections.abc import Callable
from datetime import datetime
from functools import cache
from itertools import chain

from clubs.league.nights import weekly_nights
from clubs.league.playoffs import bracket
from clubs.models import Division, Entry, Round, Season
from clubs.nights import calendar, fixtures, seating
from clubs.nights.playing_order import keeping_order
from clubs.refusal import Refused
from clubs.results.advancing import advance as advance
from clubs.standings.season_record import SeasonRecord
from clubs.standings.ties import Rulings, Tie, apply_rulings, contenders, ties_across
from clubs.writes.guards import check_open
from clubs.writes.services import service


def qualifiers(record: SeasonRecord, division: Division) -> list[Entry]:
    """Who would go through as things stand, best first; nobody if they are too few to play."""
    places = contenders(record, division)[: record.season.playoff_places]
    enough = len(places) in record.format.playoff_sizes
    return [record.entries[place.competitor] for place in places] if enough else []


def ties_to_decide(record: SeasonRecord) -> list[Tie]:
    last = record.season.playoff_places
    lines = {last: f"the last place in the {record.format.finish.lower()}"}
    if record.format.has_teams:
        lines |= dict.fromkeys(range(1, last), "their seeding")
    return [
        tie
        for division in record.divisions
        if qualifiers(record, division)
        for tie in ties_across(record, contenders(record, division), lines)
    ]


@service
def draw_playoffs(
    season: Season, starts_at: datetime, rulings: Rulings, *, in_one_night: bool = False
) -> None:
    check_open(season)
    if season.has_playoff_draw():
        raise Refused("The draw has been made already.")
    if not season.format.playoff_sizes:
        raise Refused("This season has no playoffs.")
    apply_rulings(ties_to_decide(SeasonRecord(season)), rulings)
    record = SeasonRecord(season)
    fields = {one: seeds for one in record.divisions if (seeds := qualifiers(record, one))}
    if not fields:
        raise Refused(f"No division has the {record.format.playoff_sizes[0]} that this needs.")

    @cache
    def round_for(stage: int) -> Round:
        when = _stage_time(season, starts_at, 0 if in_one_night else stage)
        return calendar.add_round(calendar.night_at(season, when))

    with keeping_order(season):
        for division, seeds in fields.items():
            _lay(division, seeds, round_for)


def _lay(division: Division, seeds: list[Entry], round_for: Callable[[int], Round]) -> None:
    for seed, entry in enumerate(seeds, start=1):
        division.entries.filter(pk=entry.pk).update(seed=seed)
    if division.season.format.has_teams:
        ties = chain.from_iterable(bracket([entry.pk for entry in seeds]))
        for tie in (tie for tie in ties if not tie.is_bye):
            fixtures.lay_tie(division, tie, round_for(tie.stage), is_playoff=True)
    else:
        players = [entry.entrant.pk for entry in seeds]
        seating.lay_table(round_for(0), division, players, is_playoff=True)


@service
def cancel_draw(season: Season) -> None:
    check_open(season)
    matches = season.matches.filter(is_playoff=True)
    if matches.started().exists():
        raise Refused("Play has begun, so the draw stands. Strike out its results first.")
    rounds = list(matches.values_list("round", flat=True))
    matches.delete()
    Round.objects.filter(pk__in=rounds, matches=None).delete()
    season.nights.filter(is_extra=True, rounds=None).delete()
    if rounds:
        season.entries.update(seed=None, tie_order=None)


def _stage_time(season: Season, first: datetime, stage: int) -> datetime:
    zone = season.league.club.zone
    local = first.astimezone(zone)
    skip = calendar.skipped_dates(season) - {local.date()}
    every = season.weeks_apart
    return weekly_nights(local.date(), local.time(), zone, stage + 1, every=every, skip=skip)[-1]
