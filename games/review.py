"""After a match: the decisions at which the best bot, seeing no more, would have done better."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice

from django.core.cache import cache

from games import workers
from games.bots.bot import Sight
from games.bots.catalogue import BOTS
from games.engine.match import Json, Match
from games.engine.record import Record
from games.live.folding import stored_sitting
from games.models import Table

KEPT_FOR = 24 * 60 * 60
DECISIONS_PER_CALL = 8


@dataclass(frozen=True)
class Bookmark:
    """The match as it was before move number `index`, and that move's place in the replay."""

    match: Match
    index: int = 0
    hand: int = 0
    frame: int = 0

    def after(self, move: Json) -> "Bookmark":
        is_new = self.match.between_hands and move["do"] == "shuffle"
        frame = 1 if is_new else self.frame + 1
        return Bookmark(self.match.play(move), self.index + 1, self.hand + is_new, frame)


@dataclass
class _Progress:
    record: Json
    total: int
    reached: Bookmark | None = None
    done: int = 0
    marks: list[Json] = field(default_factory=list)


def can_review(table: Table) -> bool:
    return BOTS[table.game_key].review is not None


def advance_review(table: Table, seat: int) -> Json:
    """Reviews a few more of the seat's decisions, and gives the report so far.

    One decision is with a worker at a time, so that no other page is far behind it.
    """
    review, key = BOTS[table.game_key].review, f"review:{table.pk}:{seat}"
    so_far: _Progress = cache.get(key) or _begin(table, seat)
    record = Record.from_json(so_far.record)
    for at, move in islice(decisions_in(record, seat, so_far.reached), DECISIONS_PER_CALL):
        sight = Sight(seat, at.match.public_view(), at.match.seat_view(seat))
        if better := review and workers.wait_for(review, sight, move):
            text = f"{better.reason} On average that gains {better.chips:g} chips."
            place = {"hand": at.hand, "frame": at.frame}
            so_far.marks.append(place | {"better": better.move, "gain": better.chips, "text": text})
        so_far.reached, so_far.done = at.after(move), so_far.done + 1
    cache.set(key, so_far, KEPT_FOR)
    made_for = Counter(move.get("by") for move in record.moves if move.get("seat") == seat)
    others = {"by_bot": made_for["bot"], "by_clock": made_for["clock"]}
    return {"done": so_far.done, "total": so_far.total, "marks": so_far.marks, **others}


def decisions_in(
    record: Record, seat: int, start: Bookmark | None = None
) -> Iterator[tuple[Bookmark, Json]]:
    """Each move that the seat's own player chose, from among several."""
    at = start or Bookmark(next(record.positions()))
    for move in record.moves[at.index :]:
        if move.get("seat") == seat and "by" not in move and len(at.match.legal_moves(seat)) > 1:
            yield at, move
        at = at.after(move)


def _begin(table: Table, seat: int) -> _Progress:
    """Raises `UnreadableJournal`."""
    stored_sitting(table)
    record = table.record_as_played()
    return _Progress(record.to_json(), sum(1 for _ in decisions_in(record, seat)))
