"""Which process runs a table that another one holds."""

import asyncio
from datetime import timedelta

import pytest
from channels.layers import InMemoryChannelLayer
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
