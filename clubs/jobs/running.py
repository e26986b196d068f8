"""A worker's side of the jobs: take one, do it, and delete it or put it back."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta

from django.db import Error, connection
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.module_loading import import_string

from clubs.models import Job
from games.workers import Crew

# A worker that has not been heard from for this long is taken to have died.
LEASE = timedelta(minutes=1)
FIRST_WAIT = timedelta(seconds=15)
LONGEST_WAIT = timedelta(hours=1)
# Some two days' worth.
MOST_TRIES = 56

logger = logging.getLogger(__name__)


class TryLater(Exception):
    """Raised by a job that has failed through no fault in the code. It is not logged."""


def run_due(crew: Crew) -> None:
    while job := _take(crew):
        try:
            with _keeping_lease(job):
                import_string(job.work)(*job.arguments)
        except TryLater:
            _put_back(job)
        except Exception:
            logger.exception("The job %s failed", job.work)
            _put_back(job)
        else:
            _as_taken(job).delete()


def backing_off(first: timedelta, tries: int) -> timedelta:
    """The wait after so many failures."""
    return min(first * (1 << min(tries - 1, 16)), LONGEST_WAIT)


def _take(crew: Crew) -> Job | None:
    due = Job.objects.filter(crew=crew).order_by("due_at", "pk")
    while job := due.filter(due_at__lte=timezone.now()).first():
        # Of several processes, only one can find the row as it was.
        unchanged = _as_taken(job).filter(due_at=job.due_at)
        job.tries += 1
        if unchanged.update(tries=job.tries, due_at=timezone.now() + LEASE):
            return job
    return None


def _put_back(job: Job) -> None:
    if job.tries < MOST_TRIES:
        _as_taken(job).update(due_at=timezone.now() + backing_off(FIRST_WAIT, job.tries))
    else:
        logger.error("The job %s is given up, after %d tries", job.work, job.tries)
        _as_taken(job).delete()


@contextmanager
def _keeping_lease(job: Job) -> Iterator[None]:
    is_over = threading.Event()

    def renew() -> None:
        while not is_over.wait(LEASE.total_seconds() / 4):
            with suppress(Error):
                _as_taken(job).update(due_at=timezone.now() + LEASE)
            connection.close()

    keeper = threading.Thread(target=renew, name="job's lease", daemon=True)
    keeper.start()
    try:
        yield
    finally:
        is_over.set()
        keeper.join()


def _as_taken(job: Job) -> QuerySet[Job]:
    """Empty if another worker has taken it since."""
    return Job.objects.filter(pk=job.pk, tries=job.tries)
