"""Rules of thumb: the middle level's whole game, and what the top level expects of others."""

from functools import lru_cache
from math import exp

from games.bots.loo.bits import (
    ACE_OF_TRUMPS,
    BEATERS,
    LOWEST_TRUMP,
    PAM,
    PLAIN,
    PLAIN_ACES,
    PLAIN_KINGS,
    SUIT_MASKS,
    SUIT_OF,
    TRUMPS,
    each,
    highest,
    one_suit,
)
from games.bots.loo.position import Stakes
from games.engine.loo.cards import HAND_SIZE

KEEPERS = TRUMPS | PLAIN_ACES

# Tricks that a card tends to take against two others. Trumps run from the 2 to Pam.
_TRUMP_TRICKS = (0.3, 0.31, 0.32, 0.34, 0.36, 0.38, 0.42, 0.46, 0.52, 0.6, 0.7, 0.84, 1.0, 1.2)
CARD_TRICKS = {
    **{LOWEST_TRUMP << rank: tricks for rank, tricks in enumerate(_TRUMP_TRICKS)},
    **dict.fromkeys(each(PLAIN), 0.03),
    **dict.fromkeys(each(PLAIN_KINGS), 0.15),
    **dict.fromkeys(each(PLAIN_ACES), 0.28),
}
DRAWN_CARD_TRICKS = 0.16
# Of the players still to speak, about this share will stand.
LIKELY_TO_STAND = 0.5
# Nine cards of the suit and Pam, among 46 unseen.
FOUR_FLUSH_FILLS = 10 / 46


def four_flush(hand: int) -> int:
    """The four cards that are one short of a flush, if there are such."""
    for suit in SUIT_MASKS:
        if (cards := hand & (suit | PAM)).bit_count() == HAND_SIZE - 1:
            return cards
    return 0


def keep(hand: int) -> int:
    return four_flush(hand) or hand & KEEPERS


@lru_cache(maxsize=1 << 15)
def promise(kept: int) -> float:
    """The tricks to expect against two others, after drawing to these cards."""
    drawn = HAND_SIZE - kept.bit_count()
    return sum(CARD_TRICKS[card] for card in each(kept)) + drawn * DRAWN_CARD_TRICKS


def worth_of_standing(kept: int, stood: int, to_speak: int, stakes: Stakes) -> float:
    """Roughly, the chips gained by standing and drawing to these cards."""
    rivals = max(stood + to_speak * LIKELY_TO_STAND, 1)
    tricks = promise(kept) * (3 / (rivals + 1)) ** 0.8
    looed = 0 if kept & PAM else exp(-1.1 * tricks**1.6)
    worth = tricks * stakes.pot / HAND_SIZE - looed * stakes.loo
    if kept.bit_count() == HAND_SIZE - 1 and one_suit(kept):
        payers = stakes.seats - 1 if stakes.folders_pay_flush else rivals
        worth += FOUR_FLUSH_FILLS * (stakes.pot + payers * stakes.loo - worth)
    if not stood:
        unopposed = (1 - LIKELY_TO_STAND) ** to_speak
        worth += unopposed * (stakes.pot - worth)
    return float(worth)


def lead(cards: int, out: int) -> int:
    """Chooses from the cards that may be led. `out` is every card that others might hold."""
    top = highest(cards)
    if top < LOWEST_TRUMP or top >= ACE_OF_TRUMPS or top > out:
        return top
    if not cards & PLAIN:
        return cards & -cards
    return top if (cards & TRUMPS).bit_count() > 2 else highest(cards & PLAIN)


def follow(cards: int, led: int, best: int, out: int, last: bool) -> int:
    """Plays the top card if nothing in its suit can beat it, and otherwise as low as it may."""
    if not last and cards & led & BEATERS[best]:
        top = highest(cards)
        if top > out & SUIT_OF[top]:
            return top
    return cards & -cards
