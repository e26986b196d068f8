"""How fair and how fast the draws are: `python -m tests.bench.draws`."""

import sys
import time
from random import Random

from clubs.league.draws import drive, friendly, mixed_tables, swiss
from clubs.league.draws.draw import Room
from tests.clubs.league.draws import audit
from tests.clubs.league.draws.nights import restless_season, steady_night, swiss_event

SWISS_EVENTS = 10_000
BRUTE_FORCE_TEAMS = 14
TARGET_SECONDS = 1


def whist():
    for players, rounds in ((8, 7), (12, 11), (13, 13), (16, 15)):
        nights = drive.movement(players, rounds), steady_night(range(players), rounds, Random(1))
        perfect = sum(map(audit.is_perfect, nights))
        yield f"{players} players, printed and round by round: {perfect} of 2 perfect", perfect == 2


def six_rounds():
    nights = [
        night
        for players in range(12, 61)
        for night in (drive.movement(players, 6), steady_night(range(players), 6, Random(players)))
    ]
    yield from partners_and_rests(nights)
    most = max(max(audit.rivalries(night).values()) for night in nights)
    yield f"most meetings of two rivals: {most}", most <= 2


def coming_and_going():
    yield from partners_and_rests(list(restless_season(30, Random(1))))


def partners_and_rests(nights):
    repeats = sum(audit.repeats(audit.partnerships(night)) for night in nights)
    yield f"repeated partners in {len(nights)} nights: {repeats}", not repeats
    gap = max(
        audit.spread(audit.rests(night), {p for drawn in night for p in audit.everyone(drawn)})
        for night in nights
    )
    yield f"widest gap in rests: {gap}", gap <= 1
    unfair = sum(map(audit.unfair_rests, nights))
    yield f"rests out of turn: {unfair}", not unfair


def swiss_events():
    rng = Random(1)
    rounds = lost = forced = avoidable = unfair = 0
    for event in range(SWISS_EVENTS):
        teams = rng.randint(3, 12) if event % 20 else rng.randint(13, 40)
        length = rng.randint(2, min(8, swiss.most_rounds(teams)))
        for room, drawn in swiss_event(teams, length, rng, churn=0.2):
            rounds += 1
            lost += audit.everyone(drawn) != sorted(room.present)
            unfair += audit.unfair_byes(room, drawn)
            if audit.rematches(room, drawn):
                # One in a field too large to check is taken to have been avoidable.
                excused = len(room.present) <= BRUTE_FORCE_TEAMS
                excused = excused and not audit.could_avoid_rematches(room)
                forced, avoidable = forced + excused, avoidable + (not excused)
    yield f"{SWISS_EVENTS} events, {rounds} rounds, of which {lost} mislaid a team", not lost
    yield f"rounds with an avoidable rematch: {avoidable} ({forced} had no choice)", not avoidable
    yield f"byes while someone there had had fewer: {unfair}", not unfair


def speed():
    everyone, visitors = range(200), range(110, 200)
    for name, draw, room in (
        ("drive, fours", drive.next_round, {}),
        ("drive, sixes", drive.next_round, {"table_size": 6}),
        ("Loo", mixed_tables.next_round, {}),
        ("Loser friendly", friendly.next_loser_round, {"visitors": visitors}),
        ("Loo friendly", friendly.next_loo_round, {"visitors": visitors}),
    ):
        yield slowest(name, season(draw, everyone, room))
    for teams in (100, 199, 200):
        yield slowest(f"Swiss of {teams} teams", swiss_event(teams, 12, Random(1)))


def season(draw, players, room):
    earlier, rng = [], Random(1)
    for _ in range(5):
        tonight = []
        for _ in range(6):
            tonight.append(draw(Room(players, tonight, earlier, **room), rng))
            yield
        earlier += tonight


def slowest(name, rounds):
    seconds, started = [], time.perf_counter()
    for _ in rounds:
        seconds.append(time.perf_counter() - started)
        started = time.perf_counter()
    worst = max(seconds)
    return (
        f"{name}: the slowest of {len(seconds)} rounds took {worst:.2f} s",
        worst < TARGET_SECONDS,
    )


def main():
    misses = 0
    for heading, findings in (
        ("Whist movements", whist),
        ("12 to 60 players over six rounds, printed and round by round", six_rounds),
        ("12 to 30 players coming and going", coming_and_going),
        ("Swiss, with drop-outs and late entries", swiss_events),
        (f"200 players (target {TARGET_SECONDS} s)", speed),
    ):
        print(heading)
        for finding, met in findings():
            print(f"  {'ok  ' if met else 'MISS'}  {finding}", flush=True)
            misses += not met
    return misses > 0


if __name__ == "__main__":
    sys.exit(main())
