"""Clears away what nobody will come back for, and closes months. `serve` does it every hour."""

import logging
from datetime import timedelta

from django.core.management import call_command
from django.utils import timezone

from clubs.alerts.inbox import forget_old_alerts
from clubs.alerts.mail import forget_old_letters
from clubs.deals.titles import award_titles
from clubs.jobs.repeating import every
from clubs.models import User
from clubs.online.lobby import forget_old_lobbies
from clubs.tables.punctuality import forget_old_sightings
from clubs.web.submissions import forget_old_submissions
from games import workers
from games.limits import forget_old_tallies
from games.live import caretaker

GUESTS_KEPT_FOR = timedelta(days=30)
SECONDS_BETWEEN_TIDYINGS = 60 * 60
logger = logging.getLogger(__name__)


def tidy() -> None:
    long_ago = timezone.now() - GUESTS_KEPT_FOR
    guests = User.objects.filter(is_guest=True, joined_at__lt=long_ago, players=None)
    guests.exclude(seats__table__visited_at__gte=long_ago).delete()
    abandoned, cleared = caretaker.abandon_deserted_matches(), caretaker.clear_casual_tables()
    call_command("clearsessions")
    forget_old_submissions()
    forget_old_letters()
    forget_old_alerts()
    forget_old_tallies()
    forget_old_sightings()
    award_titles()
    forget_old_lobbies()
    if abandoned or cleared:
        logger.info("Abandoned %d deserted matches, and cleared %d tables", abandoned, cleared)


def start_tidying() -> None:
    every(SECONDS_BETWEEN_TIDYINGS, lambda: workers.submit(tidy, crew=workers.Crew.JOBS))
