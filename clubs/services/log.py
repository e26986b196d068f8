"""The log that members read."""

from django.db.models import QuerySet

from clubs.league.scores import Score
from clubs.models import Entry, LogLine, Match, Player, Season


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
