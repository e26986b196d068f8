"""Working out lines of play. Bots think here, so a page has a worker call these."""

from collections.abc import Sequence
from random import Random

from clubs.models import DailyDeal, DealLine
from games.bots.bot import Level
from games.bots.dealer import chance_move
from games.bots.loo import solo
from games.engine.loo.cards import DECK
from games.engine.match import Json, Shuffle


def written(move: Json) -> str:
    """One of the player's moves as a word: "stand", "x2C9D" to exchange, or "AS!" to be civil."""
    if move["do"] == "exchange":
        return "x" + "".join(sorted(move["cards"]))
    return str(move.get("card", move["do"])) + ("!" if move.get("civil") else "")


def choices_in(moves: Sequence[Json]) -> str:
    return " ".join(written(move) for move in moves if move.get("seat") == solo.SEAT)


def shuffled(deal: DailyDeal, rng: Random) -> tuple[str, DealLine, DealLine]:
    """A deck that gives the player something to decide, how it opens, and the expert's play."""
    shuffle = chance_move(Shuffle(DECK), rng)
    while not solo.has_a_choice(deal.dealer, shuffle):
        shuffle = chance_move(Shuffle(DECK), rng)
    opening, experts = answer(deal.dealer, [shuffle]), bots_line(deal.dealer, shuffle, Level.EXPERT)
    return " ".join(shuffle["cards"]), opening, experts


def answer(dealer: int, moves: Sequence[Json]) -> DealLine:
    """The line in which the bots have answered these moves."""
    return _line(dealer, solo.answered(dealer, moves))


def bots_line(dealer: int, shuffle: Json, level: Level) -> DealLine:
    return _line(dealer, solo.played_out(dealer, [shuffle], level))


def _line(dealer: int, moves: Sequence[Json]) -> DealLine:
    positions = list(solo.record_of(dealer, moves).positions())
    hands = [match.seat_view(solo.SEAT)["hand"] for match in positions[1:]]
    drawn = dict.fromkeys(card for hand in hands for card in hand if card not in hands[0])
    return DealLine(
        choices=choices_in(moves),
        moves=moves[1:],
        drawn=" ".join(drawn),
        outcome=next(iter(positions[-1].outcomes), None),
        chips=solo.chips_if_left(dealer, moves),
    )
