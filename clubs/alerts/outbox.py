"""Alerts that are waiting to go. Of several processes, only one can take each."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from django.db.models import QuerySet
from django.utils import timezone

from clubs.alerts import timing
from clubs.models import Alert
from clubs.models.alerts import Way

# One that was taken this long ago, and is still due, was taken by a worker that has died.
LEASE = timedelta(minutes=5)


def due(way: Way) -> QuerySet[Alert]:
    waiting = Alert.objects.with_readers().filter(way=way, due_at__lte=timezone.now())
    return waiting.order_by("-is_urgent", "due_at", "pk")


def take(alerts: Iterable[Alert]) -> list[Alert]:
    """Those that may go now. The rest are put off until morning, or will never go."""
    now, taken = timezone.now(), []
    for alert in alerts:
        if alert.seen_at or alert.player.left_at or alert.stale_at <= now:
            _change(alert, due_at=None)
        elif (then := timing.earliest(alert, now)) > now:
            _change(alert, due_at=then)
        elif _change(alert, due_at=now + LEASE, sent_at=now, tries=alert.tries + 1):
            taken.append(alert)
    return taken


def note_sent(alert: Alert) -> None:
    _change(alert, due_at=None)


def put_back(alert: Alert, way: Way, due_at: datetime | None) -> None:
    _change(alert, way=way, due_at=due_at, sent_at=None)


def _change(alert: Alert, **values: object) -> bool:
    """Unless someone else has changed or withdrawn it since it was read."""
    as_read = Alert.objects.filter(pk=alert.pk, due_at=alert.due_at, sent_at=alert.sent_at)
    vars(alert).update(values)
    return bool(as_read.update(**values))
