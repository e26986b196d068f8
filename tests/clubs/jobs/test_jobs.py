import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
import time_machine
from django.db import connection, transaction
from django.utils import timezone

from clubs.jobs import running
from clubs.jobs.queue import add_job
from clubs.jobs.running import LEASE, MOST_TRIES, run_due
from clubs.models import Job
from games.workers import Crew

done, mishaps = [], []


def note(what):
    if mishaps:
        mishaps.pop()()
    done.append(what)


def fail():
    raise RuntimeError("It broke")


def die():
    raise SystemExit


def work(later=timedelta()):
    with time_machine.travel(timezone.now() + later):
        run_due(Crew.JOBS)


@pytest.fixture(autouse=True)
def _afresh(db):
    done.clear()
    mishaps.clear()


def test_a_job_stands_or_falls_with_its_change():
    with transaction.atomic():
        add_job(note, "undone")
        transaction.set_rollback(True)
    add_job(note, "kept")
    work()
    assert (done, Job.objects.count()) == (["kept"], 0)


def test_the_same_call_is_made_once_unless_it_has_begun():
    for what in "aab":
        add_job(note, what)
    mishaps.append(lambda: add_job(note, "a"))
    work(timedelta(seconds=1))
    assert sorted(done) == ["a", "a", "b"]


def test_a_job_that_fails_holds_up_no_other_and_is_tried_later(caplog):
    add_job(note, "first")
    add_job(note, "second")
    mishaps.append(fail)
    work()
    assert done == ["second"]
    assert "It broke" in caplog.text
    work(timedelta(seconds=20))
    assert done == ["second", "first"]


def test_a_job_that_always_fails_is_given_up_in_the_end(caplog):
    add_job(fail)
    Job.objects.update(tries=MOST_TRIES - 2)
    work()
    assert Job.objects.get().due_at > timezone.now() + timedelta(minutes=59)
    work(timedelta(hours=2))
    assert not Job.objects.exists()
    assert "given up" in caplog.text


def test_a_job_whose_worker_died_is_taken_once_its_lease_lapses():
    add_job(note, "it")
    mishaps.append(die)
    with pytest.raises(SystemExit):
        work()
    work()
    assert done == []
    work(LEASE)
    assert done == ["it"]


def test_one_crew_leaves_anothers_jobs():
    add_job(note, "letter", crew=Crew.MAIL)
    work()
    assert done == []


def test_a_long_job_renews_its_lease(transactional_db, monkeypatch):
    monkeypatch.setattr(running, "LEASE", timedelta(milliseconds=40))

    def outlast_the_lease():
        first, deadline = Job.objects.get().due_at, timezone.now() + timedelta(seconds=10)
        while Job.objects.get().due_at < first + running.LEASE:
            assert timezone.now() < deadline

    mishaps.append(outlast_the_lease)
    add_job(note, "long")
    assert (done, mishaps) == (["long"], [])
    assert not Job.objects.exists()


def test_several_workers_do_each_job_once(transactional_db):
    Job.objects.bulk_create(
        Job(crew=Crew.JOBS, work=f"{__name__}.note", arguments=[n]) for n in range(60)
    )
    together = threading.Barrier(4)

    def worker(_):
        together.wait()
        run_due(Crew.JOBS)
        connection.close()

    with ThreadPoolExecutor(4) as threads:
        list(threads.map(worker, range(4)))
    assert sorted(done) == list(range(60))
