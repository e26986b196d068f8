"""Gathers the matches and results that an import brings, to be stored together."""

from collections.abc import Sequence

from clubs.league.scores import Score
from clubs.models import Appearance, Match, Player, Result, Season
from clubs.refusal import Refused
from clubs.results import permissions, recording
from clubs.writes.scope import scope_of
from clubs.writes.services import changing


def can_take(match: Match) -> bool:
    """Whether a stored match is plain enough. Fetch it `for_listing`, with its season locked."""
    has_line_up = bool(match.entry_ids and match.appearances.all())
    is_special = match.table_id or match.stage is not None or has_line_up
    return not (is_special or hasattr(match, "result"))


class Batch:
    def __init__(self, season: Season, by: Player | None) -> None:
        if not permissions.is_final(by):
            raise Refused("Only an organiser can import results.")
        self._season, self._by = season, by
        self._matches: list[Match] = []
        self._seats: list[Appearance] = []
        self._results: list[recording.FirstResult] = []

    def add_match(self, match: Match, seated: Sequence[Player]) -> None:
        """An unsaved match and, if it is a table of individuals, who sat at it."""
        self._matches.append(match)
        self._seats += [Appearance(match=match, player=p, seat=n) for n, p in enumerate(seated)]

    def add_result(
        self, match: Match, score: Score, seated: Sequence[Player], players: recording.Sides | None
    ) -> None:
        """For a match that was added, or one that it `can_take`."""
        self._results.append(recording.FirstResult(match, score, seated, players))

    def save(self) -> None:
        """Raises `RefusedResult`, and saves nothing, if any result is refused."""
        with changing(scope_of(self._season)):
            Match.objects.bulk_create(self._matches)
            Appearance.objects.bulk_create(self._seats)
            recording.record_first_results(
                self._season, self._results, source=Result.Source.FILE, by=self._by
            )
