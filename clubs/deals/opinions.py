"""What the expert thinks of each choice in a line. It takes a worker a second or so."""

from dataclasses import dataclass
from hashlib import sha256

from django.core.cache import cache

from clubs.deals.comparing import Fork, deed
from clubs.deals.lines import choices_in, written
from clubs.models import DealLine
from games import workers
from games.bots.loo import solo
from games.engine.match import Json
from games.replay import hands
from games.review import KEPT_FOR


@dataclass(frozen=True)
class Judged:
    # Its place among the record's moves.
    frame: int
    move: Json
    opinion: solo.Opinion

    @property
    def deed(self) -> str:
        return deed(self.move)

    @property
    def agrees(self) -> bool:
        return written(self.move) == written(self.opinion.move)

    @property
    def matters(self) -> bool:
        """Many a card makes no odds, and would bury the choices that do."""
        return self.move["do"] != "play" or self.opinion.gain is not None

    def verdict(self, whose: str) -> str:
        if self.agrees:
            return f"{whose} choice is the expert’s."
        if (gain := self.opinion.gain) is None:
            return f"{whose} choice is not clearly worse."
        return f"{whose} choice costs {gain:g} {'chip' if gain == 1 else 'chips'} on average."


def judged(line: DealLine) -> list[Judged]:
    """Each of the player's moves that was not forced."""
    (steps,) = hands(line.record)
    return [
        _judge(line, frame)
        for frame, step in enumerate(steps)
        if step.move.get("seat") == solo.SEAT and len(step.before.legal_moves(solo.SEAT)) > 1
    ]


def at_fork(own: DealLine, other: DealLine, fork: Fork) -> str:
    """The expert's reason, and what is wrong with either choice."""
    mine, theirs = _judge(own, fork.frame), _judge(other, fork.frame)
    pairs = ((mine, "Your"), (theirs, "This"))
    verdicts = " ".join(one.verdict(whose) for one, whose in pairs if not one.agrees)
    return f"The expert says: “{mine.opinion.reason}” {verdicts}"


def _judge(line: DealLine, frame: int) -> Judged:
    deal, moves = line.deal, line.record.moves[: frame + 1]
    name = sha256(f"{deal.deck} {deal.dealer} {choices_in(moves)}".encode()).hexdigest()
    opinion = cache.get_or_set(
        f"opinion:{name}", lambda: workers.wait_for(solo.opinion, deal.dealer, moves), KEPT_FOR
    )
    assert opinion
    return Judged(frame, moves[-1], opinion)
