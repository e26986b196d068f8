"""What must be true of a league table and its match, whichever side won a race."""

from clubs.models import Club, LogLine, Match, Result
from games.models import JournalEntry, Table


def faults_of(stage, *, was_told_started, was_told_ended):
    table = Table.objects.filter(pk=stage.table.pk).first()
    if not Club.objects.filter(pk=stage.club.pk).exists():
        return ["the table outlived its club"] if table else []
    if table is None:
        return ["the table was deleted after it had started"] if was_told_started else []
    match = Match.objects.with_people().filter(table=table).first()
    if match is None:
        return ["the table has no match"]
    result, season = Result.objects.filter(match=match).first(), match.season
    endings = LogLine.objects.filter(match=match, action=LogLine.Action.ENDED).count()
    # Each of these does away with a table that has not started.
    stoppers = [season.closed_at, result and result.entered_at]
    stoppers += [entry and entry.withdrawn_at for entry in match.sides]
    rules = match.rules if table.started_at else season.rules
    checks = {
        "its players were told otherwise of its start": bool(table.started_at) == was_told_started,
        "its players were told otherwise of its end": bool(table.ended_at) == was_told_ended,
        "its ending was not recorded once": endings == bool(table.ended_at),
        "it ended without a result": result or not table.ended_at,
        "its seats are not those that it was laid for": (
            [seat.player_id for seat in match.appearances.all()] == [p.pk for p in stage.seated]
        ),
        "its teams are not those that it was laid for": match.sides == stage.match.sides,
        "its rules are not its match's": table.rules == rules,
        "it was still there after a result, a withdrawal or the season's close": all(
            table.started_at and table.started_at < moment for moment in filter(None, stoppers)
        ),
        "its journal has a gap": _is_whole(table),
    }
    return [fault for fault, is_sound in checks.items() if not is_sound]


def _is_whole(table):
    numbers = sorted(JournalEntry.objects.filter(table=table).values_list("seq", flat=True))
    return numbers == list(range(1, len(numbers) + 1))
