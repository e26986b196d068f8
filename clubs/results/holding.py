"""A duplicate round's results, which stay in their tables' journals until the last has finished.

A table's chips would tell a slower one which seats hold the good cards. Until they are a `Result`,
no page, file or alert can give them away.
"""

from contextlib import suppress

from clubs.models import Match
from clubs.models.duplicates import is_sealed
from clubs.results import recording
from games.host import Ending
from games.live.folding import stored_sitting
from games.models import UnreadableJournal


def record_or_hold(match: Match, ending: Ending) -> None:
    if is_sealed(match.deal_key) and not hasattr(match, "result"):
        match.season.note_change()
    else:
        recording.record_live_result(match, ending)


def release(club_id: int, **_: object) -> None:
    """Follows any change of matches: the last table may have been scored, moved or cleared."""
    for match in Match.objects.current_in(club_id).held().select_related("table"):
        if match.table and not is_sealed(match.deal_key):
            # An organiser can enter the result of one that cannot be read.
            with suppress(UnreadableJournal):
                ending = stored_sitting(match.table).ending
                assert ending
                recording.record_live_result(match, ending)
