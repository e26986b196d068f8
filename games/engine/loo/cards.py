"""The 52 cards, written as a rank and a suit ("TD"), and how they rank in one deal."""

from collections.abc import Iterable
from functools import cache

from msgspec import Struct

RANKS = "23456789TJQKA"
SUITS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
DECK = tuple(rank + suit for suit in SUITS for rank in RANKS)
RANK = {card: RANKS.index(card[0]) for card in DECK}
HAND_SIZE = 5
PAM_RANK = len(RANKS)

RANK_NAMES = {"T": "10", "J": "jack", "Q": "queen", "K": "king", "A": "ace"}


def card_name(card: str) -> str:
    return f"the {RANK_NAMES.get(card[0], card[0])} of {SUITS[card[1]]}"


class Trumps(Struct, frozen=True):
    """The trump suit, and Pam, who belongs to it whatever suit she is printed in."""

    suit: str
    pam: str

    @property
    def ace(self) -> str:
        return "A" + self.suit

    def suit_of(self, card: str) -> str:
        return self.suit if card == self.pam else card[1]

    def rank_of(self, card: str) -> int:
        return PAM_RANK if card == self.pam else RANK[card]

    def is_trump(self, card: str) -> bool:
        return card[1] == self.suit or card == self.pam

    def worth(self, card: str) -> tuple[bool, int]:
        """Orders cards from the least use to the most, whatever is led."""
        return self.is_trump(card), self.rank_of(card)

    def beats(self, card: str, best: str) -> bool:
        if self.suit_of(card) == self.suit_of(best):
            return self.rank_of(card) > self.rank_of(best)
        return self.is_trump(card)

    def sort(self, cards: Iterable[str]) -> list[str]:
        """As a player would hold them: trumps first, then suit by suit, each from the top."""
        return sorted(cards, key=_places(self).__getitem__)

    def flush_rank(self, hand: tuple[str, ...]) -> tuple[bool, bool, list[int]] | None:
        """None unless the hand is a flush. Of two flushes, the better compares higher."""
        suits = {card[1] for card in hand if card != self.pam}
        if len(suits) > 1:
            return None
        ranks = sorted((self.rank_of(card) for card in hand), reverse=True)
        return self.pam in hand, self.suit in suits, ranks


@cache
def _places(trumps: Trumps) -> dict[str, int]:
    def order(card: str) -> tuple[bool, str, int]:
        return not trumps.is_trump(card), trumps.suit_of(card), -trumps.rank_of(card)

    return {card: place for place, card in enumerate(sorted(DECK, key=order))}
