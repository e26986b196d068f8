"""What the table and each seat see of a Loo match: plain JSON, for a client that knows no rules.

Cards are a rank (2-9, T, J, Q, K, A) and a suit (C, D, H, S). Lists "by seat" have an entry for
every seat. Between deals, the view still shows the deal that has just ended.
"""

from typing import Literal, TypedDict

from games.engine.loo.deal import Deal
from games.engine.loo.explanation import explain
from games.engine.loo.settlement import Tally, debts, net_chips
from games.engine.loo.trick import Trick

Status = Literal["undecided", "stood", "folded"]
Excuse = Literal["pam", "flush", "folded"]


class SeatView(TypedDict):
    status: Status
    cards: int  # how many it holds: none once folded, and fewer than five until the draw
    exchanged: int | None  # null until it has exchanged
    tricks: int


class PlayView(TypedDict):
    seat: int
    card: str


class TrickView(TypedDict):
    plays: list[PlayView]  # the lead first
    civil: bool  # whether the leader said "Pam, be civil"
    winner: int | None  # so far, if the trick is unfinished; null if it is empty


class LedgerLine(TypedDict):
    deal: int | None  # null for the last line, which shares out the last pot
    dealer: int | None
    net: list[int]  # by seat, ante included


class PaymentView(TypedDict):
    payer: int | None  # null is the pot
    payee: int | None
    chips: int
    cause: str  # "tricks", "looed", "flush", "unopposed" or "shared"


class Exemption(TypedDict):
    seat: int
    why: Excuse


class FlushView(TypedDict):
    seat: int
    cards: list[str]
    exempt: list[Exemption]


class Showdown(TypedDict):
    kind: Literal["tricks", "flush", "unopposed"]
    payments: list[PaymentView]
    net: list[int]  # by seat: the deal's line of the ledger
    looed: list[int]  # seats that played and took no trick
    flush: FlushView | None
    explanation: list[str]  # sentences, in which "{2}" stands for the name of seat 2


class Debt(TypedDict):
    payer: int
    payee: int
    chips: int


class PublicView(TypedDict):
    game: Literal["loo"]
    # "waiting" (before the first deal), "declaring", "exchanging", "reshuffling" (the table is
    # restocking for the draw), "playing", "showdown" or "over" (which has a showdown too).
    phase: str
    deal: int  # from 1; 0 while waiting
    deals: int | None  # null if play goes on until the players stop
    dealer: int
    turn: int | None
    trumps: str | None  # a suit
    turned: str | None
    pam: str
    stake: int
    loo: int  # in chips; between deals, what it will be in the next
    must_undertrump: bool
    folders_pay_flush: bool
    pot: int
    chips: list[int]  # by seat
    stock: int  # how many cards are in it
    seats: list[SeatView]
    trick: TrickView  # the one being played
    tricks: list[TrickView]  # this deal's finished tricks, the latest last
    ledger: list[LedgerLine]
    showdown: Showdown | None
    debts: list[Debt]  # who owes whom, once the match is over


class PrivateView(TypedDict):
    seat: int
    hand: list[str]  # trumps first, each suit from the top; a folded seat may still look
    trumps: list[str]  # the cards of the hand that are trumps, Pam included
    discards: list[str]
    action: Literal["declare", "exchange", "play"] | None  # null unless it is this seat's turn
    legal: list[str]  # the cards that can be played now
    refusals: dict[str, str]  # on its turn to play: for each other card, why not
    civil: str | None  # the card with which it can say "Pam, be civil" now


ACTIONS: dict[str, Literal["declare", "exchange", "play"]] = {
    "declaring": "declare",
    "exchanging": "exchange",
    "playing": "play",
}


def public_view(tally: Tally, deal: Deal | None) -> PublicView:
    rules = tally.rules
    return {
        "game": "loo",
        "phase": "over" if tally.over else deal.phase.value if deal else "waiting",
        "deal": len(tally.ledger) + tally.anted,
        "deals": tally.deals,
        "dealer": deal.dealer if deal else tally.dealer,
        "turn": deal.turn if deal else None,
        "trumps": deal.trumps.suit if deal else None,
        "turned": deal.turned if deal else None,
        "pam": rules.pam,
        "stake": rules.stake,
        "loo": tally.loo,
        "must_undertrump": rules.must_undertrump,
        "folders_pay_flush": rules.folders_pay_flush,
        "pot": tally.pot,
        "chips": list(tally.chips),
        "stock": len(deal.stock) if deal else 0,
        "seats": _seats(tally.seats, deal),
        "trick": _trick(deal.trick if deal else Trick()),
        "tricks": [_trick(trick) for trick in deal.tricks] if deal else [],
        "ledger": _ledger(tally),
        "showdown": _showdown(tally, deal) if deal and deal.outcome else None,
        "debts": _debts(tally),
    }


def seat_view(deal: Deal | None, seat: int) -> PrivateView:
    if deal is None:
        return PrivateView(
            seat=seat,
            hand=[],
            trumps=[],
            discards=[],
            action=None,
            legal=[],
            refusals={},
            civil=None,
        )
    hand, legal = deal.trumps.sort(deal.hands[seat]), deal.legal_cards(seat)
    return {
        "seat": seat,
        "hand": hand,
        "trumps": [card for card in hand if deal.trumps.is_trump(card)],
        "discards": deal.trumps.sort(deal.discards[seat] or ()),
        "action": ACTIONS[deal.phase] if deal.turn == seat else None,
        "legal": legal,
        "refusals": dict(sorted(deal.refusals(seat).items())) if legal else {},
        "civil": next((card for card in legal if deal.may_say_civil(card)), None),
    }


def _seats(seats: int, deal: Deal | None) -> list[SeatView]:
    if deal is None:
        return [
            SeatView(status="undecided", cards=0, exchanged=None, tricks=0) for _ in range(seats)
        ]
    return [_seat(deal, seat, tricks) for seat, tricks in enumerate(deal.tricks_won)]


def _seat(deal: Deal, seat: int, tricks: int) -> SeatView:
    folded, discards = seat in deal.folded, deal.discards[seat]
    return {
        "status": "folded" if folded else "stood" if seat in deal.standing else "undecided",
        "cards": 0 if folded else len(deal.hands[seat]),
        "exchanged": None if discards is None else len(discards),
        "tricks": tricks,
    }


def _trick(trick: Trick) -> TrickView:
    plays = zip(trick.seats, trick.cards, strict=True)
    return {
        "plays": [{"seat": seat, "card": card} for seat, card in plays],
        "civil": trick.civil,
        "winner": trick.winner if trick.cards else None,
    }


def _ledger(tally: Tally) -> list[LedgerLine]:
    lines = [
        LedgerLine(deal=number, dealer=line.dealer, net=list(line.net))
        for number, line in enumerate(tally.ledger, start=1)
    ]
    if tally.last_shares:
        shares = net_chips(tally.last_shares, tally.seats)
        lines.append(LedgerLine(deal=None, dealer=None, net=list(shares)))
    return lines


def _showdown(tally: Tally, deal: Deal) -> Showdown:
    line = tally.ledger[-1]
    holder = line.outcome.flush
    _ante, *payments = line.payments
    return {
        "kind": "flush" if holder is not None else "tricks" if line.outcome.played else "unopposed",
        "payments": [
            {
                "payer": paid.payer,
                "payee": paid.payee,
                "chips": paid.chips,
                "cause": paid.cause.value,
            }
            for paid in (*payments, *tally.last_shares)
        ],
        "net": list(line.net),
        "looed": list(line.outcome.looed),
        "flush": None if holder is None else _flush(deal, holder, line.outcome.exempt),
        "explanation": explain(tally),
    }


def _flush(deal: Deal, holder: int, exempt: tuple[int, ...]) -> FlushView:
    excuses = [
        Exemption(seat=seat, why="pam" if deal.trumps.pam in deal.hands[seat] else "flush")
        for seat in exempt
    ]
    if not deal.rules.folders_pay_flush:
        excuses += [Exemption(seat=seat, why="folded") for seat in deal.folded]
    return {"seat": holder, "cards": deal.trumps.sort(deal.hands[holder]), "exempt": excuses}


def _debts(tally: Tally) -> list[Debt]:
    owed = debts(tally.chips) if tally.over else []
    return [{"payer": payer, "payee": payee, "chips": chips} for payer, payee, chips in owed]
