"""The score at a table that is still playing, for anyone outside it."""

from functools import lru_cache

from games.live.folding import fold
from games.live.sitting import Sitting
from games.models import Table, UnreadableJournal

TABLES_REMEMBERED = 128


class _Bookmark:
    """How far a table's journal has been read. A journal only grows, so this never goes stale."""

    def __init__(self, table: Table) -> None:
        self.sitting = Sitting.of(table, ())


_bookmark = lru_cache(TABLES_REMEMBERED)(_Bookmark)


def running_scores(table: Table) -> tuple[int, ...]:
    """Folds only the entries that are new since this process was last asked.

    Empty if the journal cannot be read.
    """
    bookmark = _bookmark(table)
    # Read once, since another thread may move the bookmark meanwhile.
    sitting = bookmark.sitting
    try:
        bookmark.sitting = sitting = fold(sitting, table.entries(after=sitting.seq))
    except UnreadableJournal:
        return ()
    return sitting.match.scores
