"""Hearts are trumps, and Pam is the jack of spades."""

import pytest

from games.engine.loo.cards import Trumps
from games.engine.loo.trick import Trick, refusals

HEARTS = Trumps("H", pam="JS")


def trick_of(cards, civil=False):
    trick = Trick()
    for seat, card in enumerate(cards.split()):
        trick = trick.adding(seat, card, HEARTS, civil)
    return trick


def refused(hand, played="", *, civil=False, first_trick=False, must_undertrump=True):
    trick = trick_of(played, civil)
    return refusals(
        hand.split(), trick, HEARTS, first_trick=first_trick, must_undertrump=must_undertrump
    )


def legal(hand, played="", **options):
    return " ".join(card for card in hand.split() if card not in refused(hand, played, **options))


@pytest.mark.parametrize(
    ("hand", "played", "allowed"),
    [
        pytest.param("2C 3C AH", "9C", "2C 3C", id="follow suit rather than win"),
        pytest.param("2C TC AC", "9C", "TC AC", id="head the trick"),
        pytest.param("2C AC", "9C 2H", "2C AC", id="no need to head a trumped trick"),
        pytest.param("2D 3H", "9C", "3H", id="trump when void"),
        pytest.param("2D 3H KH", "9C 5H", "KH", id="overtrump"),
        pytest.param("2D 3H", "9C 5H", "3H", id="undertrump"),
        pytest.param("2D AS", "9C", "2D AS", id="anything with neither"),
        pytest.param("2S JS", "9S", "2S", id="Pam is not a spade"),
        pytest.param("2D JS", "9S", "JS", id="Pam trumps a spade"),
        pytest.param("2D JS", "9H", "JS", id="Pam follows trumps"),
        pytest.param("2S 3H", "JS", "3H", id="leading Pam leads trumps"),
        pytest.param("3H JS", "AH", "JS", id="Pam must take an ace led rudely"),
        pytest.param("AC 3H JS", "", "3H JS", id="a trick's winner leads a trump"),
        pytest.param("AC 3D", "", "AC 3D", id="unless out of them"),
    ],
)
def test_duties(hand, played, allowed):
    assert legal(hand, played) == allowed


def test_the_first_lead_is_free():
    assert legal("AC 3H", first_trick=True) == "AC 3H"


def test_a_house_rule_waives_undertrumping_but_not_overtrumping():
    assert legal("2D 3H", "9C 5H", must_undertrump=False) == "2D 3H"
    assert legal("2D 3H KH", "9C 5H", must_undertrump=False) == "KH"
    assert legal("2D 3H", "9C", must_undertrump=False) == "3H"


def test_pam_is_civil_unless_she_is_the_only_trump():
    assert legal("3H JS", "AH", civil=True) == "3H"
    assert legal("3C JS", "AH", civil=True) == "JS"


def test_each_refused_card_has_its_own_reason():
    assert refused("2C AC 3H", "9C") == {
        "3H": "You must follow clubs.",
        "2C": "You must beat the best card so far, because you can.",
    }
    assert refused("2S JS", "9S") == {
        "JS": "You must follow spades. Pam counts as one of the hearts."
    }


@pytest.mark.parametrize(
    ("played", "winner"), [("9C AD TC", 2), ("AC 2H KC", 1), ("AH JS KH", 1), ("2S AD AC", 0)]
)
def test_the_highest_trump_wins_or_else_the_highest_of_the_suit_led(played, winner):
    assert trick_of(played).winner == winner
