"""The log that members read."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django.db.models import Prefetch, QuerySet, prefetch_related_objects

from clubs.league.scores import RECKONERS, Score
from clubs.models import Appearance, Entry, LogLine, Match, Player, Season
from games.models import Table


@dataclass(frozen=True)
class Reading:
    """A line of the log, with its scores in words."""

    line: LogLine
    sides: list[str]
    was: str
    became: str


def note(season: Season, action: LogLine.Action, match: Match | None = None, **about: Any) -> None:
    """Writes a line. `about` is as for `new_line`."""
    new_line(season, action, _sides(match) if match else [], match=match, **about).save()


def new_line(
    season: Season,
    action: LogLine.Action,
    sides: Sequence[int | None],
    *,
    by: Player | None,
    match: Match | None = None,
    entry: Entry | None = None,
    table: Table | None = None,
    points: int = 0,
    before: Score | None = None,
    after: Score | None = None,
) -> LogLine:
    """Not yet saved."""
    return LogLine(
        club_id=season.league.club_id,
        season=season,
        action=action,
        by=by,
        match=match,
        entry=entry,
        table=table,
        points=points,
        sides=list(sides),
        before=before and before.without_hands().to_json(),
        after=after and after.without_hands().to_json(),
    )


def with_names(lines: QuerySet[LogLine]) -> QuerySet[LogLine]:
    return lines.select_related("by", "match").prefetch_related(
        Prefetch("season", Season.objects.select_related("league"))
    )


def read(lines: Sequence[LogLine]) -> list[Reading]:
    """Puts today's names to the lines, which should have been fetched `with_names`."""
    entries = Entry.objects.select_related("team", "player")
    paths = ("entry", "match__home", "match__away")
    prefetch_related_objects(lines, *(Prefetch(path, entries) for path in paths))
    ids = {side for line in lines for side in line.sides}
    teams = dict(entries.filter(pk__in=ids).values_list("pk", "team__name"))
    players = Player.objects.filter(pk__in=ids).names()
    seats = Appearance.objects.filter(match__in=[line.match for line in lines if line.match])
    seated: dict[tuple[int | None, int], str] = {
        (m, seat): name for m, seat, name in seats.values_list("match", "seat", "player__name")
    }

    def names(line: LogLine) -> list[str]:
        if line.season.format.has_teams:
            return [teams.get(pk) or "A former team" for pk in line.sides]
        # One who has since been merged into another record has left that one in their seat.
        return line.season.format.name_sides(
            [
                players.get(pk) or seated.get((line.match_id, seat), "Someone")
                for seat, pk in enumerate(line.sides)
            ]
        )

    return [_read(line, names(line)) for line in lines]


def _read(line: LogLine, names: list[str]) -> Reading:
    reckoner = RECKONERS[line.season.league.game_key]
    was, became = (
        reckoner.detail(Score.from_json(score), names) if score else ""
        for score in (line.before, line.after)
    )
    return Reading(line, names, was, became)


def _sides(match: Match) -> list[int | None]:
    if match.season.format.has_teams:
        return [entry.pk if entry else None for entry in match.sides]
    return list(match.appearances.values_list("player", flat=True))
