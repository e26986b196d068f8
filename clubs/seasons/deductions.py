"""Points that an organiser takes away. They are kept apart from results, so each applies once."""

from clubs.models import Deduction, Entry, LogLine, Player
from clubs.refusal import Refused
from clubs.results import log
from clubs.writes.guards import check_open
from clubs.writes.services import service


@service
def deduct(entry: Entry, points: int, reason: str, *, by: Player | None) -> Deduction:
    check_open(entry.season)
    if not entry.season.ranking.has_points:
        raise Refused("This season is not ranked by points, so none can be deducted.")
    log.note(entry.season, LogLine.Action.DEDUCTED, by=by, entry=entry, points=points)
    return Deduction.objects.create(entry=entry, points=points, reason=reason)


@service
def cancel_deduction(deduction: Deduction, *, by: Player | None) -> None:
    entry = deduction.entry
    check_open(entry.season)
    deleted, _ = Deduction.objects.filter(pk=deduction.pk).delete()
    if deleted:
        log.note(entry.season, LogLine.Action.RESTORED, by=by, entry=entry, points=deduction.points)
