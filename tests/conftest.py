"""The fixed cast: a club with its owner and a member, and an outsider from another club."""

import gc
import os
import pickle
from functools import partial

import pytest
from django.contrib.contenttypes.management import create_contenttypes
from django.core.cache import cache
from django.core.signals import request_finished
from django.db import connection
from django.db.models.signals import post_migrate

from clubs.jobs import queue
from clubs.jobs.running import run_due
from clubs.models import Club, Player
from games import workers
from games.stack import with_room
from tests import cast, leagues, migrated
from tests.services import NotInstalled

# Each test in these runs for long, and so must not be left till last.
LONGEST = {"cluster", "contention", "releases", "permissions"}


def _as_if_in_a_worker(*job, crew=None):
    """The work, its arguments and its answer or error must all survive being pickled."""

    def sent(thing):
        return pickle.loads(pickle.dumps(thing))

    work, *arguments = sent(job)
    try:
        return sent(work(*arguments))
    except Exception as error:
        raise sent(error) from error


@pytest.fixture(autouse=True, scope="session")
def _work_at_once():
    """A worker process would open a database of its own, and not the tests'."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(queue, "_send_worker", run_due)
        patch.setattr(workers, "wait_for", _as_if_in_a_worker)
        yield


@pytest.fixture(scope="session")
def django_db_keepdb(django_db_modify_db_settings):
    """On SQLite, each process is handed a database that is migrated already."""
    if is_kept := connection.vendor == "sqlite":
        migrated.copy_database(connection.settings_dict["TEST"]["NAME"])
    return is_kept


@pytest.fixture(autouse=True, scope="session")
def _quick_flushes():
    """Nothing reads Django's permissions, and making them again is most of a flush's work."""
    post_migrate.disconnect(dispatch_uid="django.contrib.auth.management.create_permissions")
    post_migrate.disconnect(create_contenttypes)


@pytest.fixture
def data_folder(tmp_path):
    return migrated.data_folder(tmp_path)


@pytest.fixture(autouse=True)
def fresh_cache():
    cache.clear()


@pytest.fixture(autouse=True)
def nothing_remembered():
    """Each test uses the same ids and revisions again, which an installation never does."""
    leagues.forget_what_was_derived()


@pytest.fixture
def mailoutbox(mailoutbox):
    """A test's transaction never commits, so the mail goes out after each request instead."""

    def deliver(**signal):
        run_due(workers.Crew.MAIL)

    request_finished.connect(deliver)
    yield mailoutbox
    request_finished.disconnect(deliver)


@pytest.fixture
def club(db):
    return Club.objects.create(name="Lantern Street Card Club", slug="lantern")


@pytest.fixture
def owner(club):
    return cast.player(club, "Olive Owner", role=Player.Role.OWNER)


@pytest.fixture
def member(club):
    return cast.player(club, "Milo Member")


@pytest.fixture
def outsider(db):
    elsewhere = Club.objects.create(name="Elsewhere Card Club", slug="elsewhere")
    return cast.player(elsewhere, "Otto Outsider", role=Player.Role.OWNER)


def pytest_collection_finish():
    # As the server does. Going over all that is imported would take a tenth of a run.
    gc.freeze()
    gc.set_threshold(20_000, 20, 100)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    other = "sqlite" if connection.vendor == "postgresql" else "postgres"
    items[:] = [item for item in items if not item.get_closest_marker(other)]
    items.sort(key=lambda item: item.path.parent.name not in LONGEST)
    for item in items:
        item.runtest = partial(with_room, item.runtest)
        if {"db", "transactional_db"} & set(item.fixturenames) or item.get_closest_marker(
            "django_db"
        ):
            item.add_marker("database")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call():
    try:
        return (yield)
    except NotInstalled as missing:
        pytest.skip(str(missing))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"In CI a skip is a failure. {report.longrepr[2]}"
    return report
