"""Seeded matches of random legal moves, fouls included, and what the suites need to see in them."""

from dataclasses import replace
from functools import cache
from random import Random

from msgspec import structs

from games.bots.dealer import chance_move
from games.engine.catalogue import GAMES
from games.engine.loo import cards as loo_cards
from games.engine.loo import settlement as loo
from games.engine.loser import cards as loser_cards
from games.engine.loser import settlement as loser
from games.engine.match import IllegalMove, Start
from games.engine.record import Record

TABLES = {
    "loo-5": ("loo", 5, {}),
    "loo-7-unlimited": ("loo", 7, {"loo": "pot", "stake": 3, "pam": "JC", "deals": 4}),
    "loo-8-lenient": ("loo", 8, {"must_undertrump": False, "folders_pay_flush": False, "deals": 3}),
    "loo-10-open": ("loo", 10, {"deals": None, "loo": 3}),
    "loser-4": ("loser", 4, {}),
    "loser-4-card": ("loser", 4, {"foul": "card", "bonus_numbers": [1, 7]}),
    "loser-6-card": ("loser", 6, {"foul": "card"}),
    "loser-6-freeze": ("loser", 6, {"foul": "freeze"}),
}
LONGEST_MATCH = 5000


@cache
def random_match(table, seed):
    """The record, and the match before any move and after each."""
    key, seats, rules = TABLES[table]
    rng, game = Random(seed), GAMES[key]
    dealer = rng.randrange(seats)
    matches, moves = [game.start(seats, dealer, rules)], []
    while not matches[-1].over:
        assert len(moves) < LONGEST_MATCH
        moves.append(_any_move(matches[-1], rng))
        matches.append(matches[-1].play(moves[-1]))
    return Record(game, seats, dealer, rules, moves), matches


def _any_move(match, rng):
    if match.early_end and rng.random() < 0.3:
        return match.early_end
    if rng.random() < 0.15 and (foul := _foul(match, rng)):
        return foul
    if match.due and not (isinstance(match.due, Start) and rng.random() < 0.1):
        return chance_move(match.due, rng)
    if match.nudge and rng.random() < 0.3:
        return match.nudge
    moves = [move for seat in range(match.seats) for move in match.legal_moves(seat)]
    rare = {"call": 0.02, "pass": 4, "stand": 2}
    if not moves:
        return chance_move(match.due, rng)
    return rng.choices(moves, [rare.get(move["do"], 1) for move in moves])[0]


def _foul(match, rng):
    seat = rng.randrange(match.seats)
    public, hand = match.public_view(), match.seat_view(seat)["hand"]
    if not any(public.get("middle", ())) or not hand:
        return None
    action, cards = ("discard", hand) if public["go"] else ("take", public["middle"])
    move = {"seat": seat, "do": action, "card": rng.choice(cards)}
    try:
        match.play(move)
    except IllegalMove:
        return None
    return move


class LooInsides:
    deck = loo_cards.DECK

    @staticmethod
    def cards(match):
        if not (deal := match.deal):
            return None
        played = [card for trick in (*deal.tricks, deal.trick) for card in trick.cards]
        discards = [] if deal.reshuffled else [c for cards in deal.discards for c in cards or ()]
        return [*sum(deal.hands, ()), *deal.stock, *played, *discards, deal.turned]

    @staticmethod
    def redealt(match, seat, rng):
        if not (deal := match.deal):
            return match
        # A flush is shown, and so is whether those let off it held Pam.
        shown = (deal.outcome.flush, *deal.outcome.exempt) if deal.outcome else ()
        hands = [None if s == seat or s in shown else hand for s, hand in enumerate(deal.hands)]
        discards = [None if s == seat else cards for s, cards in enumerate(deal.discards)]
        stock, *piles = _mixed([deal.stock, *hands, *discards], rng)
        hands = _kept_or_new(deal.hands, piles[: match.seats])
        discards = _kept_or_new(deal.discards, piles[match.seats :])
        return replace(
            match, deal=structs.replace(deal, stock=stock, hands=hands, discards=discards)
        )

    @staticmethod
    def scorekeeper(record, outcomes):
        tally = loo.Tally.start(record.seats, record.dealer, record.rules)
        for outcome in outcomes:
            tally = tally.after(loo.Outcome.from_json(outcome))
        return tally.finished().chips

    @staticmethod
    def conceivable_moves(match, seat):
        yield from ({"seat": seat, "do": word} for word in ("stand", "fold"))
        yield {"seat": seat, "do": "exchange", "cards": []}
        for card in (*match.seat_view(seat)["hand"], "AH", "JS"):
            yield {"seat": seat, "do": "exchange", "cards": [card]}
            yield {"seat": seat, "do": "play", "card": card}
            yield {"seat": seat, "do": "play", "card": card, "civil": True}


class LoserInsides:
    deck = loser_cards.DECK

    @staticmethod
    def cards(match):
        round_ = match.round
        return [*sum(round_.hands, ()), *round_.deck, *round_.aside, *round_.laid] or None

    @staticmethod
    def redealt(match, seat, rng):
        round_, outcome = match.round, match.round.outcome
        shown = round_.shown_by(outcome.caller, outcome.word) if outcome else ()
        hands = [None if s == seat or s in shown else hand for s, hand in enumerate(round_.hands)]
        deck, aside, *hands = _mixed([round_.deck, round_.aside, *hands], rng)
        hands = _kept_or_new(round_.hands, hands)
        return replace(match, round=structs.replace(round_, deck=deck, aside=aside, hands=hands))

    @staticmethod
    def scorekeeper(record, outcomes):
        tally = loser.Tally()
        for outcome in outcomes:
            tally = tally.after(loser.Outcome.from_json(outcome))
        return tally.letters

    @staticmethod
    def conceivable_moves(match, seat):
        yield {"seat": seat, "do": "pass"}
        yield from ({"seat": seat, "do": "call", "word": word} for word in ("winner", "loser"))
        for card in (*match.seat_view(seat)["hand"], *match.round.laid, "5-8"):
            yield from ({"seat": seat, "do": do, "card": card} for do in ("take", "discard"))


INSIDES = {"loo": LooInsides, "loser": LoserInsides}


def _mixed(piles, rng):
    """The same cards in piles of the same sizes. A None stays None."""
    cards = [card for pile in piles for card in pile or ()]
    rng.shuffle(cards)
    return [pile and tuple(cards.pop() for _ in pile) for pile in piles]


def _kept_or_new(old, new):
    return tuple(kept if mixed is None else mixed for kept, mixed in zip(old, new, strict=True))
