"""The cards of one round, from the shuffle to the call. Letters are the tally's business."""

from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from games.engine.loser.cards import HAND_SIZE, Set, find_set
from games.engine.loser.moves import Call, Discard, Forfeit, Go, Move, Pass, Sweep, Take
from games.engine.loser.rules import TEAMS, Foul, Rules
from games.engine.loser.settlement import Outcome, Word
from games.engine.match import Draw, Due, IllegalMove, Shuffle, Start
from games.engine.reading import Shuffled
from games.engine.seating import Cards, deal_hands, from_left_of, with_item, without

DEALT = 2
DRAFT_LAYINGS = HAND_SIZE - DEALT
MIDDLE_SIZE = 4
NOBODY: frozenset[int] = frozenset()


class Phase(StrEnum):
    DRAFT = "draft"
    SWAPPING = "swapping"
    SHOWDOWN = "showdown"


class Taken(Struct, frozen=True):
    """A card picked up and not yet paid for with a discard, and the place that it left."""

    card: str
    place: int


class Round(Struct, frozen=True):
    rules: Rules
    dealer: int
    hands: tuple[Cards, ...]
    deck: Cards
    taken: tuple[Taken | None, ...]
    aside: Cards = ()
    # No places at all while the next laying waits for a reshuffle.
    middle: tuple[str | None, ...] = ()
    laying: int = 0
    go: bool = False
    passed: frozenset[int] = NOBODY
    frozen: frozenset[int] = NOBODY
    fouled: frozenset[int] = NOBODY
    # The seat that is losing a card for a foul, until the card has been replaced.
    forfeiting: int | None = None
    outcome: Outcome | None = None

    @staticmethod
    def dealt(rules: Rules, seats: int, dealer: int, deck: Cards) -> "Round":
        hands, rest = deal_hands(deck, dealer, seats, DEALT)
        return Round(rules, dealer, hands, rest, (None,) * seats)._next_laying()

    @property
    def seats(self) -> int:
        return len(self.hands)

    @property
    def drafting(self) -> bool:
        return self.laying <= DRAFT_LAYINGS

    @property
    def phase(self) -> Phase:
        return Phase.SHOWDOWN if self.outcome else Phase.DRAFT if self.drafting else Phase.SWAPPING

    @property
    def laid(self) -> Cards:
        return tuple(card for card in self.middle if card)

    @property
    def paused(self) -> bool:
        """Whether a forfeit or a reshuffle has to come before anything else."""
        return self.forfeiting is not None or not self.middle

    @property
    def due(self) -> Due | None:
        if self.forfeiting is not None and self._has_full_hand(self.forfeiting):
            return Draw("forfeit", self.hands[self.forfeiting])
        if self.paused:
            return Shuffle(self.aside)
        return None if self.go else Start("go")

    @property
    def can_sweep(self) -> bool:
        return self.go and self.phase is Phase.SWAPPING and not (self.paused or any(self.taken))

    def owes_draft_card(self, seat: int) -> bool:
        return self.drafting and len(self.hands[seat]) < DEALT + self.laying

    def why_not_take(self, seat: int) -> str | None:
        if seat in self.frozen and not self._frozen_may_draft():
            wait = "the others have taken theirs" if self.drafting else "new cards are laid"
            return f"You are sitting out for a foul until {wait}."
        if not self.go:
            return "Wait for “Go”."
        if self.drafting and not self.owes_draft_card(seat):
            return "You have taken your card. Wait for the next ones."
        return "Discard a card before you take another." if self.taken[seat] else None

    def why_not_pass(self, seat: int) -> str | None:
        if self.drafting:
            return "There is no passing until everyone holds five cards."
        if seat in self.passed:
            return "You have passed already."
        return "Discard a card before you pass." if self.taken[seat] else self.why_not_take(seat)

    def shown_by(self, caller: int, word: Word) -> list[int]:
        """The seats whose hands a call turns over, from the caller's left."""
        others = from_left_of(caller, self.seats)[:-1]
        return [s for s in others if (s % TEAMS == caller % TEAMS) == (word is Word.WINNER)]

    def set_of(self, seat: int) -> Set | None:
        return find_set(self.hands[seat], self.rules.bonus_numbers)

    def play(self, move: Move) -> "Round":
        if self.paused:
            return self._resume(move)
        match move:
            case Take():
                return self._take(move)
            case Discard():
                return self._discard(move)
            case Pass():
                return self._pass(move)
            case Call():
                return self._call(move)
            case Go() if not self.go:
                return replace(self, go=True)._swept_if_all_passed()
            case Sweep() if self.can_sweep:
                return self._next_laying()
            case Sweep():
                raise IllegalMove("A sweep comes after “Go”, when everyone holds five cards.")
        raise IllegalMove("The table has no such move to make now.")

    def _take(self, move: Take) -> "Round":
        seat, card = move.seat, move.card
        if card not in self.middle:
            raise IllegalMove("That card is not in the middle.")
        if reason := self.why_not_take(seat):
            if self.go:
                raise IllegalMove(reason)
            return self._foul(seat, reason)
        place = self.middle.index(card)
        hands = with_item(self.hands, seat, (*self.hands[seat], card))
        middle = with_item(self.middle, place, None)
        if self.drafting:
            after = replace(self, hands=hands, middle=middle)
            return after if after.laid else after._next_laying()
        taken = with_item(self.taken, seat, Taken(card, place))
        return replace(self, hands=hands, middle=middle, taken=taken, passed=NOBODY)

    def _discard(self, move: Discard) -> "Round":
        seat, card, taken = move.seat, move.card, self.taken[move.seat]
        if card not in self.hands[seat]:
            raise IllegalMove("You do not hold that card.")
        if self.drafting:
            raise IllegalMove("There is no discarding until everyone holds five cards.")
        if not self.go:
            raise IllegalMove("Wait for “Go”.")
        if taken is None:
            return self._foul(seat, "Take a card before you discard one.")
        if card == taken.card:
            raise IllegalMove("You must discard a different card from the one you took.")
        return replace(
            self,
            hands=with_item(self.hands, seat, without(self.hands[seat], card)),
            middle=with_item(self.middle, taken.place, card),
            taken=with_item(self.taken, seat, None),
            passed=NOBODY,
        )

    def _pass(self, move: Pass) -> "Round":
        if reason := self.why_not_pass(move.seat):
            raise IllegalMove(reason)
        return replace(self, passed=self.passed | {move.seat})._swept_if_all_passed()

    def _call(self, move: Call) -> "Round":
        if self.drafting:
            raise IllegalMove("There is no calling until everyone holds five cards.")
        shown = self.shown_by(move.seat, move.word)
        worths = {seat: found.worth for seat in shown if (found := self.set_of(seat))}
        holder = max(worths, key=worths.__getitem__, default=None)
        worth = max(worths.values(), default=0)
        outcome = Outcome(move.seat % TEAMS, move.word, worth, move.seat, holder)
        return replace(self, outcome=outcome)

    def _foul(self, seat: int, reason: str) -> "Round":
        if self.rules.foul is Foul.NONE or seat in self.frozen:
            raise IllegalMove(reason)
        fouled = self.fouled | {seat}
        if self.rules.foul is Foul.CARD and seat not in self.fouled:
            return replace(self, fouled=fouled, forfeiting=seat)
        return replace(self, fouled=fouled, frozen=self.frozen | {seat})._swept_if_all_passed()

    def _resume(self, move: Move) -> "Round":
        due, seat = self.due, self.forfeiting
        if isinstance(move, Forfeit) and isinstance(due, Draw) and seat is not None:
            if move.card not in due.cards:
                raise IllegalMove("The forfeit must be a card of the player who fouled.")
            hands = with_item(self.hands, seat, without(due.cards, move.card))
            return replace(self, hands=hands, aside=(*self.aside, move.card))._replaced(seat)
        if isinstance(move, Shuffled) and isinstance(due, Shuffle):
            move.check(due.cards)
            after = replace(self, deck=self.deck + move.cards, aside=())
            return after._laid_out() if seat is None else after._replaced(seat)
        task = "take a card for the foul" if isinstance(due, Draw) else "shuffle"
        raise IllegalMove(f"Wait for the table to {task}.")

    def _replaced(self, seat: int) -> "Round":
        if not self.deck:
            return self
        hands = with_item(self.hands, seat, (*self.hands[seat], self.deck[0]))
        return replace(self, hands=hands, deck=self.deck[1:], forfeiting=None)

    def _has_full_hand(self, seat: int) -> bool:
        # A foul in the draft comes before "Go", so before this laying's card.
        return len(self.hands[seat]) == min(DEALT + self.laying - 1, HAND_SIZE)

    def _frozen_may_draft(self) -> bool:
        others = (seat for seat in range(self.seats) if seat not in self.frozen)
        return self.drafting and not any(self.owes_draft_card(seat) for seat in others)

    def _swept_if_all_passed(self) -> "Round":
        all_passed = len(self.passed | self.frozen) == self.seats
        return self._next_laying() if all_passed and self.can_sweep else self

    def _next_laying(self) -> "Round":
        aside, laying = self.aside + self.laid, self.laying + 1
        cleared = Round(
            self.rules, self.dealer, self.hands, self.deck, self.taken, aside, laying=laying
        )
        return cleared._laid_out()

    def _laid_out(self) -> "Round":
        size = self.seats if self.drafting else MIDDLE_SIZE
        if len(self.deck) < size:
            return self
        return replace(self, middle=self.deck[:size], deck=self.deck[size:])
