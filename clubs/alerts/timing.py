"""When an alert may be sent: never stale, and at night only if it cannot wait."""

from datetime import datetime, time, timedelta

from clubs.jobs.running import backing_off
from clubs.models import Alert
from clubs.models.alerts import Kind
from clubs.zones import zone_of

BEDTIME, MORNING = time(22), time(8)
ABOUT_TO_START = timedelta(hours=1)
# These go stale when the play that they tell of is due to start.
OF_A_START = (Kind.MATCH_SOON, Kind.NIGHT_CANCELLED)
# Time to see it in the app first, to mend a slip, and for other news to share the letter.
PAUSE_BEFORE_MAIL = timedelta(minutes=2)
FIRST_WAIT = timedelta(seconds=30)


def earliest(alert: Alert, now: datetime) -> datetime:
    """By the clock of wherever its reader was last seen."""
    local = now.astimezone(zone_of(alert.player))
    if alert.is_urgent or MORNING <= local.time() < BEDTIME:
        return now
    day = local.date() + timedelta(days=local.time() >= BEDTIME)
    morning = datetime.combine(day, MORNING, local.tzinfo)
    if alert.kind in OF_A_START:
        return max(now, min(morning, alert.stale_at - ABOUT_TO_START))
    return morning


def pause_before_mail(alert: Alert) -> timedelta:
    """Most who are called to a table are on their way to it already."""
    cannot_wait = alert.is_urgent and alert.kind != Kind.TABLE_READY
    return timedelta() if cannot_wait else PAUSE_BEFORE_MAIL


def wait_after_failing(alert: Alert) -> timedelta:
    return backing_off(FIRST_WAIT, alert.tries)
