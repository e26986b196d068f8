"""What a draw is told of a night. Its ids are players', or else teams' entries'."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from clubs.league.draws import draw
from clubs.league.draws.draw import Room
from clubs.league.draws.drive import TABLES
from clubs.models import Appearance, Night, Round, Season
from clubs.models.matches import MatchQuerySet
from clubs.standings.season_record import SeasonRecord


def room_for(night: Night, present: Sequence[int], but: Round | None = None) -> Room:
    """With all the season's rounds so far, `but` one."""
    season = night.season
    history = _history(season, season.matches.exclude(round=but))
    room = Room(
        present,
        tonight=[drawn for round_, drawn in history if round_.night_id == night.pk],
        earlier=[drawn for round_, drawn in history if round_.night_id != night.pk],
        table_size=TABLES[season.tables]
        if "tables" in season.format.options
        else season.table_size,
        visitors=set(season.entries.filter(is_visitor=True).values_list("player", flat=True)),
    )
    return _with_standings(room, season) if season.format.has_teams else room


def _with_standings(room: Room, season: Season) -> Room:
    record = SeasonRecord(season)
    points = {line.place.competitor: line.score for line in record.table(record.divisions[0])}
    present = [entry for entry in points if entry in room.present]
    return replace(room, present=present, points=points, rounds=record.rounds)


def _history(season: Season, matches: MatchQuerySet) -> list[tuple[Round, draw.Round]]:
    seated: dict[tuple[int | None, int], list[int]] = defaultdict(list)
    if season.format.has_teams:
        for match in matches.filter(is_playoff=False):
            seated[match.round_id, match.pk] = list(match.entry_ids)
    else:
        seats = Appearance.objects.filter(match__in=matches).order_by("match", "seat")
        for round_id, match_id, player in seats.values_list("match__round", "match", "player"):
            seated[round_id, match_id].append(player)
    tables, resting = defaultdict(list), defaultdict(list)
    for (played_in, _), table in seated.items():
        tables[played_in].append(tuple(map(tuple, season.format.sides(table))))
    rests = Round.resting.through.objects.filter(round__night__season=season)
    for rested_in, entry, rester in rests.values_list("round", "entry", "entry__player"):
        resting[rested_in].append(rester or entry)
    rounds = Round.objects.filter(pk__in=[pk for pk in tables if pk]).order_by(
        "night__starts_at", "number"
    )
    return [(one, draw.Round(tuple(tables[one.pk]), tuple(resting[one.pk]))) for one in rounds]
