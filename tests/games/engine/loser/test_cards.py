from collections import Counter
from itertools import combinations, combinations_with_replacement
from math import comb, prod

import pytest

from games.engine.loser.cards import DECK, NUMBERS, WILD_CARDS, find_set


def worth(hand, bonus_numbers=NUMBERS):
    found = find_set(hand, bonus_numbers)
    return found.worth if found else 0


def test_what_all_7_028_847_hands_are_worth():
    """The four plain copies of a number are alike, so one hand is judged for all that match it."""
    unique = [card for card in DECK if card in WILD_CARDS or card.endswith("a")]
    worths = Counter()
    for size in range(6):
        for numbers in combinations_with_replacement(NUMBERS, size):
            copies = Counter(numbers)
            alike = prod(comb(4, count) for count in copies.values())
            plain = [f"{number}{copy}" for number, n in copies.items() for copy in "bcde"[:n]]
            for others in combinations(unique, 5 - size):
                worths[worth([*plain, *others])] += alike
    assert worths.total() == 7_028_847
    assert (worths[1], worths[2], worths[3]) == (3420, 6840, 72)


@pytest.mark.parametrize(
    ("hand", "letters"),
    [
        ("7b 7c 7d 2a 3a", 0),
        ("7b 7c 7d 1-4 9-12", 0),
        ("7b 7c 7d 7e 2a", 1),
        ("7b 7c 7d 5-8 2a", 1),
        ("7a 7c 7d 5-8 2b", 2),
        ("7b 7c 7d 7e 5-8", 3),
        ("7a 7b 7c 7d 7e 5-8", 3),
    ],
)
def test_worth(hand, letters):
    assert worth(hand.split()) == letters


def test_a_deck_can_have_fewer_bonus_cards():
    assert worth(["7a", "7b", "7c", "7d", "1b"], bonus_numbers=[1]) == 1
