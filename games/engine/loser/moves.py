"""Loser's moves, and how the game record writes them."""

from msgspec import Struct

from games.engine.loser.cards import COUNTS_AS, DECK
from games.engine.loser.settlement import Word
from games.engine.match import IllegalMove, Json
from games.engine.reading import Shuffled, is_one_of, read_action, read_card, read_cards, read_seat


class Go(Struct, frozen=True):
    def to_json(self) -> Json:
        return {"do": "go"}


class Sweep(Struct, frozen=True):
    def to_json(self) -> Json:
        return {"do": "sweep"}


class Forfeit(Struct, frozen=True):
    card: str

    def to_json(self) -> Json:
        return {"do": "forfeit", "card": self.card}


class Take(Struct, frozen=True):
    seat: int
    card: str

    def to_json(self) -> Json:
        return {"seat": self.seat, "do": "take", "card": self.card}


class Discard(Struct, frozen=True):
    seat: int
    card: str

    def to_json(self) -> Json:
        return {"seat": self.seat, "do": "discard", "card": self.card}


class Pass(Struct, frozen=True):
    seat: int

    def to_json(self) -> Json:
        return {"seat": self.seat, "do": "pass"}


class Call(Struct, frozen=True):
    seat: int
    word: Word

    def to_json(self) -> Json:
        return {"seat": self.seat, "do": "call", "word": self.word.value}


SeatMove = Take | Discard | Pass | Call
Move = Shuffled | Go | Sweep | Forfeit | SeatMove

BY_TABLE = ("shuffle", "go", "sweep", "forfeit")
BY_SEAT = ("take", "discard", "pass", "call")


def read_move(move: Json) -> Move:
    match read_action(move, BY_TABLE, BY_SEAT):
        case "take":
            return Take(read_seat(move), read_card(move.get("card"), COUNTS_AS))
        case "discard":
            return Discard(read_seat(move), read_card(move.get("card"), COUNTS_AS))
        case "pass":
            return Pass(read_seat(move))
        case "call":
            return Call(read_seat(move), _read_word(move.get("word")))
        case "go":
            return Go()
        case "sweep":
            return Sweep()
        case "forfeit":
            return Forfeit(read_card(move.get("card"), COUNTS_AS))
        case _:
            return Shuffled(read_cards(move.get("cards"), COUNTS_AS, len(DECK)))


def _read_word(word: object) -> Word:
    if not is_one_of(word, tuple(Word)):
        raise IllegalMove("A call is “winner” or “loser”.")
    return Word(word)


def announce(move: Json) -> Json:
    read = read_move(move)
    return {"do": "shuffle"} if isinstance(read, Shuffled) else read.to_json()
