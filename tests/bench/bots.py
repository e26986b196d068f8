"""How strong the bots are: `python -m tests.bench.bots [--scale 0.1] [--only loo|loser|timing]`.

Every contest replays the same seeded deals with the seats rotated, so that the luck of the cards
cancels. The whole rotation of one seed is one observation, and intervals are 95%.
"""

import argparse
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from itertools import count, islice
from math import sqrt
from random import Random
from statistics import fmean, median, stdev

from games.bots.bot import Bot, Level
from games.bots.catalogue import BOTS
from games.bots.loser.player import loser_bot
from games.bots.loser.signalling import invent_signals
from games.bots.loser.style import STYLES
from games.bots.simulation import play_match
from games.engine.catalogue import GAMES
from games.engine.signals import Meaning, Signal

BEGINNER, REGULAR, EXPERT = Level
LOO_SEATS = 5
# Seeds from here up are kept for the figures. Tune with --first-seed 0.
FIRST_SEED = 1_000_000

LOO_GAIN = 0.15  # stakes a deal
LOSER_WINS = 0.65
SLOWEST_DECISION = 0.5  # seconds
# A stand-in for a newcomer, who takes this long to spot a card and press it.
NEWCOMER_REACTION = 2.0
FAIR_SHARE = 0.4


@dataclass(frozen=True)
class Contest:
    name: str
    seeds: int
    # One seed's result, or None if its match did not put the question.
    observe: Callable[[int], float | None]
    # The whole interval must lie above this, and the mean reach the target.
    clear_of: float
    target: float | None = None
    form: str = "{:.1%}"

    def run(self, scale, first_seed):
        seeds, results = max(round(self.seeds * scale), 2), []
        tried = (self.observe(seed) for seed in count(first_seed + 1))
        for done, result in enumerate(islice((r for r in tried if r is not None), seeds), start=1):
            results.append(result)
            if done % 25 == 0:
                print(f"{self.name}: {self.figure(results)}, {done} of {seeds} seeds", flush=True)
        mean, margin = interval(results)
        aim = f"clear of {self.form.format(self.clear_of)}"
        if self.target:
            aim += f", at least {self.form.format(self.target)}"
        met = mean - margin > self.clear_of and mean >= (self.target or self.clear_of)
        return met, f"{self.name}: {self.figure(results)} over {seeds} seeds ({aim})"

    def figure(self, results):
        return " ± ".join(self.form.format(number) for number in interval(results))


def interval(results):
    return fmean(results), 1.96 * stdev(results) / sqrt(len(results))


def loo_contests():
    for better, worse, seeds, target in (
        (EXPERT, REGULAR, 700, LOO_GAIN),
        (REGULAR, BEGINNER, 200, None),
    ):
        name = f"Loo, stakes a deal, one {better.name.lower()} among {worse.name.lower()}s"
        yield Contest(name, seeds, partial(loo_gain, better, worse), 0, target, "{:.3f}")


def loo_gain(better, worse, seed):
    """The worse level's own chips in the five seats add up to nothing, so this is a paired gain."""
    chips = 0
    for seat in range(LOO_SEATS):
        levels = [better if each == seat else worse for each in range(LOO_SEATS)]
        chips += play_match(GAMES["loo"], LOO_SEATS, {}, levels, seed).match.scores[seat]
    return chips / LOO_SEATS**2


@dataclass(frozen=True)
class Timing:
    seats: int
    matches: int

    def run(self, scale, first_seed):
        bot, times = BOTS["loo"], []

        def think(sight, level, memory, seed):
            started = time.process_time()
            decision = bot.think(sight, level, memory, seed)
            if bot.thinks_hard(sight, level):
                times.append(time.process_time() - started)
            return decision

        levels, bots = [EXPERT] * self.seats, [Bot(think, bot.thinks_hard)] * self.seats
        for seed in range(max(round(self.matches * scale), 1)):
            play_match(GAMES["loo"], self.seats, {}, levels, first_seed + seed, bots=bots)
            print(f"Loo, {self.seats} seats: {len(times)} decisions timed", flush=True)
        return max(times) <= SLOWEST_DECISION, (
            f"Loo, {self.seats} seats, CPU seconds for an expert's decision: median "
            f"{median(times):.3f}, slowest {max(times):.3f} of {len(times)} "
            f"(at most {SLOWEST_DECISION})"
        )


def loser_contests():
    reaction = STYLES[REGULAR].reaction
    equal = loser_bot({level: replace(s, reaction=reaction) for level, s in STYLES.items()})
    for seats, timing, bot in (4, "equal", equal), (4, "own", BOTS["loser"]), (6, "equal", equal):
        for better, worse in (EXPERT, REGULAR), (REGULAR, BEGINNER):
            pairing = f"{better.name.lower()}s against {worse.name.lower()}s"
            name = f"Loser, {seats} seats, {timing} reactions, matches won by {pairing}"
            target = LOSER_WINS if (timing, better) == ("equal", EXPERT) else None
            yield Contest(name, 100, partial(loser_wins, seats, bot, better, worse), 0.5, target)
    name = "Loser, sets caught by experts after one win with a bare signal"
    yield Contest(name, 60, bare_signal_caught, 0.5)
    name = f"Loser, races won against a beginner by a {NEWCOMER_REACTION} s reaction"
    yield Contest(name, 500, newcomer_is_first, FAIR_SHARE)


def loser_wins(seats, bot, better, worse, seed):
    wins = 0
    for side in (0, 1):
        levels = [better if seat % 2 == side else worse for seat in range(seats)]
        played = play_match(GAMES["loser"], seats, {}, levels, seed, bots=[bot] * seats)
        wins += played.match.scores[side] < played.match.scores[1 - side]
    return wins / 2


def bare_signal_caught(seed):
    """Regulars who only ever wink have won a round. Is their next set caught?"""
    books = [[Signal(("wink",), Meaning.WINNER)], invent_signals(Random(seed))]
    played = play_match(GAMES["loser"], 4, {}, [REGULAR, EXPERT] * 2, seed, books=books)
    sets = [each["word"] for each in played.match.outcomes if each["holder"] in (0, 2)]
    later = sets[sets.index("winner") + 1 :] if "winner" in sets else []
    return later[0] == "loser" if later else None


def newcomer_is_first(seed):
    rng, beginner = Random(seed), STYLES[BEGINNER]
    return replace(beginner, reaction=NEWCOMER_REACTION).react(rng) < beginner.react(rng)


PARTS = {
    "loser": loser_contests,
    "timing": lambda: [Timing(seats=5, matches=6), Timing(seats=10, matches=2)],
    "loo": loo_contests,
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scale", type=float, default=1, help="the share of the seeds to play")
    parser.add_argument("--only", choices=PARTS)
    parser.add_argument("--first-seed", type=int, default=FIRST_SEED)
    options = parser.parse_args()
    parts = [PARTS[options.only]] if options.only else PARTS.values()
    figures = [each.run(options.scale, options.first_seed) for part in parts for each in part()]
    print("\nSummary")
    for met, line in figures:
        print("ok    " if met else "MISSED", line)
    return not all(met for met, _ in figures)


if __name__ == "__main__":
    sys.exit(main())
