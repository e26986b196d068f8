"""A table that has gone to sleep is freed at once, without the collection that stops all others."""

import gc
import weakref

import pytest

from tests.games.live.sockets import play_until


@pytest.mark.parametrize("game", ["loo", "loser"])
async def test_a_table_leaves_no_cycle(venue, game):
    seats = await venue.casual(game, people=3, fidgets=True)
    await play_until(venue, seats, lambda: seats[0].state["seq"] > 15)
    table = weakref.ref(venue.hall.rooms[venue.row.pk].table)
    gc.disable()
    try:
        while venue.sockets:
            await venue.sockets.pop().leave()
        assert await venue.wait(60, until=lambda: not venue.hall.rooms)
        await venue.wait(60)
        assert table() is None
    finally:
        gc.enable()
