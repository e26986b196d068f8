"""Organisers' changes raced against tables that are starting and ending, on PostgreSQL."""

import argparse
import asyncio
import logging
import os
import sys
from collections import Counter
from random import Random

from tests.bench.setup import report, set_up_django
from tests.services import NotInstalled, Postgres

MUST_NOT_HAPPEN = {
    "deadlock": "Deadlocks that reached a user",
    "error": "Other server errors",
    "table": "Other tables disturbed",
    "match": "Matches left inconsistent",
}
# By whether the table was ending, the form was saved, and the table did as it was asked.
OUTCOMES = {
    (False, True, False): "Starting: the form was saved, and stopped the table",
    (False, False, True): "Starting: the table started, and the form was refused",
    (False, True, True): "Starting: both went through",
    (True, True, False): "Ending: the form ended the match first, or deleted the club",
    (True, False, True): "Ending: the table ended, and the form was refused",
    (True, True, True): "Ending: both went through",
}


async def race(count, rng):
    from django.db import connection

    from games.live.hall import Hall
    from tests.contention.changes import every_change
    from tests.contention.racing import Races
    from tests.games.live.sockets import ManualClock, Venue

    connection.ensure_connection()
    cases = [(*change, is_ending) for change in every_change() for is_ending in (False, True)]
    # Every case comes up once before any comes up again.
    order = [case for _ in range(0, count, len(cases)) for case in rng.sample(cases, len(cases))]
    venue = Venue(lambda clock: Hall(clock, rng), ManualClock())
    races = Races(venue, Random(rng.random()))
    try:
        await races.run(order[:count])
    finally:
        await venue.close()
    return races


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--races", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    # Clubs are set up and audited between races, on the tables' event loop.
    os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "true"
    with Postgres(durable=False) as postgres:
        set_up_django(postgres.url)
        from django.conf import settings

        from clubs.jobs import queue, running

        logging.disable(logging.INFO)
        settings.ALLOWED_HOSTS.append("testserver")
        # A worker process would open a database of its own. Ratings still take the club's lock.
        queue._send_worker = running.run_due
        races = asyncio.run(race(options.races, Random(options.seed)))
        deadlocks = (postgres.folder / "log").read_text().count("deadlock detected")

    for problems in races.problems.values():
        print(*problems, sep="\n")
    outcomes = sum(races.outcomes.values(), Counter())
    saved = [seen for seen in races.outcomes.values() if any(is_saved for _, is_saved, _ in seen)]
    # A short run may have too few tries for each form to get in first.
    target = "all" if options.races >= 20 * len(races.outcomes) else None
    kinds = f"{len(saved)} of {len(races.outcomes)}"
    rows = [(words, str(outcomes[outcome]), None, True) for outcome, words in OUTCOMES.items()]
    rows += [
        ("Kinds of change that were saved", kinds, target, len(saved) == len(races.outcomes)),
        (
            "Moves made meanwhile at a table outside the club",
            f"{races.moves_elsewhere:,}",
            None,
            True,
        ),
        ("Deadlocks that PostgreSQL broke", str(deadlocks), None, True),
    ]
    rows += [
        (words, str(len(races.problems[kind])), "none", not races.problems[kind])
        for kind, words in MUST_NOT_HAPPEN.items()
    ]
    return report(f"{options.races:,} races, seed {options.seed}", rows)


if __name__ == "__main__":
    try:
        sys.exit(main())
    except NotInstalled as missing:
        sys.exit(str(missing))
