"""Plays one league match, killing the server in mid-play and again as the match ends."""

import asyncio
import sys

from django.conf import settings

from tests.bench.setup import set_up_django
from tests.server import Server


def is_last_trick_or_call(view):
    return len(view.get("tricks", ())) == 4 or (4 in view.get("letters", ()) and view["laying"] > 4)


async def crash_during(lane, server):
    match = asyncio.create_task(lane.play_match(server.url, think=0.02))
    crashes = 0
    for is_time in (
        lambda state: state["seq"] > 16,
        lambda state: is_last_trick_or_call(state["view"]),
    ):
        while not match.done():
            await asyncio.sleep(0.005)
            players = next(iter(lane.tables.values()), None)
            if players and players[0].state and is_time(players[0].state):
                server.kill()
                await asyncio.to_thread(server.start)
                crashes += 1
                break
    await match
    return crashes


def main(game, program):
    set_up_django()
    from clubs.models import Result
    from tests.cluster.audit import audit
    from tests.cluster.evening import Lane

    lane = Lane(game)
    lane.season.table_options = {"clock": "off"}
    lane.season.save()
    with Server(settings.DATA_FOLDER, "--server", program, CLUBNIGHT_TABLE_SPEED="20") as server:
        crashes = asyncio.run(asyncio.wait_for(crash_during(lane, server), 200))
    assert crashes >= 1
    assert audit(lane.table_id, lane.tables[lane.table_id]) == []
    assert Result.objects.get().status == "confirmed"


if __name__ == "__main__":
    main(*sys.argv[1:])
