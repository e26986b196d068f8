"""Who pays whom. Nothing here needs cards, so a scorekeeper uses it as the live table does."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, Self

from games.engine.loo.rules import SEAT_COUNTS, Rules
from games.engine.match import Json
from games.engine.reading import MOST_SEATS, BadOutcome, check_table, is_whole
from games.engine.seating import from_left_of

TRICKS = 5


@dataclass(frozen=True, slots=True)
class Outcome:
    """How a deal ended. One that cannot have happened raises `BadOutcome`."""

    # Empty if a flush was dealt. A dealer who takes the pot unasked counts as standing.
    stood: tuple[int, ...]
    # By seat, for every seat. All noughts if the deal was not played.
    tricks: tuple[int, ...]
    # The seat with the best flush, and the others that held Pam or a flush.
    flush: int | None = None
    exempt: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        if self.seats not in SEAT_COUNTS:
            raise BadOutcome("Give the tricks of each of the five to ten players.")
        if not all(is_whole(tricks, 0, TRICKS) for tricks in self.tricks):
            raise BadOutcome("A player takes from 0 to 5 tricks.")
        self._check_seats(self.stood)
        self._check_seats(self.exempt)
        if self.flush is None:
            self._check_play()
        else:
            self._check_flush(self.flush)

    @classmethod
    def from_json(cls, outcome: Any) -> Self:
        if not isinstance(outcome, Mapping):
            raise BadOutcome("A deal's outcome must be a JSON object.")
        stood, tricks, exempt = (_read_list(outcome, key) for key in ("stood", "tricks", "exempt"))
        return cls(stood, tricks, outcome.get("flush"), exempt)

    def to_json(self) -> Json:
        return {
            "stood": list(self.stood),
            "tricks": list(self.tricks),
            "flush": self.flush,
            "exempt": list(self.exempt),
        }

    @property
    def seats(self) -> int:
        return len(self.tricks)

    @property
    def played(self) -> bool:
        return self.flush is None and len(self.stood) > 1

    @property
    def folded(self) -> tuple[int, ...]:
        return tuple(s for s in range(self.seats) if self.stood and s not in self.stood)

    @property
    def looed(self) -> tuple[int, ...]:
        """Those who played and took no trick."""
        return tuple(seat for seat in self.stood if self.played and not self.tricks[seat])

    def _check_seats(self, seats: Sequence[int]) -> None:
        if not all(is_whole(seat, 0, self.seats - 1) for seat in seats):
            raise BadOutcome("That player is not at this table.")
        if len(set(seats)) < len(seats):
            raise BadOutcome("The same player is named twice.")

    def _check_play(self) -> None:
        if not self.stood:
            raise BadOutcome("Someone must stand. If all the others fold, the dealer does.")
        if self.exempt:
            raise BadOutcome("Nobody is let off unless there is a flush.")
        if any(self.tricks[seat] for seat in self.folded):
            raise BadOutcome("A player who folded cannot take a trick.")
        if not self.played and any(self.tricks):
            raise BadOutcome("When only one player stands, no tricks are played.")
        if self.played and sum(self.tricks) != TRICKS:
            raise BadOutcome(f"The tricks must add up to 5, not {sum(self.tricks)}.")

    def _check_flush(self, holder: int) -> None:
        self._check_seats([holder])
        if any(self.tricks):
            raise BadOutcome("A flush ends the deal before any trick is played.")
        if len(self.stood) == 1:
            raise BadOutcome("A player who stands alone takes the pot without showing a flush.")
        if holder in self.exempt:
            raise BadOutcome("The holder of the best flush is paid, and needs no letting off.")
        if any(seat in self.folded for seat in (holder, *self.exempt)):
            raise BadOutcome("A player who folded holds neither a flush nor Pam.")


def _read_list(outcome: Json, key: str) -> tuple[int, ...]:
    value = outcome.get(key, ())
    if not isinstance(value, list | tuple) or len(value) > MOST_SEATS:
        raise BadOutcome(f"“{key}” must be a list of at most {MOST_SEATS} numbers.")
    return tuple(value)


class Cause(StrEnum):
    ANTE = "ante"
    TRICKS = "tricks"
    LOOED = "looed"
    FLUSH = "flush"
    UNOPPOSED = "unopposed"
    SHARED = "shared"


@dataclass(frozen=True, slots=True)
class Payment:
    """Chips from one seat to another. None is the pot."""

    payer: int | None
    payee: int | None
    chips: int
    cause: Cause


@dataclass(frozen=True, slots=True)
class Settlement:
    """A line of the ledger: every payment of one deal, from its ante on."""

    dealer: int
    outcome: Outcome
    payments: tuple[Payment, ...]
    net: tuple[int, ...]


def payouts(outcome: Outcome, pot: int, rules: Rules) -> list[Payment]:
    """What an outcome pays, given the pot just after the ante."""
    loo = rules.loo_for(pot)
    if outcome.flush is not None:
        spared = {outcome.flush, *outcome.exempt}
        if not rules.folders_pay_flush:
            spared.update(outcome.folded)
        payers = [None, *(seat for seat in range(outcome.seats) if seat not in spared)]
        return [Payment(s, outcome.flush, pot if s is None else loo, Cause.FLUSH) for s in payers]
    if not outcome.played:
        return [Payment(None, outcome.stood[0], pot, Cause.UNOPPOSED)]
    share = pot // TRICKS
    won = [Payment(None, s, n * share, Cause.TRICKS) for s, n in enumerate(outcome.tricks) if n]
    return won + [Payment(seat, None, loo, Cause.LOOED) for seat in outcome.looed]


def net_chips(payments: Iterable[Payment], seats: int) -> tuple[int, ...]:
    net = [0] * seats
    for payment in payments:
        if payment.payer is not None:
            net[payment.payer] -= payment.chips
        if payment.payee is not None:
            net[payment.payee] += payment.chips
    return tuple(net)


def debts(chips: Sequence[int]) -> list[tuple[int, int, int]]:
    """(debtor, creditor, chips) that square a finished match: the largest are paired first."""
    left, owed = list(chips), []
    while min(left) < 0 < max(left):
        debtor, creditor = left.index(min(left)), left.index(max(left))
        amount = min(-left[debtor], left[creditor])
        left[debtor] += amount
        left[creditor] -= amount
        owed.append((debtor, creditor, amount))
    return owed


@dataclass(frozen=True, slots=True)
class Tally:
    """The score of a match. `Tally.start(...).after(outcome).after(outcome).finished()`."""

    rules: Rules
    # Of the deal in progress or, between deals, of the next.
    dealer: int
    chips: tuple[int, ...]
    anted: bool = False
    ledger: tuple[Settlement, ...] = ()
    # How the last pot was shared out, once the match is over.
    last_shares: tuple[Payment, ...] = ()
    over: bool = False

    @classmethod
    def start(cls, seats: int, dealer: int, rules: Json) -> Self:
        """Raises `BadRules`."""
        check_table(seats, dealer, SEAT_COUNTS)
        return cls(Rules.from_json(rules), dealer, (0,) * seats)

    @property
    def seats(self) -> int:
        return len(self.chips)

    @property
    def pot(self) -> int:
        return -sum(self.chips)

    @property
    def deals(self) -> int | None:
        return self.rules.deals_for(self.seats)

    @property
    def loo(self) -> int:
        """In chips, for the deal in progress or, between deals, for the next."""
        return self.rules.loo_for(self.pot + (0 if self.anted else self.rules.ante))

    def with_ante(self) -> Self:
        if self.over:
            raise BadOutcome("The match is over.")
        return self if self.anted else replace(self._paying([self._ante]), anted=True)

    def after(self, outcome: Outcome) -> Self:
        """Takes the ante if it is owed, pays out, and shares the pot if that was the last deal."""
        if outcome.seats != self.seats:
            raise BadOutcome(f"Give the tricks of each of the {self.seats} players.")
        tally = self.with_ante()
        paid = payouts(outcome, tally.pot, self.rules)
        payments = (self._ante, *paid)
        line = Settlement(self.dealer, outcome, payments, net_chips(payments, self.seats))
        tally = replace(
            tally._paying(paid),
            dealer=(self.dealer + 1) % self.seats,
            anted=False,
            ledger=(*self.ledger, line),
        )
        return tally.finished() if len(tally.ledger) == self.deals else tally

    def finished(self) -> Self:
        """Stops the match and shares the pot, odd chips from the last dealer's left."""
        if self.over:
            return self
        if self.anted or not self.ledger:
            raise BadOutcome("A match can stop only between two deals, after at least one.")
        each, odd = divmod(self.pot, self.seats)
        order = from_left_of(self.ledger[-1].dealer, self.seats)
        amounts = ((seat, each + (place < odd)) for place, seat in enumerate(order))
        shares = tuple(Payment(None, seat, chips, Cause.SHARED) for seat, chips in amounts if chips)
        return replace(self._paying(shares), last_shares=shares, over=True)

    def broken_off(self) -> Self:
        """Undoes the deal in progress, with its ante, and shares what is then in the pot."""
        tally = self
        if self.anted:
            refund = Payment(None, self.dealer, self.rules.ante, Cause.ANTE)
            tally = replace(self._paying([refund]), anted=False)
        return tally.finished() if self.ledger else replace(tally, over=True)

    @property
    def _ante(self) -> Payment:
        return Payment(self.dealer, None, self.rules.ante, Cause.ANTE)

    def _paying(self, payments: Iterable[Payment]) -> Self:
        net = net_chips(payments, self.seats)
        return replace(self, chips=tuple(a + b for a, b in zip(self.chips, net, strict=True)))
