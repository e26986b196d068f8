"""Many matches' first results at once, as an import brings them.

Each passes the checks of `results.record_result`, and is stored as it would store it. But the whole
batch takes a few queries, since every live table on SQLite waits while they are written.
"""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress

from django.db import transaction

from clubs.league.scores import Score
from clubs.models import Appearance, LogLine, Match, Player, Result, Season, Team
from clubs.nights import line_ups
from clubs.ratings import staleness
from clubs.refusal import Refused
from clubs.results import log, permissions, recording


def can_take(match: Match) -> bool:
    """Whether a stored match is plain enough. Fetch it `for_listing`, with its season locked."""
    has_line_up = bool(match.home_id and match.appearances.all())
    is_special = match.table_id or match.stage is not None or has_line_up
    return not (is_special or hasattr(match, "result"))


class Batch:
    def __init__(self, season: Season, by: Player | None) -> None:
        if not permissions.is_final(by):
            raise Refused("Only an organiser can import results.")
        self._season, self._by = season, by
        self._matches: list[Match] = []
        self._seats: list[Appearance] = []
        self._results: list[Result] = []
        self._lines: list[LogLine] = []
        self._rosters: dict[int | None, list[Player]] = defaultdict(list)
        places = Team.players.through.objects.filter(team__entries__season=season)
        current = places.filter(player__left_at=None).select_related("player")
        for place in current.order_by("player"):
            self._rosters[place.team_id].append(place.player)

    def add_match(self, match: Match, seated: Sequence[Player]) -> None:
        """An unsaved match and, if it is a table of individuals, who sat at it."""
        self._matches.append(match)
        self._seats += [Appearance(match=match, player=p, seat=n) for n, p in enumerate(seated)]

    def add_result(
        self, match: Match, score: Score, seated: Sequence[Player], players: recording.Sides | None
    ) -> None:
        """For a match that was added, or one that it `can_take`. Raises `Refused`."""
        permissions.check_may_enter(match, self._by)
        seats = self._line_up(match, players) if match.home_id and not score.forfeited else []
        recording.check_score(match, score, len(seats or seated))
        self._seats += seats
        match.rules = match.house_rules
        result = Result(match=match, source=Result.Source.FILE, entered_by=self._by)
        result.take(score)
        self._results.append(result)
        sides = [side.pk for side in seated or match.sides if side]
        action = LogLine.Action.ENTERED
        self._lines.append(
            log.new_line(self._season, action, sides, by=self._by, match=match, after=score)
        )

    @transaction.atomic
    def save(self) -> None:
        stored = [result.match for result in self._results if result.match.pk]
        Match.objects.bulk_update(stored, ["rules"], batch_size=100)
        Match.objects.bulk_create(self._matches)
        Appearance.objects.bulk_create(self._seats)
        Result.objects.bulk_create(self._results)
        LogLine.objects.bulk_create(self._lines)
        self._season.note_change()
        if self._results:
            league = self._season.league
            earliest = min(result.match.starts_at for result in self._results)
            staleness.mark_stale(league.club_id, league.game_key, earliest)

    def _line_up(self, match: Match, players: recording.Sides | None) -> list[Appearance]:
        rosters = [self._rosters[entry.team_id] for entry in match.sides if entry]
        if players:
            return line_ups.checked_seats(match, players, rosters)
        # An old sheet may not say who played, and a team's result is worth having without.
        with suppress(Refused):
            return line_ups.checked_seats(match, rosters, rosters)
        return []
