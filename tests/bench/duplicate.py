"""Do the same cards tell the better player sooner? And do the pages of the deals stay quick?

Each level of bot plays the same seeded deals, just as a member plays the deals of the day. The
chance of finishing above another over so many deals is worked out exactly from what was seen.
Intervals are 95%, from resampling the deals.
"""

import argparse
import sys
import time
from collections import Counter
from itertools import count
from random import Random
from statistics import fmean, quantiles

from games.bots.bot import Level
from games.bots.dealer import keyed_shuffle
from games.bots.loo import solo
from games.engine.loo.cards import DECK
from games.engine.match import Shuffle
from tests.bench.pages import PAGE, Reader, serving, timed
from tests.bench.setup import report, set_up_django

BEGINNER, REGULAR, EXPERT = Level
LENGTHS = (5, 25, 100)
RESAMPLES = 100
NEGLIGIBLE = 1e-9


def play(number):
    """Each level's chips from one deal."""
    dealer = number % solo.SEATS
    shuffles = (keyed_shuffle(Shuffle(DECK), f"bench {number} {tries}") for tries in count())
    shuffle = next(one for one in shuffles if solo.has_a_choice(dealer, one))
    return {
        level: solo.chips_if_left(dealer, solo.played_out(dealer, [shuffle], level))
        for level in Level
    }


def chances(values):
    return {value: times / len(values) for value, times in Counter(values).items()}


def added(these, those):
    """The chances of each sum of two independent numbers."""
    sums = Counter()
    for this, chance in these.items():
        for that, other in those.items():
            sums[this + that] += chance * other
    return {total: chance for total, chance in sums.items() if chance > NEGLIGIBLE}


def margins(deals, better, worse):
    """The chances of each lead after so many deals, by (cards, length)."""
    leads = {
        "the same": chances([deal[better] - deal[worse] for deal in deals]),
        "different": added(
            chances([deal[better] for deal in deals]), chances([-deal[worse] for deal in deals])
        ),
    }
    found = {}
    for cards, lead in leads.items():
        total = {0: 1.0}
        for length in range(1, max(LENGTHS) + 1):
            total = added(total, lead)
            if length in LENGTHS:
                found[cards, length] = total
    return found


def above(margin):
    return sum(chance for lead, chance in margin.items() if lead > 0)


def compare_bots(sample):
    began = time.process_time()
    deals = [play(number) for number in range(sample)]
    print(f"{len(deals):,} deals, in {time.process_time() - began:.0f} s of CPU time")
    for level in Level:
        print(f"  {level.name.lower()}: {fmean(deal[level] for deal in deals):+.3f} chips a deal")
    rng = Random(0)
    for better, worse in ((REGULAR, BEGINNER), (EXPERT, REGULAR)):
        print(f"How often the {better.name.lower()} finishes above the {worse.name.lower()}")
        again = [margins(rng.choices(deals, k=len(deals)), better, worse) for _ in range(RESAMPLES)]
        for (cards, length), margin in margins(deals, better, worse).items():
            low, *_, high = quantiles((above(one[cards, length]) for one in again), n=40)
            print(
                f"  {length:3} deals, {cards} cards: {above(margin):.0%} ({low:.0%} to {high:.0%}),"
                f" and level {margin.get(0, 0):.0%}",
                flush=True,
            )


def time_pages(requests):
    from tests.bench.year_of_deals import pages_of, year_of_deals
    from tests.remote import cookie_of

    print("Making a year in which 100 members play every deal", flush=True)
    member, rows = year_of_deals(), []
    with serving() as server:
        reader = Reader(server, cookie_of(member.user))
        for name, address in pages_of(member).items():
            rows.append(timed(name, [reader.time(address) for _ in range(requests + 1)], PAGE))
    return report("A year of deals (median / p95 / first)", rows)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=["bots", "pages"])
    parser.add_argument("--deals", type=int, default=4500, help="that each bot plays")
    parser.add_argument("--requests", type=int, default=40, help="for each page, after the first")
    options = parser.parse_args()
    if options.only != "pages":
        compare_bots(options.deals)
    if options.only == "bots":
        return 0
    set_up_django()
    return time_pages(options.requests)


if __name__ == "__main__":
    sys.exit(main())
