"""How everyone did with the same cards, and where their play parted from the reader's."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from clubs.deals.lines import written
from clubs.deals.tables import EXPERT, Person, people, that_score
from clubs.league import duplicate
from clubs.models import DailyDeal, DealLine, Player
from games.bots.catalogue import BOT_NAMES
from games.bots.loo.solo import SEAT, record_of
from games.engine import wording
from games.engine.loo.cards import SUITS, card_name
from games.engine.loo.rules import Rules
from games.engine.loo.settlement import Outcome
from games.engine.match import Json

PAM = Rules().pam
# Of the ways of playing a deal, besides the reader's and the expert's. The rest are folded away.
MOST_SHOWN = 5
MOST_NAMED = 6


@dataclass(frozen=True)
class Fork:
    """The first choice that two lines made differently, from the same position."""

    # Its place among the record's moves.
    frame: int
    own: Json
    other: Json

    @property
    def told(self) -> str:
        if self.own["do"] != "exchange":
            return f"{deed(self.other)}, where you {deed(self.own)}"
        kept = _names(card for card in self.own["cards"] if card not in self.other["cards"])
        thrown = _names(card for card in self.other["cards"] if card not in self.own["cards"])
        if kept and thrown:
            return f"kept {kept}, and exchanged {thrown} instead"
        if kept:
            return f"kept {kept}, which you exchanged"
        return f"exchanged {thrown}, which you kept"


def fork(own: DealLine | None, other: DealLine) -> Fork | None:
    pairs = enumerate(zip(own.moves if own else (), other.moves, strict=False), start=1)
    return next((Fork(at, *pair) for at, pair in pairs if len(set(map(written, pair))) > 1), None)


def deed(move: Json) -> str:
    """A move in the past tense, to follow a name or "you"."""
    if move["do"] == "exchange":
        thrown = _names(move["cards"])
        return f"exchanged {thrown}" if thrown else "kept all five"
    if move["do"] == "play":
        civilly = " with “Pam, be civil”" if move.get("civil") else ""
        return f"played {_names([move['card']])}{civilly}"
    return "stood" if move["do"] == "stand" else "folded"


def _names(cards: Iterable[str]) -> str:
    return wording.listed(["Pam" if card == PAM else card_name(card) for card in cards])


@dataclass(frozen=True)
class Way:
    """A line, and all who played it."""

    line: DealLine
    people: Sequence[Person]
    # One of their attempts, whose replay shows it.
    attempt_id: int
    score: Fraction
    is_own: bool
    fork: Fork | None

    @property
    def stood(self) -> bool:
        return self.line.choices.startswith("stand")

    @property
    def named(self) -> Sequence[Person]:
        return self.people if len(self.people) <= MOST_NAMED + 1 else self.people[:MOST_NAMED]

    @property
    def unnamed(self) -> Sequence[Person]:
        return self.people[len(self.named) :]

    @property
    def has_expert(self) -> bool:
        return any(person.is_expert for person in self.people)

    @property
    def thrown(self) -> list[str] | None:
        """None if it never came to the exchange."""
        own = (move for move in self.line.moves if move["seat"] == SEAT)
        return next((move["cards"] for move in own if move["do"] == "exchange"), None)

    @property
    def story(self) -> str:
        if self.line.outcome is None:
            return f"Left unfinished, and counted as {'looed' if self.stood else 'folded'}"
        outcome = Outcome.from_json(self.line.outcome)
        start = "Stood" if self.stood else "Folded"
        if outcome.flush == SEAT:
            return "Stood, and drew a flush"
        if outcome.flush is not None:
            return f"{start}, and {BOT_NAMES[outcome.flush]} drew a flush"
        if not self.stood:
            return start
        if not outcome.played:
            return "Stood alone, and took the pot"
        if tricks := outcome.tricks[SEAT]:
            return f"Stood, and took {wording.counted(tricks, 'trick')}"
        return "Stood, and took no trick: looed"


class Comparison:
    """Only for a deal that is open to the reader."""

    def __init__(self, deal: DailyDeal, reader: Player) -> None:
        self.deal, self.reader = deal, reader
        attempts = deal.attempts.filter(that_score([deal])).values_list("pk", "player", "line")
        self._attempts = {player or EXPERT: (pk, line) for pk, player, line in attempts}
        self._lines = deal.lines.in_bulk({line for _, line in self._attempts.values()})
        self.board = {who: self._lines[line].chips for who, (_, line) in self._attempts.items()}
        self.average = duplicate.average(self.board)
        dealt = record_of(deal.dealer, [deal.shuffle]).replay()
        self.turned = dealt.public_view()["turned"]
        self.hands = [dealt.seat_view(seat)["hand"] for seat in range(dealt.seats)]

    @cached_property
    def ways(self) -> list[Way]:
        """The best first."""
        everyone = people(self.deal.club, self._attempts)
        mine, by_line = self._attempts.get(self.reader.pk), dict[int, list[Person]]()
        for person in sorted(everyone.values(), key=self._prominence):
            by_line.setdefault(self._attempts[person.pk][1], []).append(person)
        own = self._lines[mine[1]] if mine else None
        ways = (
            Way(
                line := self._lines[line_id],
                players,
                self._attempts[players[0].pk][0],
                line.chips - self.average,
                line == own,
                fork(own, line),
            )
            for line_id, players in by_line.items()
        )
        return sorted(ways, key=lambda way: (-way.line.chips, not way.is_own, -len(way.people)))

    @cached_property
    def main_ways(self) -> list[Way]:
        """The reader's, the expert's, the best, and those that most people took."""
        common = sorted(self.ways[1:], key=lambda way: -len(way.people))[: MOST_SHOWN - 1]
        chosen = {way.attempt_id for way in (self.ways[0], *common)}
        return [w for w in self.ways if w.is_own or w.has_expert or w.attempt_id in chosen]

    @property
    def other_ways(self) -> list[Way]:
        shown = {way.attempt_id for way in self.main_ways}
        return [way for way in self.ways if way.attempt_id not in shown]

    @property
    def own(self) -> Way | None:
        return next((way for way in self.ways if way.is_own), None)

    @property
    def experts(self) -> Way:
        return next(way for way in self.ways if way.has_expert)

    @property
    def hand(self) -> list[str]:
        return list(self.hands[SEAT])

    @property
    def rivals(self) -> list[tuple[str, list[str]]]:
        return [(BOT_NAMES[seat], hand) for seat, hand in enumerate(self.hands) if seat != SEAT]

    @property
    def trumps(self) -> str:
        return SUITS[self.turned[1]]

    @property
    def camps(self) -> list[tuple[str, int, Fraction]]:
        """For standing and for folding: how many did, and their average chips."""
        found = []
        for word, stood in (("stood", True), ("folded", False)):
            camp = {p.pk: w.line.chips for w in self.ways if w.stood == stood for p in w.people}
            if camp:
                found.append((word, len(camp), duplicate.average(camp)))
        return found

    @property
    def setting(self) -> str:
        """What the player knew when they had to stand or fold."""
        before = self.experts.line.moves[: self.deal.number - 1]
        deeds = [
            f"{wording.listed(names)} had {word}"
            for do, word in (("stand", "stood"), ("fold", "folded"))
            if (names := [BOT_NAMES[move["seat"]] for move in before if move["do"] == do])
        ]
        dealt = " You dealt, and paid the ante." * (self.deal.dealer == SEAT)
        return f"{'; '.join(deeds)}.{dealt}" if deeds else "You were first to speak."

    def _prominence(self, person: Person) -> tuple[bool, bool]:
        return person.pk != self.reader.pk, not person.is_expert
