"""The log that members read."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from django.db.models import QuerySet

from clubs.league.scores import RECKONERS, Score
from clubs.models import Entry, LogLine, Match, Player, Season
from clubs.models.results import side_names


@dataclass(frozen=True)
class Reading:
    """A line of the log, with its scores in words."""

    line: LogLine
    was: str
    became: str


def note(
    season: Season,
    action: LogLine.Action,
    *,
    by: Player | None,
    match: Match | None = None,
    entry: Entry | None = None,
    points: int = 0,
    before: Score | None = None,
    after: Score | None = None,
) -> None:
    LogLine.objects.create(
        club_id=season.league.club_id,
        season=season,
        action=action,
        by=by,
        match=match,
        entry=entry,
        points=points,
        sides=_sides(match) if match else [],
        before=before and before.without_hands().to_json(),
        after=after and after.without_hands().to_json(),
    )


def with_names(lines: QuerySet[LogLine]) -> QuerySet[LogLine]:
    return lines.select_related(
        "by",
        "season__league",
        "entry__team",
        "entry__player",
        "match__season__league",
        "match__home__team",
        "match__away__team",
    ).prefetch_related("match__appearances__player")


def read(lines: Sequence[LogLine]) -> list[Reading]:
    """Puts today's names to the lines, which should have been fetched `with_names`."""
    ids = {side for line in lines for side in line.sides}
    entries = Entry.objects.select_related("team", "player").in_bulk(ids)
    players = Player.objects.in_bulk(ids)
    return [_read(line, entries if line.season.league.game.teams else players) for line in lines]


def _read(line: LogLine, known: Mapping[int, Entry | Player]) -> Reading:
    # One who has since been merged into another record has left that one in their seat.
    today = dict(enumerate(side_names(line.match))) if line.match else {}
    names = [str(known.get(pk) or today.get(side, "Someone")) for side, pk in enumerate(line.sides)]
    reckoner = RECKONERS[line.season.league.game_key]
    was, became = (
        reckoner.detail(Score.from_json(score), names) if score else ""
        for score in (line.before, line.after)
    )
    return Reading(line, was, became)


def _sides(match: Match) -> list[int | None]:
    if match.season.league.game.teams:
        return [match.home_id, match.away_id]
    return list(match.appearances.values_list("player", flat=True))
