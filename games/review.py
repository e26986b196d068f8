"""After a match: the decisions at which the best bot, seeing no more, would have done better."""

from collections import Counter
from collections.abc import Sequence

from django.core.cache import cache

from games import workers
from games.bots.bot import Sight
from games.bots.catalogue import BOTS
from games.engine.match import Json
from games.engine.record import Record
from games.models import Table
from games.replay import hands

KEPT_FOR = 24 * 60 * 60
DECISIONS_PER_CALL = 8


def can_review(table: Table) -> bool:
    return BOTS[table.game_key].review is not None


def advance_review(table: Table, seat: int) -> Json:
    """Reviews a few more of the seat's decisions, and gives the report so far.

    One decision is with a worker at a time, so that no other page is far behind it.
    """
    review, key = BOTS[table.game_key].review, f"review:{table.pk}:{seat}"
    record = table.record_as_played()
    decisions = decisions_in(record, seat)
    done, marks = cache.get(key, (0, []))
    for place, sight, move in decisions[done : done + DECISIONS_PER_CALL]:
        if better := review and workers.wait_for(review, sight, move):
            text = f"{better.reason} On average that gains {better.chips:g} chips."
            marks.append({**place, "better": better.move, "gain": better.chips, "text": text})
        done += 1
    cache.set(key, (done, marks), KEPT_FOR)
    made_for = Counter(move.get("by") for move in record.moves if move.get("seat") == seat)
    others = {"by_bot": made_for["bot"], "by_clock": made_for["clock"]}
    return {"done": done, "total": len(decisions), "marks": marks, **others}


def decisions_in(record: Record, seat: int) -> Sequence[tuple[Json, Sight, Json]]:
    """Each choice that the seat's own player made: its place in the replay, sight and move."""
    return [
        (
            {"hand": number, "frame": frame},
            Sight(seat, step.before.public_view(), step.before.seat_view(seat)),
            step.move,
        )
        for number, hand in enumerate(hands(record), start=1)
        for frame, step in enumerate(hand)
        if step.move.get("seat") == seat
        and "by" not in step.move
        and len(step.before.legal_moves(seat)) > 1
    ]
