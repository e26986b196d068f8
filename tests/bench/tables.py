"""Live tables under load, against boardgame.io and Colyseus. Needs Linux, two cores and Node.

Each part runs in a process of its own, since Django is set up for one database at a time.
"""

import argparse
import json
import subprocess
import sys
from contextlib import nullcontext

from tests.bench.setup import report, set_up_django
from tests.services import Postgres

PARTS = ("throughput", "latency", "latency-postgres", "crowd", "memory", "resume")


def run_part(part):
    with Postgres() if part.endswith("postgres") else nullcontext() as postgres:
        set_up_django(postgres.url if postgres else "")
        from tests.bench import table_measures

        for row in getattr(table_measures, part.removesuffix("-postgres"))():
            print(json.dumps(row), flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--part", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.part:
        return run_part(options.part)

    from tests.bench.rig import install_generator

    install_generator()
    rows = []
    for part in options.only:
        print(f"Measuring {part}", flush=True)
        command = [sys.executable, "-m", "tests.bench.tables", "--part", part]
        rows += map(json.loads, subprocess.check_output(command, text=True).splitlines())
    return report("Live tables, with the server on one core", rows)


if __name__ == "__main__":
    sys.exit(main())
