from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from clubs.alerts.raising import alert
from clubs.jobs.running import run_due
from clubs.models.alerts import Kind
from clubs.notices import watching
from games.workers import Crew
from tests import cast
from tests.push_service import PushService


@pytest.fixture
def clock(settings):
    """Half past ten in the morning, on the day of the first night."""
    settings.HAS_MAIL = True
    with time_machine.travel(cast.FIRST_NIGHT - timedelta(hours=9), tick=False) as traveller:
        yield traveller


@pytest.fixture
def serve(clock):
    """Lets time pass, and then does what `serve` and its workers would."""
    outlooks = {}

    def run(**later):
        nonlocal outlooks
        clock.shift(timedelta(**later))
        outlooks = watching.look(outlooks)
        for crew in (Crew.JOBS, Crew.PUSH, Crew.MAIL):
            run_due(crew)

    return run


@pytest.fixture
def ada(club):
    return cast.player(club, "Ada Quill", email="ada@example.org")


@pytest.fixture
def service(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with PushService() as running:
        yield running


def tell(*players, kind=Kind.NEW_NOTICE, key="news", text="Bring a mug", lasts=24, **more):
    stale_at = timezone.now() + timedelta(hours=lasts)
    return alert(players, kind, key=key, text=text, url="/news/", stale_at=stale_at, **more)
