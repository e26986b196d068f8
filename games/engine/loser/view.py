"""What the table and each seat see of a Loser match: plain JSON, for a client that knows no rules.

Cards are a number and a copy ("1a" to "12e"), or wild: "1-4", "5-8", "9-12". Even seats are side
0. Between rounds, the view still shows the round that has just ended.
"""

from typing import Literal, TypedDict

from games.engine.loser.cards import BONUS_SET, PLAIN_SET, SET_OF_FIVE, bonus_card, sort_cards
from games.engine.loser.explanation import explain
from games.engine.loser.round import DRAFT_LAYINGS, Round
from games.engine.loser.rules import TEAMS
from games.engine.loser.settlement import Tally

Why = Literal["wrong_call", "set", "bonus", "five"]


class SeatView(TypedDict):
    side: int
    cards: int  # how many it holds: six between a take and its discard
    taken: str | None  # the card that it has just taken, until it discards
    passed: bool  # true of a frozen seat too, in the swapping
    frozen: bool  # sitting out for a foul
    fouled: bool  # in this laying


class SetView(TypedDict):
    seat: int
    number: int
    cards: list[str]
    worth: int  # in letters


class ShownHand(TypedDict):
    seat: int
    cards: list[str]


class Showdown(TypedDict):
    caller: int
    word: str  # "winner" or "loser"
    right: bool
    hands: list[ShownHand]  # only those that the call turned over
    set: SetView | None  # the best of them
    penalised: int  # a side
    letters: int  # the penalty, though a side's letters stop at five
    why: Why
    explanation: list[str]  # sentences, in which "{2}" stands for the name of seat 2


class PublicView(TypedDict):
    game: Literal["loser"]
    # "waiting" (before the first round), "draft", "swapping", "showdown" or "over" (which has a
    # showdown too).
    phase: str
    round: int  # from 1; 0 while waiting
    laying: int  # from 1 in each round
    draft_layings: int  # how many of the layings are the draft
    dealer: int
    go: bool  # whether "Go" has been said for these cards
    # Fixed places: a taken card leaves a null, which its taker's discard fills. There are no
    # places for the instant in which the table reshuffles.
    middle: list[str | None]
    deck: int  # how many cards are in it
    aside: int  # how many have been pushed aside
    bonus_cards: list[str]
    foul: str  # the house rule: "none", "card" or "freeze"
    seats: list[SeatView]
    letters: list[int]  # by side, 0 to 5
    showdown: Showdown | None


class PrivateView(TypedDict):
    seat: int
    hand: list[str]  # in order of number, wild cards last
    taken: str | None  # the card just taken, which may not be the discard
    set: SetView | None  # if the hand holds one
    can_take: bool  # any card of the middle
    can_discard: list[str]
    can_pass: bool
    can_call: bool


WHY: dict[int, Why] = {0: "wrong_call", PLAIN_SET: "set", BONUS_SET: "bonus", SET_OF_FIVE: "five"}


def public_view(tally: Tally, round_: Round) -> PublicView:
    rules, dealt = round_.rules, round_.laying > 0
    return {
        "game": "loser",
        "phase": "over" if tally.over else round_.phase.value if dealt else "waiting",
        "round": len(tally.outcomes) + (dealt and not round_.outcome),
        "laying": round_.laying,
        "draft_layings": DRAFT_LAYINGS,
        "dealer": round_.dealer,
        "go": round_.go,
        "middle": list(round_.middle),
        "deck": len(round_.deck),
        "aside": len(round_.aside),
        "bonus_cards": [bonus_card(number) for number in rules.bonus_numbers],
        "foul": rules.foul.value,
        "seats": [_seat(round_, seat) for seat in range(round_.seats)],
        "letters": list(tally.letters),
        "showdown": _showdown(tally, round_),
    }


def seat_view(round_: Round, seat: int) -> PrivateView:
    hand, taken = sort_cards(round_.hands[seat]), round_.taken[seat]
    live = not round_.outcome and not round_.paused
    return {
        "seat": seat,
        "hand": hand,
        "taken": taken.card if taken else None,
        "set": _set(round_, seat),
        "can_take": live and not round_.why_not_take(seat),
        "can_discard": [card for card in hand if card != taken.card] if live and taken else [],
        "can_pass": live and not round_.why_not_pass(seat),
        "can_call": live and not round_.drafting,
    }


def _seat(round_: Round, seat: int) -> SeatView:
    taken, frozen = round_.taken[seat], seat in round_.frozen
    return {
        "side": seat % TEAMS,
        "cards": len(round_.hands[seat]),
        "taken": taken.card if taken else None,
        "passed": seat in round_.passed or (frozen and not round_.drafting),
        "frozen": frozen,
        "fouled": seat in round_.fouled,
    }


def _set(round_: Round, seat: int) -> SetView | None:
    found = round_.set_of(seat)
    if found is None:
        return None
    return {"seat": seat, "number": found.number, "cards": list(found.cards), "worth": found.worth}


def _showdown(tally: Tally, round_: Round) -> Showdown | None:
    outcome = round_.outcome
    if outcome is None or outcome.caller is None:
        return None
    shown = round_.shown_by(outcome.caller, outcome.word)
    return {
        "caller": outcome.caller,
        "word": outcome.word.value,
        "right": outcome.right,
        "hands": [{"seat": seat, "cards": sort_cards(round_.hands[seat])} for seat in shown],
        "set": None if outcome.holder is None else _set(round_, outcome.holder),
        "penalised": outcome.penalised,
        "letters": outcome.letters,
        "why": WHY[outcome.worth],
        "explanation": explain(tally, round_.seats),
    }
