"""How `serve` sends alerts with no cron. It only looks, and leaves the work to jobs."""

from collections import defaultdict

from django.utils import timezone

from clubs.alerts.raising import send_what_is_due
from clubs.jobs.queue import add_job
from clubs.jobs.repeating import every
from clubs.models import Alert, Match, Night
from clubs.notices import reminders

SECONDS_BETWEEN_LOOKS = 20

# By club: all that its reminders depend on. A season's revision rises with any change to it.
Outlooks = dict[int, set[tuple[object, ...]]]


def start_watching_alerts() -> None:
    outlooks: Outlooks = {}

    def look_again() -> None:
        nonlocal outlooks
        outlooks = look(outlooks)

    every(SECONDS_BETWEEN_LOOKS, look_again, after=SECONDS_BETWEEN_LOOKS)


def look(before: Outlooks) -> Outlooks:
    """Has a club's reminders reviewed if its outlook is not as it was `before`."""
    outlooks = _outlooks()
    for club_id, outlook in outlooks.items():
        if outlook != before.get(club_id):
            add_job(reminders.review, club_id)
    send_what_is_due()
    return outlooks


def _outlooks() -> Outlooks:
    now, season = timezone.now(), ("season__league__club", "season", "season__revision")
    ahead = {"starts_at__range": (now, now + reminders.NOTICE), "season__closed_at": None}
    standing = Alert.objects.filter(kind__in=reminders.KINDS, stale_at__gt=now)
    outlooks = defaultdict(set)
    for rows in (
        Night.objects.filter(**ahead).values_list(*season, "starts_at"),
        Match.objects.filter(**ahead).values_list(*season, "starts_at"),
        standing.values_list(*season),
    ):
        for club_id, *facts in rows.order_by().distinct():
            outlooks[club_id].add(tuple(facts))
    return outlooks
