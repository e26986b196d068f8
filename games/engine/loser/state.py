"""A match of Loser: a tally of letters, and the round on the table."""

from dataclasses import dataclass, replace
from typing import Self

from games.engine.loser import view
from games.engine.loser.cards import DECK, company
from games.engine.loser.moves import Call, Discard, Pass, SeatMove, Sweep, Take, read_move
from games.engine.loser.round import Round
from games.engine.loser.rules import SEAT_COUNTS, Rules
from games.engine.loser.settlement import Tally, Word, concede
from games.engine.match import Due, IllegalMove, Json, Match, Shuffle
from games.engine.reading import Shuffled, check_table


@dataclass(frozen=True)
class LoserMatch(Match):
    seats: int
    tally: Tally
    # Before the first shuffle, a round with no cards in it.
    round: Round
    # It shows in the letters alone, so that the last showdown is still told as it happened.
    conceded_by: int | None = None

    @classmethod
    def start(cls, seats: int, dealer: int, rules: Json) -> Self:
        check_table(seats, dealer, SEAT_COUNTS)
        undealt = Round(Rules.from_json(rules), dealer, ((),) * seats, (), (None,) * seats)
        return cls(seats, Tally(), undealt)

    def play(self, move: Json) -> "LoserMatch":
        read = read_move(move)
        if self.over:
            raise IllegalMove("The match is over.")
        if isinstance(read, SeatMove) and read.seat >= self.seats:
            raise IllegalMove("There is no such seat at this table.")
        if self._in_play:
            after = self.round.play(read)
            tally = self.tally.after(after.outcome) if after.outcome else self.tally
            return LoserMatch(self.seats, tally, after)
        if not isinstance(read, Shuffled):
            raise IllegalMove("Wait for the cards to be dealt.")
        read.check(DECK)
        dealer = (self.round.dealer + bool(self.round.outcome)) % self.seats
        dealt = Round.dealt(self.round.rules, self.seats, dealer, read.cards)
        return LoserMatch(self.seats, self.tally, dealt)

    @property
    def over(self) -> bool:
        return self.tally.over or self.conceded_by is not None

    @property
    def between_hands(self) -> bool:
        return not self.over and not self._in_play

    @property
    def due(self) -> Due | None:
        if self._in_play:
            return self.round.due
        return None if self.over else Shuffle(DECK)

    @property
    def waiting_for(self) -> tuple[int, ...]:
        round_ = self.round
        if not self._in_play or round_.paused:
            return ()
        if round_.drafting:
            return tuple(seat for seat in range(self.seats) if not round_.why_not_take(seat))
        return tuple(seat for seat, taken in enumerate(round_.taken) if taken)

    def legal_moves(self, seat: int) -> list[Json]:
        may = self.seat_view(seat)
        moves: list[SeatMove] = [Discard(seat, card) for card in may["can_discard"]]
        if may["can_take"]:
            moves += [Take(seat, card) for card in self.round.laid]
        if may["can_pass"]:
            moves.append(Pass(seat))
        if may["can_call"]:
            moves += [Call(seat, word) for word in Word]
        return [move.to_json() for move in moves]

    def least_harmful_move(self, seat: int) -> Json:
        if seat not in self.waiting_for:
            raise IllegalMove("Nobody is waiting for you.")
        hand = self.round.hands[seat]
        if spare := self.seat_view(seat)["can_discard"]:
            return Discard(seat, min(spare, key=lambda card: company(card, hand))).to_json()
        return Take(seat, max(self.round.laid, key=lambda card: company(card, hand))).to_json()

    @property
    def nudge(self) -> Json | None:
        return Sweep().to_json() if self.round.can_sweep else None

    def conceded(self, side: int) -> Self:
        return replace(self, conceded_by=side)

    @property
    def moment(self) -> str:
        if not self._in_play:
            return "between rounds"
        return f"{self._round_name}{self.round.laying}.{'go' if self.round.go else 'wait'}"

    def is_late(self, move: Json, moment: str) -> bool:
        if not self._in_play:
            return True
        if move.get("do") == "call":
            return not moment.startswith(self._round_name)
        return moment != self.moment

    def public_view(self) -> view.PublicView:
        shown = view.public_view(self.tally, self.round)
        shown["letters"] = list(self.scores)
        return shown

    def seat_view(self, seat: int) -> view.PrivateView:
        return view.seat_view(self.round, seat)

    @property
    def scores(self) -> tuple[int, ...]:
        letters, side = self.tally.letters, self.conceded_by
        return letters if side is None else concede(letters, side)

    @property
    def outcomes(self) -> list[Json]:
        return [outcome.to_json() for outcome in self.tally.outcomes]

    def verdict(self) -> Json:
        return {"letters": list(self.scores)}

    @property
    def _in_play(self) -> bool:
        return self.round.laying > 0 and not self.round.outcome

    @property
    def _round_name(self) -> str:
        return f"{len(self.tally.outcomes) + 1}."
