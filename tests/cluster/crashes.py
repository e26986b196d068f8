"""Plays one league match, killing the server in mid-play, near the end and at the end."""

import asyncio
import os
import sys

import django
from django.conf import settings

from tests import migrated
from tests.server import Server


def in_mid_play(state):
    return state["seq"] > 16


def near_the_end(state):
    view = state["view"]
    return len(view.get("tricks", ())) == 4 or 4 in view.get("letters", ())


def at_the_end(state):
    return state["table"]["ending"]


async def crash_during(lane, server):
    """Gives the number of crashes. Luck can skip the second, with a flush or a big penalty."""
    moments, crashes = [in_mid_play, near_the_end, at_the_end], []

    def crash_if_due(state):
        if due := [moment for moment in moments if moment(state)]:
            moments[:] = [moment for moment in moments if moment not in due]
            server.kill()
            server.start()
            crashes.append(state["seq"])

    await lane.play_match(server.url, on_state=crash_if_due)
    return len(crashes)


def main(game, program):
    os.environ |= {"DJANGO_SETTINGS_MODULE": "tests.settings", "TEST_DATABASE_URL": ""}
    migrated.data_folder(settings.DATA_FOLDER)
    django.setup()
    from clubs.models import Result
    from tests.cluster.audit import audit
    from tests.cluster.evening import Lane

    lane = Lane(game)
    lane.season.rules |= {"deals": 2} if game == "loo" else {}
    lane.season.table_options = {"clock": "off"}
    lane.season.save()
    with Server(settings.DATA_FOLDER, "--server", program, CLUBNIGHT_TABLE_SPEED="20") as server:
        crashes = asyncio.run(asyncio.wait_for(crash_during(lane, server), 200))
    assert crashes >= 1
    assert audit(lane.table_id, lane.tables[lane.table_id]) == []
    assert Result.objects.get().status == "confirmed"


if __name__ == "__main__":
    main(*sys.argv[1:])
