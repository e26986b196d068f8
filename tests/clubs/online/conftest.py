import pytest
import time_machine

from tests.leagues import FIRST


@pytest.fixture(autouse=True)
def clock(db):
    """It stands still, at the start of the first night."""
    with time_machine.travel(FIRST, tick=False) as traveller:
        yield traveller
