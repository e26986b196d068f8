"""A seat's sight of a deal, in the form in which the bots reason about it."""

from dataclasses import dataclass
from typing import cast

from games.bots.bot import Sight
from games.bots.loo.bits import Pack, pack_for
from games.engine.loo.cards import DECK, HAND_SIZE
from games.engine.loo.view import PrivateView, PublicView, TrickView
from games.engine.seating import from_left_of


@dataclass(frozen=True)
class Trick:
    plays: tuple[tuple[int, int], ...] = ()  # (seat, card)
    civil: bool = False


@dataclass(frozen=True)
class Stakes:
    """What a deal is played for, in chips."""

    seats: int
    pot: int
    loo: int
    folders_pay_flush: bool


@dataclass(frozen=True)
class Position:
    seat: int
    action: str | None
    pack: Pack
    stakes: Stakes
    must_undertrump: bool
    hand: int
    discards: int
    turned: int
    # Every seat, from the dealer's left. The standing and the folded are in the same order.
    order: tuple[int, ...]
    standing: tuple[int, ...]
    folded: tuple[int, ...]
    exchanged: dict[int, int]
    tricks_won: tuple[int, ...]
    tricks: tuple[Trick, ...]
    trick: Trick

    @classmethod
    def seen_in(cls, sight: Sight) -> "Position":
        """Only while a deal is in play."""
        public, private = cast(PublicView, sight.public), cast(PrivateView, sight.private)
        pack, seats = pack_for(public["trumps"], public["pam"]), public["seats"]
        order = from_left_of(public["dealer"], len(seats))
        return cls(
            seat=sight.seat,
            action=private["action"],
            pack=pack,
            stakes=Stakes(len(seats), public["pot"], public["loo"], public["folders_pay_flush"]),
            must_undertrump=public["must_undertrump"],
            hand=pack.bits(private["hand"]),
            discards=pack.bits(private["discards"]),
            turned=pack.bit[cast(str, public["turned"])],
            order=order,
            standing=tuple(seat for seat in order if seats[seat]["status"] == "stood"),
            folded=tuple(seat for seat in order if seats[seat]["status"] == "folded"),
            exchanged={s: n for s in order if (n := seats[s]["exchanged"]) is not None},
            tricks_won=tuple(seat["tricks"] for seat in seats),
            tricks=tuple(_trick(trick, pack) for trick in public["tricks"]),
            trick=_trick(public["trick"], pack),
        )

    @property
    def stock_size(self) -> int:
        """Before the draw."""
        return len(DECK) - 1 - HAND_SIZE * len(self.order)

    @property
    def face_up(self) -> int:
        return self.turned + sum(self.played_by(seat) for seat in self.standing)

    @property
    def restocked(self) -> bool:
        """Whether discards and folded hands may have been drawn again."""
        return self.action == "play" and sum(self.exchanged.values()) > self.stock_size

    @property
    def unseen(self) -> int:
        seen = self.face_up | self.hand | (0 if self.restocked else self.discards)
        return self.pack.whole & ~seen

    def played_by(self, seat: int) -> int:
        tricks = (*self.tricks, self.trick)
        return sum(card for trick in tricks for player, card in trick.plays if player == seat)

    def company(self, seat: int) -> tuple[int, int]:
        """How many had stood, and how many were still to speak, when the seat declared."""
        place = self.order.index(seat)
        stood = sum(earlier in self.standing for earlier in self.order[:place])
        return stood, len(self.order) - place - 1


def _trick(trick: TrickView, pack: Pack) -> Trick:
    plays = tuple((play["seat"], pack.bit[play["card"]]) for play in trick["plays"])
    return Trick(plays, trick["civil"])
