"""Adding jobs, and sending workers to them."""

import multiprocessing
import threading
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import Future
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from clubs.jobs.repeating import every
from clubs.jobs.running import run_due
from clubs.models import Job
from games import workers
from games.workers import Crew

SECONDS_BETWEEN_LOOKS = 3

_sent: dict[Crew, list[Future[None]]] = defaultdict(list)
_sending = threading.Lock()
_rouser: Callable[[Crew], object] | None = None


def add_job(
    work: Callable[..., object],
    *arguments: object,
    crew: Crew = Crew.JOBS,
    after: timedelta = timedelta(),
) -> None:
    """Has a module-level function called with JSON arguments, if this transaction commits.

    It is called again if it raises or its worker dies, so it must be safe to repeat.
    The same call, added while the first has not begun, is made once, when the first is due.
    """
    call = {"crew": crew, "work": _path(work), "arguments": [*arguments]}
    # An update, whose lock stops the job from beginning before this change can be seen.
    if not Job.objects.filter(**call, tries=0).update(tries=0):
        Job.objects.create(**call, due_at=timezone.now() + after)
    transaction.on_commit(lambda: rouse(crew), robust=True)


def is_waiting(work: Callable[..., object]) -> bool:
    """Whether a job for this function is yet to be done."""
    return Job.objects.filter(work=_path(work)).exists()


def rouse(crew: Crew) -> None:
    """Has the crew's worker do whatever is due."""
    if _rouser:
        _rouser(crew)
    # A worker has no workers. It comes to its own crew's jobs, and `serve` to the others.
    elif not multiprocessing.parent_process():
        _send_worker(crew)


def leave_rousing_to(rouser: Callable[[Crew], object]) -> None:
    """For a process that shares another's workers."""
    global _rouser
    _rouser = rouser


def start_watching_jobs() -> None:
    """For retries, and for jobs that another process has left."""
    every(SECONDS_BETWEEN_LOOKS, _rouse_those_with_work)


def _send_worker(crew: Crew) -> None:
    with _sending:
        _sent[crew] = [errand for errand in _sent[crew] if not errand.done()]
        # One may be just finishing, but a second has yet to look.
        if len(_sent[crew]) < 2:
            _sent[crew].append(workers.submit(run_due, crew, crew=crew))


def _path(work: Callable[..., object]) -> str:
    return f"{work.__module__}.{work.__name__}"


def _rouse_those_with_work() -> None:
    due = Job.objects.filter(due_at__lte=timezone.now())
    for crew in due.values_list("crew", flat=True).distinct():
        rouse(Crew(crew))
