"""Which cards to take and to give up."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from games.bots.bot import Sight
from games.bots.loser.memory import Memory
from games.bots.loser.style import Style
from games.engine.loser.cards import COUNTS_AS, SET_SIZE, WILD_CARDS, by_number, card_name
from games.engine.loser.rules import TEAMS

# Five copies and a wild card can count as each number.
COPIES = 6
# What it is worth to hold so many of one number, and how much more with its Bonus card.
HOLDING = (0.0, 1.0, 5.0, 18.0, 200.0, 300.0, 300.0)
WITH_BONUS = 1.2
# How far a number's worth falls when there are 0, 1, 2... more copies to be had than are needed.
PROSPECTS = (0.45, 0.75, 1.0)
HOPELESS = 0.05
# What one card is worth to another player, who has been seen to take so many like it.
WANTED = (0.0, 0.3, 2.5, 7.0, 0.0, 0.0, 0.0)
# A swap has to be worth the bother, or a laying would never end.
WORTHWHILE = 0.4


@dataclass(frozen=True)
class Choice:
    card: str
    reason: str


class Appraisal:
    """Values hands in the light of what the bot has seen the others collect."""

    def __init__(self, sight: Sight, memory: Memory, style: Style) -> None:
        self.hand: list[str] = sight.private["hand"]
        self.bonus_cards = set(sight.public["bonus_cards"])
        self.blocking = style.blocking
        self.gone = _count([*memory.holders, *(memory.swept if style.counts_cards else ())])
        self.partners: Counter[int] = Counter()
        self.opponents: Counter[int] = Counter()
        for seat in set(memory.holders.values()) - {sight.seat}:
            if seat % TEAMS == sight.seat % TEAMS:
                self.partners |= _count(memory.cards_of(seat))
            else:
                self.opponents |= _count(memory.cards_of(seat))
        self.partners |= Counter(dict.fromkeys(memory.collecting.values(), SET_SIZE - 1))

    def draft(self, middle: Sequence[str]) -> Choice:
        card = max(middle, key=lambda card: self._value([*self.hand, card]))
        return Choice(card, self._why_take(card))

    def take(self, middle: Sequence[str]) -> Choice | None:
        swaps = [
            (self._value([card, *(kept for kept in self.hand if kept != spare)]), card)
            for card in middle
            for spare in self.hand
        ]
        value, card = max(swaps, default=(0.0, ""))
        if not card or value < self._value(self.hand) + WORTHWHILE:
            return None
        return Choice(card, self._why_take(card))

    def discard(self, allowed: Sequence[str]) -> Choice:
        card = max(allowed, key=lambda card: self._value(c for c in self.hand if c != card))
        if any(self.partners[number] > 1 for number in COUNTS_AS[card]):
            return Choice(card, f"Discard {card_name(card)}: your partner is collecting those.")
        return Choice(card, f"Discard {card_name(card)}: it is the least use to you.")

    def _value(self, hand: Iterable[str]) -> float:
        return sum(self._worth(number, cards) for number, cards in by_number(hand).items())

    def _worth(self, number: int, cards: list[str]) -> float:
        held = len(cards)
        worth = HOLDING[held] * (1 if self.bonus_cards.isdisjoint(cards) else WITH_BONUS)
        if held >= SET_SIZE:
            return worth
        if self.partners[number] >= max(held, 2):
            return -held * WANTED[self.partners[number]]
        to_spare = COPIES - self.gone[number] - SET_SIZE
        prospects = PROSPECTS[to_spare] if to_spare >= 0 else HOPELESS
        return worth * prospects + held * self.blocking * WANTED[self.opponents[number]]

    def _why_take(self, card: str) -> str:
        mine = _count(self.hand)
        number = max(COUNTS_AS[card], key=lambda number: mine[number])
        if mine[number] >= SET_SIZE:
            why = "it makes your set worth more"
        elif mine[number] == SET_SIZE - 1:
            why = f"it completes your set of {number}s"
        elif self.blocking and self.opponents[number] > max(mine[number], 1):
            why = f"an opponent is collecting {number}s"
        elif mine[number]:
            why = f"it goes with your {number}{'s' if mine[number] > 1 else ''}"
        elif card in WILD_CARDS:
            why = "it can count as any of four numbers"
        elif card in self.bonus_cards:
            why = "a set with a Bonus card is worth two letters"
        else:
            why = "it is the most promising card there"
        return f"Take {card_name(card)}: {why}."


def _count(cards: Iterable[str]) -> Counter[int]:
    return Counter(number for card in cards for number in COUNTS_AS[card])
