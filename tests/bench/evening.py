"""Do the tables play on while everything else happens at once? One `serve`, on SQLite."""

import argparse
import socket
import statistics
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

from django.conf import settings

from tests.bench.setup import report, set_up_django

TABLES, MOVES_A_SECOND = 20, 2
# In milliseconds.
P99, WORST = 50, 250
SECONDS_BETWEEN_TASKS = 2


def keep_busy(server, club):
    """The phones arrive and poll until the organiser has done. Gives each task's span."""
    from tests.bench.evening_people import Organiser, Phone

    home_time, spans = threading.Event(), {}
    phones = [Phone(server, club, number) for number in range(len(club.members))]
    organiser = Organiser(server, club)
    with ThreadPoolExecutor(len(phones)) as threads:
        following = [threads.submit(phone.follow, home_time) for phone in phones]
        try:
            for name, task in organiser.tasks(phones).items():
                began = time.time()
                task()
                ended = time.time()
                time.sleep(SECONDS_BETWEEN_TASKS)
                spans[name] = began, ended
                print(f"  {name}: {ended - began:.1f} s", flush=True)
        finally:
            home_time.set()
    failures = [repr(error) for phone in following if (error := phone.exception())]
    return spans, failures, [wait for phone in phones for wait in phone.waits]


def rows_for(run):
    spans, failures, waits = run.meanwhile
    print(*failures[:10], sep="\n")
    for name, (began, ended) in spans.items():
        slow = [ms for at, ms in run.slow if began <= at < ended + SECONDS_BETWEEN_TASKS]
        worst = f"{max(slow):.0f} ms" if slow else "under 20 ms"
        yield f"{name}, {ended - began:.1f} s: the slowest move", worst, None, True
    yield "Moves a second", f"{run.moves_a_second:.0f}", None, True
    yield "A move's p50 / p99", f"{run.p50:.1f} / {run.p99:.1f} ms", f"p99 {P99} ms", run.p99 <= P99
    yield "The slowest move", f"{run.worst:.0f} ms", f"{WORST} ms", run.worst <= WORST
    figure = f"{statistics.median(waits):.0f} / {max(waits):.0f} ms"
    yield f"The phones' {len(waits):,} polls: median / worst", figure, None, True
    yield "Phones that had a page fail", str(len(failures)), "none", not failures


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--server", default="daphne")
    options = parser.parse_args()
    set_up_django()
    from tests.bench import rig
    from tests.bench.evening_people import busy_club
    from tests.bench.table_measures import RULES, seated
    from tests.server import Server

    rig.install_generator()
    club, tables = busy_club(), seated(TABLES, *RULES)
    # It takes connections, and never says a word.
    with socket.create_server(("127.0.0.1", 0)) as hanging:
        mail = {
            "CLUBNIGHT_MAIL_URL": f"smtp://127.0.0.1:{hanging.getsockname()[1]}",
            "CLUBNIGHT_MAIL_FROM": "cards@example.org",
        }
        with Server(settings.DATA_FOLDER, "--server", options.server, **mail) as server:
            server.driver = "clubnight"
            run = rig.generate(
                server,
                tables,
                rate=MOVES_A_SECOND,
                seconds=None,
                meanwhile=lambda: keep_busy(server, club),
            )
    assert "Traceback" not in server.output, server.output
    return report(f"An evening on {options.server}", list(rows_for(run)))


if __name__ == "__main__":
    sys.exit(main())
