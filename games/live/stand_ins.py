"""Why a finished match's seats are marked, for whoever has to judge its result."""

from dataclasses import dataclass

from games.live.folding import stored_sitting
from games.models import Table, UnreadableJournal


@dataclass(frozen=True)
class StandIn:
    bot_moves: int
    clock_moves: int
    # The match was stopped early without this seat's vote.
    was_unasked: bool


def stand_ins(table: Table) -> dict[int, StandIn]:
    """For each of the ending's `bot_seats`. Empty if the journal cannot be read."""
    try:
        sitting = stored_sitting(table)
    except UnreadableJournal:
        return {}
    if (ending := sitting.ending) is None:
        return {}
    return {
        seat: StandIn(
            past.bot_moves,
            past.clock_moves,
            was_unasked=ending.stopped_early and seat not in sitting.stop_votes,
        )
        for seat, past in enumerate(sitting.histories)
        if seat in ending.bot_seats
    }
