"""A match of Loo: a tally of chips, and the deal on the table."""

from dataclasses import dataclass
from itertools import combinations

from games.engine.loo import view
from games.engine.loo.cards import DECK, HAND_SIZE, RANKS
from games.engine.loo.deal import Deal, Phase
from games.engine.loo.moves import Declare, End, Exchange, Play, SeatMove, read_move
from games.engine.loo.settlement import Tally
from games.engine.match import IllegalMove, Json, Match, Shuffle
from games.engine.reading import Shuffled

LOWEST_KEEPER = RANKS.index("K")


@dataclass(frozen=True)
class LooMatch(Match):
    seats: int
    tally: Tally
    deal: Deal | None = None
    moves_made: int = 0

    def play(self, move: Json) -> "LooMatch":
        read = read_move(move)
        if self.over:
            raise IllegalMove("The match is over.")
        if isinstance(read, Shuffled):
            return self._shuffle(read)
        if isinstance(read, End):
            return self._end()
        if read.seat >= self.seats:
            raise IllegalMove("There is no such seat at this table.")
        if self.deal is None or self.deal.turn is None:
            raise IllegalMove("Wait for the cards to be dealt.")
        return self._with(self.tally, self.deal.play(read))

    @property
    def over(self) -> bool:
        return self.tally.over

    @property
    def between_hands(self) -> bool:
        return not self.over and not self.tally.anted

    @property
    def due(self) -> Shuffle | None:
        if self.between_hands:
            return Shuffle(DECK)
        if self.deal and self.deal.phase is Phase.RESHUFFLING:
            return Shuffle(self.deal.spare_cards)
        return None

    @property
    def waiting_for(self) -> tuple[int, ...]:
        return () if self.deal is None or self.deal.turn is None else (self.deal.turn,)

    def legal_moves(self, seat: int) -> list[Json]:
        if self.deal is None or self.deal.turn != seat:
            return []
        return [move.to_json() for move in _choices(self.deal, seat)]

    def least_harmful_move(self, seat: int) -> Json:
        deal = self.deal
        if deal is None or deal.turn != seat:
            raise IllegalMove("It is not your turn.")
        if deal.phase is Phase.DECLARING:
            return Declare(seat, stands=False).to_json()
        if deal.phase is Phase.EXCHANGING:
            poor = (c for c in deal.hands[seat] if deal.trumps.worth(c) < (False, LOWEST_KEEPER))
            return Exchange(seat, tuple(poor)).to_json()
        card = min(deal.legal_cards(seat), key=deal.trumps.worth)
        return Play(seat, card, deal.may_say_civil(card)).to_json()

    @property
    def early_end(self) -> Json | None:
        return End().to_json() if self.between_hands and self.tally.ledger else None

    def broken_off(self) -> "LooMatch":
        deal = None if self.tally.anted else self.deal
        return LooMatch(self.seats, self.tally.broken_off(), deal, self.moves_made)

    @property
    def moment(self) -> str:
        return str(self.moves_made)

    def is_late(self, move: Json, moment: str) -> bool:
        return moment != self.moment

    def public_view(self) -> view.PublicView:
        return view.public_view(self.tally, self.deal)

    def seat_view(self, seat: int) -> view.PrivateView:
        return view.seat_view(self.deal, seat)

    @property
    def scores(self) -> tuple[int, ...]:
        return self.tally.chips

    @property
    def outcomes(self) -> list[Json]:
        return [line.outcome.to_json() for line in self.tally.ledger]

    def verdict(self) -> Json:
        return {"chips": list(self.tally.chips), "pot": self.tally.pot}

    def _shuffle(self, shuffled: Shuffled) -> "LooMatch":
        if self.due is None:
            raise IllegalMove("No shuffle is due.")
        shuffled.check(self.due.cards)
        if self.deal and not self.between_hands:
            return self._with(self.tally, self.deal.restocked(shuffled.cards))
        deal = Deal.dealt(self.tally.rules, self.seats, self.tally.dealer, shuffled.cards)
        return self._with(self.tally.with_ante(), deal)

    def _end(self) -> "LooMatch":
        if self.early_end is None:
            raise IllegalMove("A match can stop only between two deals, after at least one.")
        return LooMatch(self.seats, self.tally.finished(), self.deal, self.moves_made + 1)

    def _with(self, tally: Tally, deal: Deal) -> "LooMatch":
        if deal.outcome:
            tally = tally.after(deal.outcome)
        return LooMatch(self.seats, tally, deal, self.moves_made + 1)


def _choices(deal: Deal, seat: int) -> list[SeatMove]:
    if deal.phase is Phase.DECLARING:
        return [Declare(seat, stands=True), Declare(seat, stands=False)]
    if deal.phase is Phase.EXCHANGING:
        hand, sizes = deal.trumps.sort(deal.hands[seat]), range(HAND_SIZE + 1)
        return [Exchange(seat, cards) for size in sizes for cards in combinations(hand, size)]
    legal = deal.legal_cards(seat)
    civil = [Play(seat, card, civil=True) for card in legal if deal.may_say_civil(card)]
    return [*(Play(seat, card) for card in legal), *civil]
