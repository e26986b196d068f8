"""Closing a season, which fixes its honours."""

from dataclasses import dataclass
from itertools import chain, groupby

from django.db.models import Q
from django.utils import timezone

from clubs.league.promotion import crossings
from clubs.league.ranking import Place
from clubs.models import Division, Entry, Match, Night, Result, Season
from clubs.refusal import Refused
from clubs.standings.brackets import bracket_of, finishing_order
from clubs.standings.season_record import SeasonRecord
from clubs.standings.ties import Rulings, Tie, apply_rulings, contenders, ties_across, vacancies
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
    rising, falling = crossings(tables, record.season.promotion_places, vacancies(record))
    ties = []
    for level, (division, table) in enumerate(zip(record.divisions, tables, strict=True)):
        final = _final_podium(record, division)
        if final and len(final[0]) > 1:
            ties.append(Tie(tuple(final[0]), "the title, at the final table", None))
        if record.played_by(record.ranked(division)):
            lines = {len(table) - falling[level]: "relegation", rising[level]: "promotion"}
            top = (
                [] if final else ties_across(record, _still_in(record, division), {1: "the title"})
            )
            ties += [
                tie
                for tie in ties_across(record, table, lines)
                if tie.key not in {t.key for t in top}
            ] + top
    return ties


def podium(record: SeasonRecord, division: Division) -> Podium:
    """By the final if it has been played, and otherwise by the standings of those not yet out."""
    if not record.played_by(record.ranked(division)):
        return _final_podium(record, division)
    return _final_podium(record, division) or [
        [record.entries[place.competitor] for place in level]
        for _, level in groupby(_still_in(record, division), lambda place: place.rank)
    ]


def unsettled_final(season: Season) -> Match | None:
    finals = (_final_of(division) for division in season.divisions.all())
    return next(
        (one for one in finals if one and hasattr(one, "result") and not one.result.counts), None
    )


@service
def close_season(season: Season, rulings: Rulings) -> None:
    """Whatever is unplayed or disputed counts for nothing."""
    check_open(season)
    if season.matches.held().exists():
        raise Refused("A duplicate round is waiting for its last table. Give that a result first.")
    record = SeasonRecord(season)
    for division in record.divisions:
        if any(slot.needs_decision for stage in bracket_of(division) for slot in stage):
            raise Refused("A playoff match needs your decision first. See the playoffs.")
    if final := unsettled_final(season):
        raise Refused(f"The final, {final}, decides the title. Settle its result first.")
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


def _still_in(record: SeasonRecord, division: Division) -> list[Place]:
    """The standings, without any who lost a tie of the playoffs, or did not reach those played."""
    slots = [] if record.format.is_bracket else list(chain.from_iterable(bracket_of(division)))
    decided = [slot for slot in slots if slot.match and slot.winner]
    places = contenders(record, division)
    if not decided:
        return places
    beaten = {side.pk for slot in decided for side in slot.sides if side and side != slot.winner}
    return [p for p in places if record.entries[p.competitor].seed and p.competitor not in beaten]


def _final_of(division: Division) -> Match | None:
    # Imported playoffs have no stages, so the last one played is their final.
    finishing = division.matches.filter(Q(is_playoff=True) | Q(stage__isnull=False))
    return finishing.order_by("stage", "starts_at", "pk").for_listing().last()


def _final_podium(record: SeasonRecord, division: Division) -> Podium:
    final = _final_of(division)
    order = finishing_order(final) if final else []
    if final is None or not order:
        return []
    if record.format.has_teams:
        sides = [entry for entry in final.sides if entry]
        # A final that both teams forfeited decides nothing.
        return [[sides[level[0]]] for level in order] if len(order) > 1 else []
    entry_of = {entry.player_id: entry for entry in record.entries.values()}
    seats = [entry_of[appearance.player_id] for appearance in final.appearances.all()]
    # Someone who was swapped in can be beaten, but is not in the running.
    running = {entry for one in record.divisions for entry in record.ranked(one)}
    steps = ([seats[side] for side in level if seats[side].pk in running] for level in order)
    return list(filter(None, steps))
