"""The score at a table that is still playing, for anyone outside it."""

from functools import lru_cache, reduce

from games.live.sitting import Sitting
from games.models import Table

TABLES_REMEMBERED = 128


class _Bookmark:
    """How far a table's journal has been read. A journal only grows, so this never goes stale."""

    def __init__(self, table: Table) -> None:
        self.sitting = Sitting.of(table, ())


_bookmark = lru_cache(TABLES_REMEMBERED)(_Bookmark)


def running_scores(table: Table) -> tuple[int, ...]:
    """Folds only the entries that are new since this process was last asked."""
    bookmark = _bookmark(table)
    # Read once, since another thread may move the bookmark meanwhile.
    sitting = bookmark.sitting
    news = table.journal.filter(seq__gt=sitting.seq).order_by("seq").values_list("body", flat=True)
    bookmark.sitting = sitting = reduce(Sitting.after, news, sitting)
    return sitting.match.scores
