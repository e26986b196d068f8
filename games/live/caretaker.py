"""Closes tables that everyone has walked away from. Safe to run beside the tables themselves."""

import logging
from contextlib import suppress
from datetime import timedelta

from django.db import IntegrityError
from django.utils import timezone

from games.live.cluster import leases
from games.live.folding import stored_sitting
from games.live.pages import Overtaken, Page, write_alone
from games.models import SignalBook, Table, UnreadableJournal
from games.models.tables import abandonment
from games.tables import TableGone, delete_tables

DESERTED_AFTER = timedelta(days=2)
UNFINISHED_KEPT_FOR = timedelta(days=14)
logger = logging.getLogger(__name__)


def abandon_deserted_matches() -> int:
    """Nobody escapes a league match by leaving: it goes to the organiser, marked as abandoned."""
    deserted = Table.objects.filter(
        kind=Table.Kind.HOSTED,
        started_at__lt=timezone.now() - DESERTED_AFTER,
        visited_at__lt=timezone.now() - DESERTED_AFTER,
        ended_at=None,
    )
    return sum(map(abandon, deserted))


def abandon(table: Table) -> bool:
    """Returns whether it was. A table that is awake finds out when it next writes, and reloads."""
    try:
        sitting = stored_sitting(table)
    except UnreadableJournal as error:
        # It is left as it is, for a later release or for repair.
        logger.warning("Table %s… cannot be closed: %s", table.pk[:4], error)
        return False
    entry = abandonment(agreed=False)
    # If the players came back just now, their entry has this number, and theirs stands.
    with suppress(IntegrityError, Overtaken, TableGone):
        write_alone(Page(table, sitting.seq, [entry], ending=sitting.after(entry).ending))
        return True
    return False


def clear_casual_tables() -> int:
    """Deletes those that were never finished, and those whose players' logins have all gone."""
    long_ago = timezone.now() - UNFINISHED_KEPT_FOR
    stale = Table.objects.exclude(kind=Table.Kind.HOSTED).filter(visited_at__lt=long_ago)
    unwanted = stale.filter(ended_at=None) | stale.exclude(seats__user__isnull=False)
    ids = list(unwanted.values_list("pk", flat=True))
    books = list(SignalBook.objects.filter(seats__table__in=ids).values_list("pk", flat=True))
    for table_id in ids:
        # One at a time: on SQLite a long write would freeze the tables in play.
        delete_tables(stale.filter(pk=table_id))
    SignalBook.objects.filter(pk__in=books, seats=None).delete()
    leases.forget_lapsed(long_ago)
    return len(ids)
