"""Folds a stored journal, which may be damaged, or written by a later release."""

from collections.abc import Iterable

from games.engine.match import Json
from games.engine.reading import is_whole
from games.live.sitting import Sitting
from games.models import Table, UnreadableJournal


def stored_sitting(table: Table) -> Sitting:
    """Raises `UnreadableJournal`."""
    return fold(Sitting.of(table, ()), table.entries())


def fold(sitting: Sitting, entries: Iterable[Json]) -> Sitting:
    """Raises `UnreadableJournal`."""
    for entry in entries:
        try:
            _check_places(sitting, entry)
            sitting = sitting.after(entry)
        except Exception as error:
            raise UnreadableJournal(f"entry {sitting.seq + 1} is damaged: {error!r}") from error
    return sitting


def _check_places(sitting: Sitting, entry: Json) -> None:
    """The engine checks a move's seat, but a sitting takes an event's on trust."""
    if "event" not in entry:
        return
    seats = sitting.match.seats
    named = [*entry.get("seats", ()), entry.get("seat", 0)]
    if not all(is_whole(seat, 0, seats - 1) for seat in named):
        raise ValueError("There is no such seat.")
    if not is_whole(entry.get("side", 0), 0, (sitting.game.teams or seats) - 1):
        raise ValueError("There is no such side.")
