"""Loo's moves, and how the game record writes them."""

from msgspec import Struct

from games.engine.loo.cards import DECK, HAND_SIZE, RANK
from games.engine.match import IllegalMove, Json
from games.engine.reading import Shuffled, read_action, read_card, read_cards, read_seat


class End(Struct, frozen=True):
    def to_json(self) -> Json:
        return {"do": "end"}


class Declare(Struct, frozen=True):
    seat: int
    stands: bool

    def to_json(self) -> Json:
        return {"seat": self.seat, "do": "stand" if self.stands else "fold"}


class Exchange(Struct, frozen=True):
    seat: int
    cards: tuple[str, ...]

    def to_json(self) -> Json:
        return {"seat": self.seat, "do": "exchange", "cards": list(self.cards)}


class Play(Struct, frozen=True):
    seat: int
    card: str
    civil: bool = False

    def to_json(self) -> Json:
        move = {"seat": self.seat, "do": "play", "card": self.card}
        return {**move, "civil": True} if self.civil else move


SeatMove = Declare | Exchange | Play
Move = Shuffled | End | SeatMove


def read_move(move: Json) -> Move:
    match action := read_action(move, ("shuffle", "end"), ("play", "stand", "fold", "exchange")):
        case "play":
            civil = move.get("civil", False)
            if not isinstance(civil, bool):
                raise IllegalMove("“civil” must be true or false.")
            return Play(read_seat(move), read_card(move.get("card"), RANK), civil)
        case "stand" | "fold":
            return Declare(read_seat(move), stands=action == "stand")
        case "exchange":
            return Exchange(read_seat(move), read_cards(move.get("cards"), RANK, HAND_SIZE))
        case "shuffle":
            return Shuffled(read_cards(move.get("cards"), RANK, len(DECK)))
        case _:
            return End()


def announce(move: Json) -> Json:
    match read := read_move(move):
        case Shuffled():
            return {"do": "shuffle"}
        case Exchange(seat, cards):
            return {"seat": seat, "do": "exchange", "count": len(cards)}
        case _:
            return read.to_json()
