"""How fast and how well a room is seated: `python -m tests.bench.seating`."""

import sys
import time

from clubs.league.seating import repeated_pairs, seat

PLAYERS = 200
ROUNDS = 30
TARGET_SECONDS = 2


def main():
    history, slowest = [], 0
    print("round  seconds  repeated pairs  if seated at random")
    for round in range(1, ROUNDS + 1):
        started = time.perf_counter()
        tables = seat(range(PLAYERS), history, seed=round)
        seconds = time.perf_counter() - started
        slowest = max(slowest, seconds)
        at_random = repeated_pairs(seat(range(PLAYERS), seed=round), history)
        print(f"{round:5}  {seconds:7.3f}  {repeated_pairs(tables, history):14}  {at_random:19}")
        history += tables
    print(f"{PLAYERS} players: the slowest round took {slowest:.2f} s (target {TARGET_SECONDS} s)")
    return slowest >= TARGET_SECONDS


if __name__ == "__main__":
    sys.exit(main())
