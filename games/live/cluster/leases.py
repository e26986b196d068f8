"""Claiming, keeping and checking the right to run a table.

A commit holds its lease `FOR KEY SHARE`. That keeps out a claim, since the epoch is part of a key,
and lets a renewal through, so renewals and commits never wait for each other.
"""

from collections.abc import Collection, Mapping
from datetime import datetime, timedelta

from django.db import IntegrityError, connection, transaction
from django.db.models import F, Q
from django.db.models.functions import Now

from games.models import Lease

TERM = timedelta(seconds=3)
SECONDS_BETWEEN_RENEWALS = 1
# A lease with less than this left has missed a renewal.
LAPSING = TERM / 2
# In seconds, since timers can ring a little early.
SLACK = 0.05
LEASES = Lease._meta.db_table
HOLD = f"SELECT table_id, epoch FROM {LEASES} WHERE table_id = ANY(%s) ORDER BY 1 FOR KEY SHARE"
# One statement, so that a process cannot freeze with the rows locked.
RENEW = f"""
    UPDATE {LEASES} SET expires_at = statement_timestamp() + %s * INTERVAL '1 second'
    WHERE table_id IN (
        SELECT table_id FROM {LEASES} WHERE table_id = ANY(%s) AND owner = %s
        FOR NO KEY UPDATE SKIP LOCKED
    )"""


class LeaseLost(Exception):
    """Another process has taken the table over."""


def claim(table_id: str, owner: str) -> Lease | None:
    """Takes the table if it is free, and gives the lease as it stands. None if it is gone."""
    try:
        Lease.objects.bulk_create(
            [Lease(table_id=table_id, owner=owner, expires_at=Now())], ignore_conflicts=True
        )
    except IntegrityError:
        return None
    free = Lease.objects.filter(Q(owner=owner) | Q(expires_at__lte=Now()), pk=table_id)
    free.update(owner=owner, epoch=F("epoch") + 1, expires_at=Now() + TERM)
    return Lease.objects.filter(pk=table_id).first()


def seconds_to_lapse(table_id: str, claimant: str) -> float:
    """0, unless another process holds the table and has stopped renewing its lease."""
    lapsing = Lease.objects.filter(pk=table_id, expires_at__range=(Now(), Now() + LAPSING))
    left = lapsing.exclude(owner=claimant).values_list(F("expires_at") - Now(), flat=True).first()
    return left.total_seconds() + SLACK if left else 0


def renew(table_ids: Collection[str], owner: str) -> set[str]:
    """Gives those of the tables that are still this owner's. One being deleted holds up none."""
    with connection.cursor() as cursor:
        cursor.execute(RENEW, [TERM.total_seconds(), list(table_ids), owner])
        if cursor.rowcount == len(table_ids):
            return set(table_ids)
    return set(Lease.objects.filter(pk__in=table_ids, owner=owner).values_list("pk", flat=True))


def limit_idling() -> None:
    """A process that freezes in mid-commit must not keep its locks for longer than a lease."""
    with connection.cursor() as cursor:
        limit = f"{TERM.seconds}s"
        cursor.execute(
            "SELECT set_config('idle_in_transaction_session_timeout', %s, true)", [limit]
        )


def hold(epochs: Mapping[str, int], *, wait: bool) -> set[str]:
    """Gives the tables that are still at these epochs, and will be until the transaction ends."""
    with connection.cursor() as cursor:
        cursor.execute(HOLD if wait else f"{HOLD} SKIP LOCKED", [list(epochs)])
        return {table_id for table_id, epoch in cursor if epoch == epochs[table_id]}


@transaction.atomic
def forget_lapsed(before: datetime) -> None:
    lapsed = Lease.objects.filter(expires_at__lt=before).select_for_update(skip_locked=True)
    Lease.objects.filter(pk__in=lapsed.values("pk")).delete()
