"""Closes tables that everyone has walked away from. Safe to run beside the tables themselves."""

from contextlib import suppress
from datetime import timedelta

from django.db import IntegrityError
from django.utils import timezone

from games.live.journal import Page, write_pages
from games.live.sitting import Sitting
from games.models import Lease, SignalBook, Table

DESERTED_AFTER = timedelta(days=2)
UNFINISHED_KEPT_FOR = timedelta(days=14)


def abandon_deserted_matches() -> int:
    """Nobody escapes a league match by leaving: it goes to the organiser, marked as abandoned."""
    deserted = Table.objects.filter(
        kind=Table.Kind.HOSTED,
        started_at__lt=timezone.now() - DESERTED_AFTER,
        visited_at__lt=timezone.now() - DESERTED_AFTER,
        ended_at=None,
    )
    entry, count = {"event": "abandon", "agreed": False}, 0
    for table in deserted:
        sitting = Sitting.of(table, table.entries())
        # If the players came back just now, their entry has this number, and theirs stands.
        with suppress(IntegrityError):
            write_pages([Page(table, sitting.seq, [entry], ending=sitting.after(entry).ending)])
            count += 1
    return count


def clear_casual_tables() -> int:
    """Deletes those that were never finished, and those whose players' logins have all gone."""
    long_ago = timezone.now() - UNFINISHED_KEPT_FOR
    stale = Table.objects.exclude(kind=Table.Kind.HOSTED).filter(visited_at__lt=long_ago)
    unwanted = stale.filter(ended_at=None) | stale.exclude(seats__user__isnull=False)
    ids = list(unwanted.values_list("pk", flat=True))
    books = list(SignalBook.objects.filter(seats__table__in=ids).values_list("pk", flat=True))
    for table_id in ids:
        # One at a time: on SQLite a long write would freeze the tables in play.
        Table.objects.filter(pk=table_id).delete()
    SignalBook.objects.filter(pk__in=books, seats=None).delete()
    Lease.objects.filter(expires_at__lt=long_ago).delete()
    return len(ids)
