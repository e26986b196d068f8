"""What is said of a night that is over. It is written from the results, so follows a correction."""

from collections import Counter
from collections.abc import Iterator
from datetime import timedelta

from django.contrib.humanize.templatetags.humanize import ordinal

from clubs.league import settling
from clubs.league.numerals import figure, places_for
from clubs.models import Appearance, Division, Night, Player, Result
from clubs.standings.night_record import night_standings
from clubs.standings.remembering import Remembered
from clubs.standings.rows import Standings
from clubs.standings.season_record import SeasonRecord
from games.engine.wording import counted, listed

# Fewer places than this is no climb to speak of.
CLIMB = 2


def report_of(night: Night) -> str:
    return report_at(night.season.revision, night)


@Remembered
def report_at(_revision: int, night: Night) -> str:
    season = night.season
    results = list(Result.objects.filter(match__round__night=night).with_names().order_by("pk"))
    sentences = list(_winners(night, night_standings(night)))
    finals = [result for result in results if result.match.is_playoff]
    sentences += [f"{result.told}." for result in (finals if sentences else results)]
    sentences += _widest([result for result in results if result.stands])
    if not season.is_event and not season.format.is_bracket and len(finals) < len(results):
        record = SeasonRecord(season)
        sentences += [
            one for division in record.divisions for one in _moves(record, division, night)
        ]
    if waiting := sum(not (result.counts or result.match.is_annulled) for result in results):
        sentences.append(f"{counted(waiting, 'result')} still to be settled may change this.")
    return "\n".join([f"{season.league.club}: {season.league}, {night}", *sentences])


def payments_after(night: Night) -> list[tuple[Player, Player, int]]:
    """Where a chip has a value: who pays whom, and how much."""
    season = night.season
    if not (season.chip_value and season.league.club.currency):
        return []
    seats = Appearance.objects.filter(
        match__round__night=night, match__result__status__in=Result.COUNTING
    )
    net: Counter[int] = Counter()
    for player, seat, chips in seats.order_by("pk").values_list(
        "player", "seat", "match__result__scores"
    ):
        net[player] += chips[seat] * season.chip_value
    players = Player.objects.in_bulk(net)
    return [(players[a], players[b], amount) for a, b, amount in settling.payments(net)]


def _winners(night: Night, table: Standings | None) -> Iterator[str]:
    if table is None or not table.podium:
        return
    if score := table.club_score:
        home, away = (figure(one, places_for([one])) for one in (score.home, score.visitors))
        yield f"{night.season.league.club} {home}, {night.season.visitors} {away}."
    first = [row.entry for row in table.podium if row.place.rank == 1]
    next_best = [row.entry for row in table.podium if row.place.rank > 1]
    ahead = f", ahead of {listed(next_best)}" if next_best else ""
    yield f"{listed(first)} {'shared' if len(first) > 1 else 'won'} the night{ahead}."


def _widest(results: list[Result]) -> list[str]:
    """The win that stood out, if one did."""
    played = [result for result in results if not result.totals.forfeited]
    margins = sorted((max(one.scores) - min(one.scores) for one in played), reverse=True)
    if len(margins) < 2 or margins[0] == margins[1]:
        return []
    widest = max(played, key=lambda one: max(one.scores) - min(one.scores))
    return [f"The widest margin: {widest.summary}."]


def _moves(record: SeasonRecord, division: Division, night: Night) -> Iterator[str]:
    entries = record.ranked(division)
    played = record.played_by(entries)
    if not (days := [one.day for one in played if one.night == night.pk]):
        return
    before, after = (
        {
            line.place.competitor: line.place.rank
            for line in record.lines(entries, played, day)
            if line.played
        }
        for day in (min(days) - timedelta(days=1), max(days))
    )
    top = [entry for entry in after if after[entry] == 1]
    where = f"the {division.name.lower()}" if len(record.divisions) > 1 else "the standings"
    if top:
        verb = "Still" if [entry for entry in before if before[entry] == 1] == top else "Now"
        yield f"{verb} top of {where}: {listed(record.entries[entry] for entry in top)}."
    gains = {entry: before[entry] - after[entry] for entry in before}
    if gains and gains[best := max(gains, key=gains.__getitem__)] >= CLIMB:
        yield f"{record.entries[best]} climbed {gains[best]} places, to {ordinal(after[best])}."
