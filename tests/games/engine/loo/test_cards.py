from itertools import combinations, pairwise, product
from math import comb, prod

import pytest

from games.engine.loo.cards import DECK, Trumps

HEARTS = Trumps("H", pam="JS")


def rank(hand):
    return HEARTS.flush_rank(tuple(hand.split()))


@pytest.mark.parametrize("trumps", [HEARTS, Trumps("S", "JS"), Trumps("D", "JC")])
def test_7293_hands_are_flushes(trumps):
    """Hands are judged a shape at a time, from its top and from its bottom, and then counted."""
    groups = [[c for c in DECK if c[1] == suit and c != trumps.pam] for suit in "CDHS"]
    groups.append([trumps.pam])
    hands = flushes = 0
    for shape in product(range(6), range(6), range(6), range(6), range(2)):
        if sum(shape) == 5:
            parts = list(zip(groups, shape, strict=True))
            low = tuple(card for group, size in parts for card in group[:size])
            high = tuple(card for group, size in parts for card in group[::-1][:size])
            assert bool(trumps.flush_rank(low)) == bool(trumps.flush_rank(high))
            count = prod(comb(len(group), size) for group, size in parts)
            hands += count
            flushes += count * bool(trumps.flush_rank(low))
    assert (hands, flushes) == (2_598_960, 7293)


def test_every_hand_of_one_suit_is_a_flush_of_its_own_rank():
    spades = [card for card in DECK if card[1] == "S"]
    ranks = [HEARTS.flush_rank(hand) for hand in combinations(spades, 5)]
    assert len({str(rank) for rank in ranks if rank}) == comb(13, 5)


def test_flushes_rank_pam_then_trumps_then_card_by_card():
    best_first = [
        "JS 5S 4S 3S 2S",
        "AH KH QH JH 9H",
        "7H 5H 4H 3H 2H",
        "AC KC QC JC 9C",
        "AD KD QD JD 8D",
    ]
    assert all(rank(better) > rank(worse) for better, worse in pairwise(best_first))


def test_pam_does_not_make_a_flush_of_mixed_suits():
    assert rank("JS 2H 3H 4H 5S") is None


def test_a_hand_is_sorted_with_pam_heading_the_trumps():
    assert HEARTS.sort(["2C", "AS", "3H", "JS", "AH", "KC"]) == ["JS", "AH", "3H", "KC", "2C", "AS"]
