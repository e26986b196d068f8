"""One trick: who is winning it, and what the next player's duties allow."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from games.engine.loo.cards import SUITS, Trumps

# The cards that would satisfy a duty, and the duty in a player's words.
Duty = tuple[list[str], str]


class Trick(Struct, frozen=True):
    seats: tuple[int, ...] = ()
    cards: tuple[str, ...] = ()
    civil: bool = False
    # Which of the cards is winning so far.
    best: int = 0

    @property
    def winner(self) -> int:
        return self.seats[self.best]

    def adding(self, seat: int, card: str, trumps: Trumps, civil: bool = False) -> "Trick":
        heads = bool(self.cards) and trumps.beats(card, self.cards[self.best])
        best = len(self.cards) if heads else self.best
        return Trick((*self.seats, seat), (*self.cards, card), self.civil or civil, best)


def refusals(
    hand: Sequence[str], trick: Trick, trumps: Trumps, *, first_trick: bool, must_undertrump: bool
) -> dict[str, str]:
    """Why each card that may not be played may not. A duty that cannot be met is waived."""
    refused: dict[str, str] = {}
    for cards, reason in _duties(hand, trick, trumps, first_trick, must_undertrump):
        if any(card not in refused for card in cards):
            refused = {card: reason for card in hand if card not in cards} | refused
    return refused


def _duties(
    hand: Sequence[str], trick: Trick, trumps: Trumps, first_trick: bool, must_undertrump: bool
) -> Iterator[Duty]:
    """In order of precedence."""
    held_trumps = [card for card in hand if trumps.is_trump(card)]
    if not trick.cards:
        if not first_trick:
            yield held_trumps, "You won the last trick, so you must lead a trump."
        return
    led = trumps.suit_of(trick.cards[0])
    followers = [card for card in hand if trumps.suit_of(card) == led]
    winners = [card for card in hand if trumps.beats(card, trick.cards[trick.best])]
    if followers:
        yield followers, _follow_suit(led, hand, trumps)
    elif winners or must_undertrump:
        yield held_trumps, f"You have no {SUITS[led]}, so you must play a trump."
    if trick.civil:
        others = [card for card in hand if card != trumps.pam]
        yield others, "Pam was asked to be civil, so you must play another trump."
    yield winners, "You must beat the best card so far, because you can."


def _follow_suit(led: str, hand: Sequence[str], trumps: Trumps) -> str:
    if trumps.pam in hand and (led == trumps.suit) != (led == trumps.pam[1]):
        return f"You must follow {SUITS[led]}. Pam counts as one of the {SUITS[trumps.suit]}."
    return f"You must follow {SUITS[led]}."
