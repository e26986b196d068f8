from random import Random

import pytest

from games.live.hall import Hall
from tests.games.live.sockets import ManualClock, Venue


@pytest.fixture
async def venue(transactional_db, monkeypatch):
    # Tests make their few rows directly; the tables use threads, as they do when served.
    monkeypatch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "true")
    opened = Venue(lambda clock: Hall(clock, Random(7)), ManualClock())
    yield opened
    await opened.close()
