from random import Random

import pytest
from django.db import connection

from games.live.hall import Hall
from tests.games.live.sockets import ManualClock, Venue


@pytest.fixture
async def venue(transactional_db, monkeypatch):
    # Tests make their few rows directly; the tables use threads, as they do when served.
    monkeypatch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "true")
    # Made here, so that the test inherits it and `close` can give it back to PostgreSQL's pool.
    connection.ensure_connection()
    opened = Venue(lambda clock: Hall(clock, Random(7)), ManualClock())
    yield opened
    await opened.close()
