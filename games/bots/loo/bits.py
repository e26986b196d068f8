"""Cards as the bits of an int, so that the top level can play out thousands of deals a second.

A hand is the sum of its cards. From the lowest bit up come the plain suits, interleaved rank by
rank, then the trumps, then Pam: so a higher bit is always the better card to hold.
"""

from collections.abc import Iterable
from functools import cache

from games.engine.loo.cards import DECK, RANKS, SUITS
from games.engine.loo.cards import Trumps as EngineTrumps

PLAIN_SUITS = 3
LOWEST_TRUMP = 1 << PLAIN_SUITS * len(RANKS)
PAM = LOWEST_TRUMP << len(RANKS)
ACE_OF_TRUMPS = PAM >> 1
TRUMPS = 2 * PAM - LOWEST_TRUMP
PLAIN = LOWEST_TRUMP - 1
PLAIN_ACES = LOWEST_TRUMP - (LOWEST_TRUMP >> PLAIN_SUITS)
PLAIN_KINGS = PLAIN_ACES >> PLAIN_SUITS

_FIRST_SUIT = sum(1 << PLAIN_SUITS * rank for rank in range(len(RANKS)))
SUIT_MASKS = (_FIRST_SUIT, _FIRST_SUIT << 1, _FIRST_SUIT << 2, TRUMPS)
_CARDS = [1 << bit for bit in range(PAM.bit_length())]
SUIT_OF = {card: suit for card in _CARDS for suit in SUIT_MASKS if card & suit}
RANK_OF = {card: (SUIT_OF[card] & card - 1).bit_count() for card in _CARDS}
BEATERS = {card: (SUIT_OF[card] | TRUMPS) & -(card << 1) for card in _CARDS}


class Pack:
    """Translates between cards and bits under one trump suit."""

    def __init__(self, trumps: EngineTrumps) -> None:
        plain = [suit for suit in SUITS if suit != trumps.suit]
        self.bit = {
            card: LOWEST_TRUMP << trumps.rank_of(card)
            if trumps.is_trump(card)
            else 1 << PLAIN_SUITS * trumps.rank_of(card) + plain.index(card[1])
            for card in DECK
        }
        self.card = {bit: card for card, bit in self.bit.items()}
        self.whole = sum(self.card)

    def bits(self, cards: Iterable[str]) -> int:
        return sum(self.bit[card] for card in cards)

    def cards(self, bits: int) -> list[str]:
        return [self.card[bit] for bit in reversed(each(bits))]


@cache
def pack_for(suit: str, pam: str) -> Pack:
    return Pack(EngineTrumps(suit, pam))


def each(cards: int) -> list[int]:
    """The single cards, lowest first."""
    found = []
    while cards:
        found.append(card := cards & -cards)
        cards ^= card
    return found


def highest(cards: int) -> int:
    return 1 << cards.bit_length() - 1


def one_suit(cards: int) -> bool:
    """Whether the cards are a flush, or could become one. Pam goes with any suit."""
    cards &= ~PAM
    return not cards or not cards & ~SUIT_OF[cards & -cards]


def playable(hand: int, led: int, best: int, civil: bool, must_undertrump: bool) -> int:
    """The cards that may follow in a trick. `led` is the suit led, and `best` the winning card."""
    cards = hand & led
    if not cards:
        cards = hand & TRUMPS
        if not cards or not (must_undertrump or cards > best):
            return hand
    elif civil and cards != PAM:
        cards &= ~PAM
    return cards & BEATERS[best] or cards


def leadable(hand: int, first_trick: bool) -> int:
    return hand if first_trick else hand & TRUMPS or hand
