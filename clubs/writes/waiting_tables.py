"""Live tables that have not started, which last only while their matches stay as they were."""

from collections import defaultdict
from typing import Any

from clubs.models import Alert, Match
from clubs.models.alerts import table_key
from games.models import Table
from games.tables import delete_tables

# All that a table was laid for. Once there is a result, its losers could dispute it by playing.
TERMS = (
    *("home", "away", "starts_at", "rules", "result", "season__rules", "season__table_options"),
    *("home__withdrawn_at", "away__withdrawn_at", "appearances__seat", "appearances__player"),
)


class WaitingTables:
    """Make and use it under the club's lock, without which one could start meanwhile."""

    def __init__(self, club_id: int) -> None:
        self._matches = Match.objects.current_in(club_id).filter(
            table__isnull=False, table__started_at=None
        )
        self._before = self._read()

    def drop_outdated(self) -> None:
        now = self._read() if self._before else {}
        if outdated := [table for table, terms in self._before.items() if now.get(table) != terms]:
            Match.objects.filter(table__in=outdated).unstarted().update(rules=None)
            Alert.objects.filter(occasion__in=map(table_key, outdated)).delete()
            delete_tables(Table.objects.filter(pk__in=outdated, started_at=None))

    def _read(self) -> dict[str, list[Any]]:
        found = defaultdict(list)
        rows = self._matches.order_by("appearances__seat").values_list("table", *TERMS)
        for table, *terms in rows:
            found[table].append(terms)
        return found
