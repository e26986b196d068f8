"""A division's bracket as it stands, worked out afresh from its seeds and results."""

from dataclasses import dataclass

from clubs.league.playoffs import Tie, bracket
from clubs.models import Division, Entry, Match, Result
from clubs.models.results import reckoner_for
from games.engine.wording import listed


@dataclass(frozen=True)
class Slot:
    """A place in the bracket. A bye has no match."""

    name: str
    match: Match | None
    # The teams that the earlier results send here.
    due: tuple[Entry | None, Entry | None]
    winner: Entry | None
    has_started: bool

    @property
    def sides(self) -> tuple[Entry | None, Entry | None]:
        return self.match.sides if self.match else self.due

    @property
    def is_stale(self) -> bool:
        return self.sides != self.due

    @property
    def needs_decision(self) -> bool:
        """It was played by a team that an earlier result, since changed, no longer sends here."""
        return self.is_stale and self.has_started

    @property
    def due_names(self) -> str:
        return listed([str(entry or "a team still to be decided") for entry in self.due])


def bracket_of(division: Division) -> list[list[Slot]]:
    """The slots of each stage, or nothing if there is no draw."""
    drawn = division.matches.filter(stage__isnull=False)
    matches = {(match.stage, match.slot): match for match in drawn.for_listing()}
    if not matches:
        return []
    started = set(drawn.started().values_list("pk", flat=True))
    entries = division.entries.exclude(seed=None).select_related("team").order_by("seed")
    seeds = {entry.pk: entry for entry in entries}
    winners: dict[tuple[int, int], int] = {}
    standing: dict[tuple[int, int], tuple[int, int]] = {}

    def slot(stage: int, place: int) -> Slot:
        key = stage, place
        match = matches.get(key)
        has_started = match is not None and match.pk in started
        if match and has_started and match.stands_as_played and len(match.entry_ids) == 2:
            standing[key] = match.entry_ids[0], match.entry_ids[1]
        tie: Tie = bracket(list(seeds), winners, standing)[stage][place]
        due = seeds.get(tie.home or 0), seeds.get(tie.away or 0)
        winner = due[0] if match is None else _winner(match) if match.sides == due else None
        if winner:
            winners[key] = winner.pk
        return Slot(tie.name, match, due, winner, has_started)

    return [[slot(tie.stage, tie.slot) for tie in ties] for ties in bracket(list(seeds))]


def finishing_order(match: Match) -> list[list[int]]:
    """Its sides in groups that finished level, best first; nothing until its result counts."""
    result: Result | None = getattr(match, "result", None)
    if result is None or not result.counts:
        return []
    merits = reckoner_for(match).merits(result.scores)
    return [
        [side for side, merit in enumerate(merits) if merit == best]
        for best in sorted(set(merits), reverse=True)
    ]


def _winner(match: Match) -> Entry | None:
    order = finishing_order(match)
    return match.sides[order[0][0]] if len(order) > 1 else None
