"""What each choice would win in one deal of the unseen cards."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import comb
from random import Random

from games.bots.loo.beliefs import World
from games.bots.loo.bits import (
    PAM,
    PLAIN,
    RANK_OF,
    SUIT_MASKS,
    each,
    one_suit,
)
from games.bots.loo.habits import keep, worth_of_standing
from games.bots.loo.playout import NO_TRICK, play_out
from games.bots.loo.position import Position, Trick
from games.engine.loo.cards import HAND_SIZE

# What choosing the first lead gains over habit, as a share of a loo and a trick.
OPENING_EDGE = 0.045


@dataclass(frozen=True)
class Fold:
    pass


@dataclass(frozen=True)
class Keep:
    """Stand, if that is the question, and draw to these cards."""

    cards: int


@dataclass(frozen=True)
class Card:
    card: int
    civil: bool = False


Option = Fold | Keep | Card


def chips_from(
    options: Sequence[Option], position: Position, world: World, rng: Random
) -> list[float]:
    """Every option meets the same hands and the same draw, so that luck cancels between them."""
    cards = [option for option in options if isinstance(option, Card)]
    if cards:
        out = position.pack.whole & ~position.face_up
        return [_after_card(card, position, world, out) for card in cards]
    stock = rng.sample(world.stock, len(world.stock))
    draw = _Draw(position, world.hands, stock, rng, stands=True)
    return [
        draw.keeping(option.cards)
        if isinstance(option, Keep)
        else _Draw(position, world.hands, stock, rng, stands=False).folding()
        for option in options
    ]


def _payout(position: Position, standing: Sequence[int], won: list[int]) -> float:
    """A loo goes into the next pot, of which every player can expect an equal share back."""
    stakes, seat = position.stakes, position.seat
    looed = [player for player in standing if not won[player]]
    chips = won[seat] * (stakes.pot // HAND_SIZE) - (stakes.loo if seat in looed else 0)
    return chips + (stakes.pot % HAND_SIZE + len(looed) * stakes.loo) / stakes.seats


def _after_card(option: Card, position: Position, world: World, out: int) -> float:
    hands, so_far = list(world.hands), position.trick
    hands[position.seat] ^= option.card
    trick = Trick((*so_far.plays, (position.seat, option.card)), so_far.civil or option.civil)
    won = list(position.tricks_won)
    play_out(hands, position.standing, won, trick, out ^ option.card, position.must_undertrump)
    return _payout(position, position.standing, won)


def _flush_rank(hand: int) -> tuple[bool, bool, list[int]]:
    """As the engine ranks flushes, but in bits."""
    ranks = [RANK_OF[card] for card in reversed(each(hand))]
    return bool(hand & PAM), not hand & PLAIN, ranks


class _Draw:
    """The others declare and draw by habit. What is left of the stock is the bot's to draw from."""

    def __init__(
        self, position: Position, dealt: list[int], stock: list[int], rng: Random, stands: bool
    ) -> None:
        self.position, self.stakes, self.rng = position, position.stakes, rng
        self.dealt, self.hands, self.stock = dealt, list(dealt), list(stock)
        self.rivals = self._standing_if(stands)
        self._draw_for(self.rivals)
        self.flushes = [self.hands[seat] for seat in self.rivals if one_suit(self.hands[seat])]
        self.standing = [s for s in position.order if s in self.rivals or s == position.seat]
        self.out = position.pack.whole ^ position.turned

    def folding(self) -> float:
        if len(self.rivals) < 2:
            return 0.0
        if self.flushes:
            return -self.stakes.loo if self.stakes.folders_pay_flush else 0.0
        return self._played(self.hands, self.rivals)

    def keeping(self, kept: int) -> float:
        if not self.rivals:
            return self.stakes.pot
        wanted = HAND_SIZE - kept.bit_count()
        hand = kept + sum(self.stock[:wanted])
        if self.flushes:
            if one_suit(hand) and _flush_rank(hand) > max(map(_flush_rank, self.flushes)):
                return self._flush_prize()
            return 0.0 if hand & PAM or one_suit(hand) else -self.stakes.loo
        # A flush is rare and rich, so its chance is worked out rather than left to the sample.
        fills = self._chance_of_flush(kept, wanted)
        while one_suit(hand) and fills < 1:
            hand = kept + sum(self.rng.sample(self.stock, wanted))
        hands = list(self.hands)
        hands[self.position.seat] = hand
        return fills * self._flush_prize() + (1 - fills) * self._played(hands, self.standing)

    def _standing_if(self, stands: bool) -> list[int]:
        position = self.position
        rivals = [seat for seat in position.standing if seat != position.seat]
        if position.action == "declare":
            to_speak = position.order[position.order.index(position.seat) + 1 :]
            for place, seat in enumerate(to_speak, start=1):
                company = len(rivals) + stands, len(to_speak) - place
                if worth_of_standing(keep(self.dealt[seat]), *company, self.stakes) > 0:
                    rivals.append(seat)
        return rivals

    def _draw_for(self, rivals: list[int]) -> None:
        kept = {seat: self._kept_by(seat) for seat in rivals}
        wanted = sum(HAND_SIZE - cards.bit_count() for cards in kept.values())
        if wanted + HAND_SIZE > len(self.stock):
            others = (seat for seat in self.position.order if seat != self.position.seat)
            spare = each(sum(self.dealt[seat] ^ kept.get(seat, 0) for seat in others))
            self.stock += self.rng.sample(spare, len(spare))
        # Those before the bot draw first, which matters when the stock runs into the discards.
        # The next five cards are left for the bot, so that the rest draw alike whatever it keeps.
        order = self.position.order
        for seat in rivals:
            start = 0 if order.index(seat) < order.index(self.position.seat) else HAND_SIZE
            drawn = slice(start, start + HAND_SIZE - kept[seat].bit_count())
            self.hands[seat] = kept[seat] + sum(self.stock[drawn])
            del self.stock[drawn]

    def _kept_by(self, seat: int) -> int:
        hand = self.dealt[seat]
        kept, exchanged = keep(hand), self.position.exchanged.get(seat)
        if exchanged is None or kept.bit_count() == HAND_SIZE - exchanged:
            return kept
        return sum(each(hand)[exchanged:])

    def _chance_of_flush(self, kept: int, wanted: int) -> float:
        if not one_suit(kept):
            return 0.0
        stock = sum(self.stock)
        suits = [suit | PAM for suit in SUIT_MASKS if not kept & ~(suit | PAM)]
        fills = sum(comb((stock & suit).bit_count(), wanted) for suit in suits)
        return fills / comb(len(self.stock), wanted)

    def _flush_prize(self) -> float:
        stakes = self.stakes
        payers = stakes.seats - 1 if stakes.folders_pay_flush else len(self.rivals)
        exempt = sum(bool(self.hands[s] & PAM) or one_suit(self.hands[s]) for s in self.rivals)
        return stakes.pot + stakes.loo * (payers - exempt)

    def _played(self, hands: list[int], standing: list[int]) -> float:
        won = [0] * len(hands)
        play_out(hands, standing, won, NO_TRICK, self.out, self.position.must_undertrump)
        leads = standing[0] == self.position.seat
        edge = OPENING_EDGE * (self.stakes.loo + self.stakes.pot / HAND_SIZE) if leads else 0
        return _payout(self.position, standing, won) + edge
