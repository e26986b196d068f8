"""Alerts as the app shows them: a login's, from all of its clubs."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import timedelta

from django.db.models import QuerySet
from django.urls import reverse
from django.utils import timezone

from clubs.models import Alert, Club, User
from clubs.models.alerts import AlertQuerySet, Kind

KEPT_FOR = timedelta(days=30)
# Others are waiting, so these are shown at the top of every page.
CALLS = (Kind.TABLE_READY, Kind.NUDGE)


@dataclass(frozen=True)
class Unseen:
    """What is news to someone who is on the page at `path`."""

    path: str
    # The ids of those that the page shows, or is about, and then of the rest.
    in_sight: list[int]
    elsewhere: list[int]
    call: Alert | None

    @property
    def count(self) -> int:
        return len(self.elsewhere)

    @property
    def stamp(self) -> str:
        return f"{self.count}.{max(self.elsewhere, default=0)}"


def alerts_of(user: User) -> AlertQuerySet:
    """The newest first. One with no kind is kept only so that it is not sent again."""
    return Alert.objects.filter(player__user=user.pk, kind__gt="").order_by("-pk")


def unseen(user: User, path: str) -> Unseen:
    """For every page of a member's, so it takes one small query unless something is urgent."""
    fresh = alerts_of(user).filter(seen_at=None, stale_at__gt=timezone.now())
    in_sight, elsewhere, calls = [], [], []
    for pk, about, kind in fresh.values_list("pk", "path", "kind"):
        if path in (about, reverse("clubs:alerts")):
            in_sight.append(pk)
        else:
            elsewhere.append(pk)
            # The home page lists tables for itself.
            calls += [pk] if kind in CALLS and (kind, path) != (Kind.TABLE_READY, "/") else []
    call = fresh.with_readers().filter(pk=calls[0]).first() if calls else None
    return Unseen(path, in_sight, elsewhere, call)


def note_seen(alerts: QuerySet[Alert]) -> None:
    """What has been seen in the app is not sent as well."""
    alerts.filter(seen_at=None).update(seen_at=timezone.now())


def note_visit(user_ids: Iterable[int], *paths: str) -> None:
    """They have come to the table to which they were called."""
    note_seen(Alert.objects.filter(player__user__in=user_ids, path__in=paths, kind__in=CALLS))


def replace_name(club: Club, old: str, new: str) -> None:
    """For someone who is erased, in whatever the others were told of them."""
    name = re.compile(rf"(?<!\w){re.escape(old)}(?!\w)")

    def renamed(parts: Iterable[str | int]) -> list[str | int]:
        return [name.sub(lambda _: new, one) if isinstance(one, str) else one for one in parts]

    told = Alert.objects.filter(player__club=club).values_list("pk", "parts")
    changed = [Alert(pk=pk, parts=now) for pk, was in told if (now := renamed(was)) != was]
    Alert.objects.bulk_update(changed, ["parts"])


def forget_old_alerts() -> None:
    old = Alert.objects.filter(stale_at__lt=timezone.now() - KEPT_FOR)
    # These go when their result is settled. Until then, they would only be raised again.
    old.exclude(kind=Kind.RESULT_TO_CONFIRM).delete()
