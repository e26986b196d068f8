"""Claiming, keeping and checking the right to run a table."""

from collections.abc import Collection, Mapping
from datetime import timedelta

from django.db import connection
from django.db.models import F, Q
from django.db.models.functions import Now

from games.models import Lease

TERM = timedelta(seconds=3)
SECONDS_BETWEEN_RENEWALS = 1
# A lease with less than this left has missed a renewal.
LAPSING = TERM / 2
# In seconds, since timers can ring a little early.
SLACK = 0.05


class LeaseLost(Exception):
    """Another process has taken the table over."""


def claim(table_id: str, owner: str) -> Lease:
    """Takes the table if it is free. Either way, gives the lease as it now stands."""
    Lease.objects.bulk_create(
        [Lease(table_id=table_id, owner=owner, expires_at=Now())], ignore_conflicts=True
    )
    free = Lease.objects.filter(Q(owner=owner) | Q(expires_at__lte=Now()), pk=table_id)
    free.update(owner=owner, epoch=F("epoch") + 1, expires_at=Now() + TERM)
    return Lease.objects.get(pk=table_id)


def seconds_to_lapse(table_id: str, claimant: str) -> float:
    """0, unless another process holds the table and has stopped renewing its lease."""
    lapsing = Lease.objects.filter(pk=table_id, expires_at__range=(Now(), Now() + LAPSING))
    left = lapsing.exclude(owner=claimant).values_list(F("expires_at") - Now(), flat=True).first()
    return left.total_seconds() + SLACK if left else 0


def renew(table_ids: Collection[str], owner: str) -> set[str]:
    """Gives those of the tables that are still this owner's."""
    held = Lease.objects.filter(pk__in=table_ids, owner=owner)
    if held.update(expires_at=Now() + TERM) == len(table_ids):
        return set(table_ids)
    return set(held.values_list("pk", flat=True))


def hold(epochs: Mapping[str, int]) -> None:
    """Inside a transaction: keeps anyone from claiming these tables until it ends."""
    with connection.cursor() as cursor:
        # A process that freezes in mid-commit must not keep its tables for longer than a lease.
        limit = f"{TERM.seconds}s"
        cursor.execute(
            "SELECT set_config('idle_in_transaction_session_timeout', %s, true)", [limit]
        )
    leases = Lease.objects.filter(pk__in=epochs).select_for_update()
    if dict(leases.values_list("pk", "epoch")) != epochs:
        raise LeaseLost
