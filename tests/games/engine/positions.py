"""Matches set up from positions written as a player would write them: "AH KH 2C 3C 4D"."""

import pytest

from games.engine.catalogue import GAMES
from games.engine.match import IllegalMove


def refusal(match, move):
    with pytest.raises(IllegalMove) as refused:
        match.play(move)
    return str(refused.value)


def stacked(match, *runs):
    """Shuffles so that these cards come first. A "?" is any card that is not named."""
    cards = " ".join(runs).split()
    others = iter(card for card in match.due.cards if card not in cards)
    deck = [next(others) if card == "?" else card for card in cards]
    return match.play({"do": "shuffle", "cards": [*deck, *others]})


class Table:
    """Plays moves by name on a match, which it keeps."""

    def __init__(self, match):
        self.match = match

    def do(self, action, seat=None, **details):
        self.match = self.match.play(self._move(action, seat, details))
        return self

    def refuses(self, action, seat=None, **details):
        return refusal(self.match, self._move(action, seat, details))

    @staticmethod
    def _move(action, seat, details):
        return {"do": action, **({} if seat is None else {"seat": seat}), **details}

    @property
    def public(self):
        return self.match.public_view()

    def private(self, seat):
        return self.match.seat_view(seat)

    def hand(self, seat):
        return " ".join(self.private(seat)["hand"])


class Loo(Table):
    """The last seat deals, so seat 0 speaks first."""

    def __init__(self, *hands, turned="2H", stock="", **rules):
        match = GAMES["loo"].start(len(hands), len(hands) - 1, rules)
        super().__init__(stacked(match, *hands, turned, stock))

    @property
    def turn(self):
        return self.public["turn"]

    def declare(self, words):
        for word in words.split():
            self.do(word, self.turn)
        return self

    def exchange(self, *discards):
        for cards in discards:
            self.do("exchange", self.turn, cards=cards.split())
        return self

    def all_stand(self):
        seats = self.match.seats
        return self.declare("stand " * seats).exchange(*[""] * seats)

    def play(self, cards):
        for card in cards.split():
            self.do("play", self.turn, card=card)
        return self


class Loser(Table):
    """The last seat deals. A hand is the two cards dealt, and then the three to be drafted."""

    def __init__(self, *hands, middle="", deck="", **rules):
        self.hands = [hand.split() for hand in hands]
        dealt = [card for hand in self.hands for card in hand[:2]]
        laid = [hand[index] for index in (2, 3, 4) for hand in self.hands]
        match = GAMES["loser"].start(len(hands), len(hands) - 1, rules)
        super().__init__(stacked(match, *dealt, *laid, middle, deck))

    def draft(self):
        for index in (2, 3, 4):
            self.do("go")
            for seat, hand in enumerate(self.hands):
                self.do("take", seat, card=hand[index])
        return self

    def swapping(self):
        return self.draft().do("go")

    def swap(self, seat, taken, discard):
        return self.do("take", seat, card=taken).do("discard", seat, card=discard)
