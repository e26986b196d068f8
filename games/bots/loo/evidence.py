"""How well a guess at another player's cards fits what that player has done.

What the rules prove (a void, a failure to beat a trick) is never contradicted. What habit suggests
(a player who stood and drew one card holds good cards) only makes some hands likelier than others.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import combinations
from math import exp

from games.bots.loo.bits import each, leadable, one_suit, playable
from games.bots.loo.habits import KEEPERS, follow, keep, lead, worth_of_standing
from games.bots.loo.playout import head_of
from games.bots.loo.position import Position, Trick
from games.engine.loo.cards import HAND_SIZE

# The weights of choices that go against habit, since people's do: in drawing, and in play.
ODD_DRAW = 0.02
ODD_CARD = 0.1
# The weight of each card that the rules exclude. Not 0, so that a first, blind deal can be mended.
EXCLUDED = 1e-15


@dataclass(frozen=True)
class Pile:
    """Some of the unseen cards: a seat's hand, or (with no seat) the others' discards."""

    seat: int | None
    size: int
    likelihood: Callable[[int], float]
    excluded: int = 0
    in_play: bool = False


def piles(position: Position) -> list[Pile]:
    """The unseen cards of which something is known. The rest are taken to be in the stock."""
    others = [seat for seat in position.order if seat != position.seat]
    if position.action != "play":
        return [_dealt_hand(position, seat) for seat in others]
    found = [_drawn_hand(position, seat) for seat in others if seat in position.standing]
    if not position.restocked:
        found += [_dealt_hand(position, seat) for seat in position.folded]
        discarded = sum(position.exchanged.get(seat, 0) for seat in others)
        found.append(Pile(None, discarded, lambda cards: ODD_DRAW ** (cards & KEEPERS).bit_count()))
    return found


@dataclass(frozen=True)
class _Turn:
    """A card that a seat played, and the table as it was then."""

    card: int
    # The seat's cards that have been played since, this one included.
    shown: int
    out: int
    first_trick: bool
    # The suit led and the card that was winning; None for a lead.
    head: tuple[int, int] | None
    civil: bool
    last: bool
    must_undertrump: bool

    def allowed(self, hand: int) -> int:
        if self.head is None:
            return leadable(hand, self.first_trick)
        return playable(hand, *self.head, self.civil, self.must_undertrump)

    def was_habit(self, still_held: int) -> bool:
        hand = still_held | self.shown
        cards, out = self.allowed(hand), self.out & ~hand
        if self.head is None:
            return self.card == lead(cards, out)
        return self.card == follow(cards, *self.head, out, self.last)


def _turns(position: Position, seat: int) -> Iterator[_Turn]:
    out, shown = position.pack.whole ^ position.turned, position.played_by(seat)
    for number, trick in enumerate((*position.tricks, position.trick)):
        for place, (player, card) in enumerate(trick.plays):
            if player == seat:
                yield _Turn(
                    card,
                    shown,
                    out,
                    first_trick=not number,
                    head=head_of(Trick(trick.plays[:place]))[:2] if place else None,
                    civil=trick.civil,
                    last=place == len(position.standing) - 1,
                    must_undertrump=position.must_undertrump,
                )
                shown ^= card
            out ^= card


def excluded_cards(position: Position, seat: int) -> int:
    """The cards that the seat cannot hold, since with one of them a play of its was illegal."""
    turns, unseen = list(_turns(position, seat)), each(position.pack.whole & ~position.face_up)
    return sum(card for card in unseen if any(not t.card & t.allowed(t.card | card) for t in turns))


def _readiness(position: Position, seat: int) -> Callable[[int], float]:
    """The chance that the seat would stand, meaning to keep certain cards."""
    stood, to_speak = position.company(seat)
    stakes = position.stakes
    doubt = (stakes.pot + stakes.loo) / 50

    @cache
    def readiness(kept: int) -> float:
        worth = worth_of_standing(kept, stood, to_speak, stakes)
        return ODD_DRAW / 2 + (1 - ODD_DRAW) / (1 + exp(min(-worth / doubt, 50)))

    return readiness


def _dealt_hand(position: Position, seat: int) -> Pile:
    readiness = _readiness(position, seat)
    stood, folded = seat in position.standing, seat in position.folded
    exchanged = position.exchanged.get(seat)

    def likelihood(hand: int) -> float:
        if one_suit(hand):
            return EXCLUDED
        if not stood and not folded:
            return 1.0
        kept = keep(hand)
        if folded:
            return 1 - readiness(kept)
        if exchanged is None:
            return readiness(kept)
        return readiness(kept) * ODD_DRAW ** abs(HAND_SIZE - kept.bit_count() - exchanged)

    return Pile(seat, HAND_SIZE, likelihood)


def _drawn_hand(position: Position, seat: int) -> Pile:
    readiness, turns = _readiness(position, seat), list(_turns(position, seat))
    played, excluded = position.played_by(seat), excluded_cards(position, seat)
    kept_size = HAND_SIZE - position.exchanged[seat]

    @cache
    def would_keep(kept: int) -> float:
        drawing_to_flush = kept_size == HAND_SIZE - 1 and one_suit(kept)
        oddities = 0 if drawing_to_flush else (kept & ~KEEPERS).bit_count()
        return readiness(kept) * ODD_DRAW**oddities

    @cache
    def likelihood(cards: int) -> float:
        hand = cards | played
        if faults := (cards & excluded).bit_count() + one_suit(hand):
            return EXCLUDED ** (1 + faults)
        drawn = sum(map(would_keep, map(sum, combinations(each(hand), kept_size))))
        return drawn * ODD_CARD ** sum(not turn.was_habit(cards) for turn in turns)

    return Pile(seat, HAND_SIZE - played.bit_count(), likelihood, excluded, in_play=True)
