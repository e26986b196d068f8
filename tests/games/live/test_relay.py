"""Two processes' halls: which of them runs a table, and what a broken relay costs a player."""

import asyncio
from datetime import timedelta
from random import Random
from unittest.mock import AsyncMock

import pytest
from channels.layers import InMemoryChannelLayer
from django.db import connection
from django.db.models.functions import Now

from games.live.cluster import leases
from games.live.cluster.edge import FarRoom
from games.live.hall import SharedHall
from games.live.room import Room
from games.models import Lease
from tests.remote import seated_table


@pytest.mark.parametrize(
    ("left", "found"), [(timedelta(minutes=5), FarRoom), (leases.LAPSING * 0.99, Room)]
)
async def test_a_table_is_relayed_unless_its_owner_has_stopped_renewing(venue, left, found):
    await venue.hall.close()
    venue.hall = SharedHall(InMemoryChannelLayer(), venue.clock)
    table_id, _ = seated_table("loo")
    Lease.objects.create(table_id=table_id, owner="another", expires_at=Now() + left)

    finding = asyncio.create_task(venue.hall.room(table_id))
    await venue.settle()
    Lease.objects.filter(owner="another").update(expires_at=Now() - leases.TERM)
    await venue.wait(leases.TERM.seconds, until=finding.done)

    assert isinstance(finding.result(), found)


@pytest.mark.parametrize(("relay_breaks", "made_by"), [(False, ["clock"]), (True, [])])
async def test_a_clock_does_not_run_out_while_its_relay_is_silently_broken(
    venue, monkeypatch, relay_breaks, made_by
):
    # Leases go by the database's clock, which the test cannot hold still.
    monkeypatch.setattr(leases, "TERM", timedelta(minutes=5))
    if connection.vendor == "sqlite":
        monkeypatch.setattr(leases, "limit_idling", lambda: None)
        monkeypatch.setattr(leases, "hold", lambda epochs, wait: set(epochs))
        monkeypatch.setattr(leases, "renew", lambda table_ids, owner: set(table_ids))
    layer = InMemoryChannelLayer()
    await venue.hall.close()
    # A dealt flush would end the deal before any clock ran.
    owner = venue.hall = SharedHall(layer, venue.clock, Random(1))
    await venue.casual("loo")
    venue.hall = SharedHall(layer, venue.clock)
    relayed = await venue.join(venue.row, venue.users[0])
    await venue.wait(relayed.table["clocks"][0]["left"] - 0.1)

    if relay_breaks:
        monkeypatch.setattr(layer, "send", AsyncMock())
    await venue.wait(10)

    assert [entry["by"] for entry in venue.row.entries() if "by" in entry] == made_by
    await owner.close()
