"""The 63 cards ("1a" to "12e", and three wild cards such as "5-8"), and the sets they make."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

NUMBERS = tuple(range(1, 13))
WILD_CARDS = {"1-4": (1, 2, 3, 4), "5-8": (5, 6, 7, 8), "9-12": (9, 10, 11, 12)}
COUNTS_AS: dict[str, tuple[int, ...]] = {
    **{f"{number}{copy}": (number,) for number in NUMBERS for copy in "abcde"},
    **WILD_CARDS,
}
DECK = tuple(COUNTS_AS)
PLACE = {card: place for place, card in enumerate(DECK)}
HAND_SIZE = 5
SET_SIZE = 4

# What a set is worth, in letters.
PLAIN_SET, BONUS_SET, SET_OF_FIVE = 1, 2, 3


@dataclass(frozen=True, slots=True)
class Set:
    number: int
    cards: tuple[str, ...]
    worth: int


def bonus_card(number: int) -> str:
    return f"{number}a"


def card_name(card: str) -> str:
    return f"the wild {card}" if card in WILD_CARDS else f"the {COUNTS_AS[card][0]}"


def by_number(cards: Iterable[str]) -> dict[int, list[str]]:
    """The cards that count as each number. A wild card is under all four of its own."""
    groups: dict[int, list[str]] = {}
    for card in cards:
        for number in COUNTS_AS[card]:
            groups.setdefault(number, []).append(card)
    return groups


def sort_cards(cards: Iterable[str]) -> list[str]:
    return sorted(cards, key=PLACE.__getitem__)


def find_set(hand: Collection[str], bonus_numbers: Collection[int]) -> Set | None:
    """The hand's set. Six cards cannot hold two, even if they share a wild card."""
    # A set has at most one wild card, so three of its cards are alike. Most hands stop here.
    if len(set(map(COUNTS_AS.__getitem__, hand))) > len(hand) - 2:
        return None
    for number, cards in by_number(hand).items():
        if len(cards) >= SET_SIZE:
            has_bonus = number in bonus_numbers and bonus_card(number) in cards
            worth = SET_OF_FIVE if len(cards) > SET_SIZE else BONUS_SET if has_bonus else PLAIN_SET
            return Set(number, tuple(sort_cards(cards)), worth)
    return None


def company(card: str, hand: Iterable[str]) -> int:
    """How many of the hand's other cards could join this one in a set."""
    groups = by_number(other for other in hand if other != card)
    return max(len(groups.get(number, ())) for number in COUNTS_AS[card])
