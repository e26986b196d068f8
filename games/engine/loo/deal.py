"""The cards of one deal, from the shuffle to its outcome. Chips are the tally's business."""

from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from games.engine.loo.cards import HAND_SIZE, Trumps, card_name
from games.engine.loo.moves import Declare, Exchange, Play, SeatMove
from games.engine.loo.rules import Rules
from games.engine.loo.settlement import Outcome
from games.engine.loo.trick import Trick, refusals
from games.engine.match import IllegalMove
from games.engine.seating import Cards, deal_hands, from_left_of, with_item, without


class Phase(StrEnum):
    DECLARING = "declaring"
    EXCHANGING = "exchanging"
    RESHUFFLING = "reshuffling"
    PLAYING = "playing"
    SHOWDOWN = "showdown"


WHAT_IS_WANTED = {
    Phase.DECLARING: "You must stand or fold.",
    Phase.EXCHANGING: "You must choose which cards to exchange, if any.",
    Phase.PLAYING: "You must play a card.",
}


class Deal(Struct, frozen=True):
    rules: Rules
    dealer: int
    turned: str
    trumps: Trumps
    hands: tuple[Cards, ...]
    stock: Cards
    # By seat: None until it has exchanged.
    discards: tuple[Cards | None, ...]
    turn: int | None
    phase: Phase = Phase.DECLARING
    # Both in the order of declaring.
    standing: tuple[int, ...] = ()
    folded: tuple[int, ...] = ()
    # Whether the folded hands and the discards have gone under the stock.
    reshuffled: bool = False
    trick: Trick = Trick()
    tricks: tuple[Trick, ...] = ()
    outcome: Outcome | None = None

    @staticmethod
    def dealt(rules: Rules, seats: int, dealer: int, deck: Cards) -> "Deal":
        hands, rest = deal_hands(deck, dealer, seats, HAND_SIZE)
        turned, order = rest[0], from_left_of(dealer, seats)
        trumps = Trumps(turned[1], rules.pam)
        deal = Deal(rules, dealer, turned, trumps, hands, rest[1:], (None,) * seats, order[0])
        return deal._ended_by_flush(order) or deal

    @property
    def seats(self) -> int:
        return len(self.hands)

    @property
    def tricks_won(self) -> tuple[int, ...]:
        winners = [trick.winner for trick in self.tricks]
        return tuple(winners.count(seat) for seat in range(self.seats))

    @property
    def spare_cards(self) -> Cards:
        """What is shuffled when the stock is too short: folded hands and all discards."""
        folded = (card for seat in self.folded for card in self.hands[seat])
        return tuple(sorted((*folded, *(card for cards in self.discards for card in cards or ()))))

    def refusals(self, seat: int) -> dict[str, str]:
        return refusals(
            self.hands[seat],
            self.trick,
            self.trumps,
            first_trick=not self.tricks,
            must_undertrump=self.rules.must_undertrump,
        )

    def legal_cards(self, seat: int) -> list[str]:
        if self.phase is not Phase.PLAYING or seat != self.turn:
            return []
        return self.trumps.sort(without(self.hands[seat], *self.refusals(seat)))

    def may_say_civil(self, card: str) -> bool:
        return card == self.trumps.ace and not self.trick.cards

    def play(self, move: SeatMove) -> "Deal":
        if move.seat != self.turn:
            folded = move.seat in self.folded
            raise IllegalMove("You have folded." if folded else "It is not your turn.")
        match move:
            case Play() if self.phase is Phase.PLAYING:
                return self._play_card(move)
            case Declare() if self.phase is Phase.DECLARING:
                return self._declare(move)
            case Exchange() if self.phase is Phase.EXCHANGING:
                return self._exchange(move)
        raise IllegalMove(WHAT_IS_WANTED[self.phase])

    def restocked(self, shuffled: Cards) -> "Deal":
        hands = tuple(() if seat in self.folded else hand for seat, hand in enumerate(self.hands))
        return replace(self, hands=hands, stock=self.stock + shuffled, reshuffled=True)._draw()

    def _declare(self, move: Declare) -> "Deal":
        if move.stands:
            deal = replace(self, standing=(*self.standing, move.seat))
        else:
            deal = replace(self, folded=(*self.folded, move.seat))
        if len(deal.folded) == self.seats - 1:
            deal = replace(deal, standing=deal.standing or (self.dealer,))
            return deal._ended()
        if move.seat == self.dealer:
            return replace(deal, phase=Phase.EXCHANGING, turn=deal.standing[0])
        return replace(deal, turn=(move.seat + 1) % self.seats)

    def _exchange(self, move: Exchange) -> "Deal":
        for card in move.cards:
            self._check_held(move.seat, card)
        deal = replace(
            self,
            hands=with_item(self.hands, move.seat, without(self.hands[move.seat], *move.cards)),
            discards=with_item(self.discards, move.seat, move.cards),
            turn=self._standing_after(move.seat),
        )
        if move.seat != self.standing[-1]:
            return deal
        if sum(len(cards or ()) for cards in deal.discards) > len(self.stock):
            return replace(deal, phase=Phase.RESHUFFLING, turn=None)
        return deal._draw()

    def _draw(self) -> "Deal":
        hands, stock = list(self.hands), self.stock
        for seat in self.standing:
            wanted = HAND_SIZE - len(hands[seat])
            hands[seat], stock = hands[seat] + stock[:wanted], stock[wanted:]
        leader = self.standing[0]
        deal = replace(self, hands=tuple(hands), stock=stock, phase=Phase.PLAYING, turn=leader)
        return deal._ended_by_flush(self.standing) or deal

    def _play_card(self, move: Play) -> "Deal":
        seat, card = move.seat, move.card
        self._check_held(seat, card)
        if reason := self.refusals(seat).get(card):
            raise IllegalMove(reason)
        if move.civil and not self.may_say_civil(card):
            raise IllegalMove("You can say “Pam, be civil” only as you lead the ace of trumps.")
        hands = with_item(self.hands, seat, without(self.hands[seat], card))
        trick = self.trick.adding(seat, card, self.trumps, move.civil)
        if len(trick.cards) < len(self.standing):
            return replace(self, hands=hands, trick=trick, turn=self._standing_after(seat))
        tricks = (*self.tricks, trick)
        deal = replace(self, hands=hands, trick=Trick(), tricks=tricks, turn=trick.winner)
        return deal._ended() if len(tricks) == HAND_SIZE else deal

    def _check_held(self, seat: int, card: str) -> None:
        if card not in self.hands[seat]:
            raise IllegalMove(f"You do not hold {card_name(card)}.")

    def _standing_after(self, seat: int) -> int:
        return self.standing[(self.standing.index(seat) + 1) % len(self.standing)]

    def _ended_by_flush(self, order: tuple[int, ...]) -> "Deal | None":
        flushes = {s: rank for s in order if (rank := self.trumps.flush_rank(self.hands[s]))}
        if not flushes:
            return None
        # Of equal flushes `max` keeps the first, which is the nearest to the dealer's left.
        holder = max(flushes, key=flushes.__getitem__)
        safe = (s for s in order if s in flushes or self.trumps.pam in self.hands[s])
        return self._ended(holder, tuple(sorted(seat for seat in safe if seat != holder)))

    def _ended(self, flush: int | None = None, exempt: tuple[int, ...] = ()) -> "Deal":
        outcome = Outcome(tuple(sorted(self.standing)), self.tricks_won, flush, exempt)
        return replace(self, phase=Phase.SHOWDOWN, turn=None, outcome=outcome)
