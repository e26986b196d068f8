"""Breaks things under league matches and organisers, on two processes behind nginx."""

import argparse
import asyncio
import logging
import statistics
import sys
from itertools import cycle, islice
from random import Random

from tests.bench.setup import report, set_up_django
from tests.services import Postgres

RESUME_WITHIN = 10


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--faults", type=int, default=500)
    parser.add_argument("--only", nargs="+", help="these kinds of fault, such as kill")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--hash", action="store_true", help="hash tables at nginx, so few relays")
    parser.add_argument("--untimed", action="store_true", help="set no target for resuming")
    options = parser.parse_args()

    with Postgres() as postgres:
        set_up_django(postgres.url)
        from tests.cluster.storm import Storm

        # This process loses the database too, and need not say so.
        logging.getLogger("psycopg").setLevel(logging.ERROR)
        logging.getLogger("mail.log").setLevel(logging.ERROR)

        rng = Random(options.seed)
        faults = list(islice(cycle(options.only or Storm.FAULTS), options.faults))
        faults[1:] = rng.sample(faults[1:], len(faults) - 1)
        with Storm(postgres, rng, hash_tables=options.hash) as storm:
            storm.start()
            try:
                asyncio.run(storm.rage(faults))
            except TimeoutError:
                print(*(server.output[-6000:] for server in storm.servers), sep="\n\n")
                raise
            moves, results = storm.audit()

    forms = sum(office.acknowledged for office in storm.offices)
    resent = sum(office.resent for office in storm.offices)
    print(*storm.problems, sep="\n")
    target = None if options.untimed else f"within {RESUME_WITHIN} s"
    rows = [
        (
            f"Play resumed after {fault} (×{len(times)}), median / worst",
            f"{statistics.median(times):.1f} / {max(times):.1f} s",
            target,
            max(times) <= RESUME_WITHIN,
        )
        for fault, times in sorted(storm.recoveries.items())
    ]
    rows += [
        ("Moves acknowledged", f"{moves:,}", None, True),
        ("Matches finished", str(results), "at least one", results > 0),
        ("Organisers' forms acknowledged", f"{forms:,}", "at least one", forms > 0),
        ("  and sent again after a failure", f"{resent:,}", None, True),
        ("Letters delivered", f"{len(storm.offices[0].mail.recipients()):,}", None, True),
        (
            "Moves, results, clocks, fouls, forms or jobs gone wrong",
            str(len(storm.problems)),
            "none",
            not storm.problems,
        ),
    ]
    return report(f"{len(faults)} faults, seed {options.seed}", rows)


if __name__ == "__main__":
    sys.exit(main())
