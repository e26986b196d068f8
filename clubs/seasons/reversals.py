"""The decision on a playoff tie that was played before an earlier result was reversed."""

from clubs.models import LogLine, Match, Player
from clubs.refusal import Refused
from clubs.results import log, recording
from clubs.results.advancing import advance
from clubs.standings.brackets import Slot, bracket_of
from clubs.writes.guards import check_open
from clubs.writes.services import service


def undecided_slot(match: Match) -> Slot | None:
    slots = (slot for stage in bracket_of(match.division) for slot in stage)
    return next((slot for slot in slots if slot.match == match and slot.needs_decision), None)


@service
def let_stand(match: Match, *, by: Player | None) -> None:
    _begin(match)
    Match.objects.filter(pk=match.pk).update(stands_as_played=True)
    log.note(match.season, LogLine.Action.LET_STAND, by=by, match=match)
    advance(match)


@service
def replay(match: Match, *, by: Player | None) -> None:
    """Strikes out its result, so that the right teams can play it."""
    _begin(match)
    match, result = recording.locked(match)
    if result is None or match.is_live:
        raise Refused("That match is still being played. Decide when it has ended.")
    recording.strike_out_result(match, by=by)


def _begin(match: Match) -> None:
    check_open(match.season)
    if undecided_slot(match) is None:
        raise Refused("There is nothing to decide about that match now.")
