"""Closing a season, which fixes its honours."""

from dataclasses import dataclass
from itertools import groupby

from django.db.models import Q
from django.utils import timezone

from clubs.league.promotion import exchanges
from clubs.models import Division, Entry, Match, Night, Result, Season
from clubs.refusal import Refused
from clubs.standings.brackets import bracket_of, finishing_order
from clubs.standings.season_record import SeasonRecord
from clubs.standings.ties import Rulings, Tie, apply_rulings, contenders, ties_across
from clubs.writes.guards import check_open
from clubs.writes.services import service

# Entries in groups that finished level, best first.
Podium = list[list[Entry]]


@dataclass(frozen=True)
class LooseEnds:
    unplayed: list[Match]
    unsettled: list[Match]
    unseated: list[Night]

    def __bool__(self) -> bool:
        return bool(self.unplayed or self.unsettled or self.unseated)


def loose_ends(season: Season) -> LooseEnds:
    matches = season.matches.not_annulled()
    waiting = Q(result__status__in=Result.FOR_ORGANISER) | Q(
        result__in=Result.objects.awaiting_opponent()
    )
    seated = season.matches.exclude(round=None).values("round__night")
    return LooseEnds(
        unplayed=list(matches.filter(result=None).for_listing()),
        unsettled=list(matches.filter(waiting).for_listing()),
        unseated=list(season.nights.exclude(pk__in=seated)),
    )


def ties_to_decide(record: SeasonRecord) -> list[Tie]:
    """Those for a title, for promotion or for relegation."""
    tables = [contenders(record, division) for division in record.divisions]
    swaps = [0, *exchanges([len(table) for table in tables], record.season.promotion_places), 0]
    ties = []
    for level, (division, table) in enumerate(zip(record.divisions, tables, strict=True)):
        final = _final_podium(record, division)
        if final and len(final[0]) > 1:
            ties.append(Tie(tuple(final[0]), "the title, at the final table", None))
        if record.played_by(record.ranked(division)):
            lines = {len(table) - swaps[level + 1]: "relegation", swaps[level]: "promotion"}
            ties += ties_across(record, table, lines if final else lines | {1: "the title"})
    return ties


def podium(record: SeasonRecord, division: Division) -> Podium:
    """By the final if it has been played, and otherwise by the standings."""
    if not record.played_by(record.ranked(division)):
        return _final_podium(record, division)
    return _final_podium(record, division) or [
        [record.entries[place.competitor] for place in level]
        for _, level in groupby(contenders(record, division), lambda place: place.rank)
    ]


@service
def close_season(season: Season, rulings: Rulings) -> None:
    """Whatever is unplayed or disputed counts for nothing."""
    check_open(season)
    record = SeasonRecord(season)
    for division in record.divisions:
        if any(slot.needs_decision for stage in bracket_of(division) for slot in stage):
            raise Refused("A playoff match needs your decision first. See the playoffs.")
    ties = ties_to_decide(record)
    apply_rulings(ties, rulings)
    record = SeasonRecord(season)
    at_finals = {tie.entries: rulings[tie.key] for tie in ties if tie.rank is None}
    for division in record.divisions:
        for line in record.table(division):
            season.entries.filter(pk=line.place.competitor).update(final_rank=line.place.rank)
        steps = podium(record, division)
        if steps and (ruled := at_finals.get(tuple(steps[0]))):
            steps = [[entry] for entry in ruled]
        _award(steps)
    season.closed_at = timezone.now()
    season.save(update_fields=["closed_at"])


@service
def reopen_season(season: Season) -> None:
    """Takes it off the roll of honour until it is closed again."""
    season.closed_at = None
    season.save(update_fields=["closed_at"])
    season.entries.update(final_rank=None, honour="")
    if not season.has_playoff_draw():
        season.entries.update(tie_order=None)


def _award(steps: Podium) -> None:
    # Where the title is shared, nobody came second.
    honours = Entry.Honour.values[: 1 if steps and len(steps[0]) > 1 else 2]
    for honour, entries in zip(honours, steps, strict=False):
        Entry.objects.filter(pk__in=[entry.pk for entry in entries]).update(honour=honour)


def _final_podium(record: SeasonRecord, division: Division) -> Podium:
    # Imported playoffs have no stages, so the last one played is their final.
    playoffs = division.matches.filter(is_playoff=True).order_by("stage", "starts_at", "pk")
    final = playoffs.for_listing().last()
    order = finishing_order(final) if final else []
    if final is None or not order:
        return []
    if record.format.has_teams:
        sides = [entry for entry in final.sides if entry]
        # A final that both teams forfeited decides nothing.
        return [[sides[level[0]]] for level in order] if len(order) > 1 else []
    entry_of = {entry.player_id: entry for entry in record.entries.values()}
    seats = [entry_of[appearance.player_id] for appearance in final.appearances.all()]
    return [[seats[side] for side in level] for level in order]
