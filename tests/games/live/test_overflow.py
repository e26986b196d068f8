"""On SQLite, tables play on through someone else's long write, and lose nothing by it."""

import asyncio
import sqlite3
from contextlib import closing, contextmanager

import pytest
from django.db import connection
from django.utils import timezone

from games.live import overflow
from games.live.connection import Goodbye
from games.models import Table

pytestmark = pytest.mark.sqlite


@contextmanager
def long_write(*statement):
    with closing(sqlite3.connect(connection.settings_dict["NAME"])) as other, other:
        other.execute("BEGIN IMMEDIATE")
        if statement:
            other.execute(*statement)
        yield


def ids(venue):
    return [entry["id"] for entry in venue.row.entries() if "do" in entry and "id" in entry]


async def test_moves_are_acknowledged_meanwhile_and_reach_the_journal_in_order(venue):
    first, second, third, *_ = await venue.casual("loo")
    with long_write():
        assert (await first.move("stand", id="a"))["type"] == "done"
        assert (await second.move("stand", id="b"))["type"] == "done"
        assert ids(venue) == []
    await third.move("stand", id="c")
    assert ids(venue) == ["a", "b", "c"]


async def test_they_reach_it_even_if_no_move_follows(venue):
    first, *_ = await venue.casual("loo")
    with long_write():
        await first.move("stand", id="a")
    async with asyncio.timeout(20):
        while not ids(venue):
            await venue.settle()
    assert ids(venue) == ["a"]


@pytest.mark.parametrize("is_recovered_first", [False, True])
async def test_they_survive_a_crash(venue, is_recovered_first):
    first, *_ = await venue.casual("loo")
    with long_write():
        await first.move("stand", id="a")
        await venue.restart()
    assert ids(venue) == []
    if is_recovered_first:
        overflow.recover()
        assert ids(venue) == ["a"]
    second = await venue.join(venue.row, venue.users[1])
    assert (second.you["action"], ids(venue)) == ("declare", ["a"])


async def test_a_table_that_was_closed_meanwhile_takes_no_more_and_reloads(venue):
    first, second, *_ = await venue.casual("loo")
    closing_it = f"UPDATE {Table._meta.db_table} SET ended_at = ?", [str(timezone.now())]
    with long_write(*closing_it):
        await first.move("stand", id="a")
    second.send_move("stand", id="b")
    assert await second.until(lambda: second.close_code) == Goodbye.TRY_AGAIN
    assert ids(venue) == []
