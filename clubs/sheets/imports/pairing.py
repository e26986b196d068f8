"""Pairing a sheet's matches with a season's, so that importing twice adds nothing."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from datetime import date

from clubs.files.season_sheet import SheetMatch
from clubs.league.scores import Score
from clubs.models import Match, Player, Team


@dataclass
class Incoming:
    """A sheet's match, with the club's own teams or players, and the season's match that it is."""

    written: SheetMatch
    sides: Sequence[Team | Player]
    line_ups: Sequence[Sequence[Player]]
    match: Match | None = None
    # Where players share a side. Otherwise each of `sides` is one.
    side_count: int = 0

    @property
    def day(self) -> date:
        return self.written.slot.day

    @property
    def seated(self) -> list[Player]:
        """A table's players, in their seats. A fixture has none."""
        sides = self.match.entrants if self.match else self.sides
        return [side for side in sides if isinstance(side, Player)]

    @property
    def players(self) -> list[Sequence[Player]] | None:
        """Each team's, if the sheet names them."""
        if not any(self.line_ups):
            return None
        return [self.line_ups[index] for index in self.order_in(self.match)]

    def order_in(self, match: Match | None) -> list[int]:
        """For each of the match's sides, its index in the sheet, which may list them otherwise."""
        sides, count = match.entrants if match else self.sides, self.side_count or len(self.sides)
        return [self.sides.index(first) % count for first in sides[:count]]

    def score_in(self, match: Match | None) -> Score | None:
        if (scores := self.written.scores) is None:
            return None
        order = self.order_in(match)
        absent = {index for index, forfeited in enumerate(self.written.forfeits) if forfeited}
        forfeited = [side for side, index in enumerate(order) if index in absent]
        return Score([scores[index] for index in order], forfeited=forfeited)

    def agrees_with(self, match: Match) -> bool:
        score, result = self.score_in(match), getattr(match, "result", None)
        return bool(score and result and score.fingerprint == result.totals.fingerprint)


def _that_day(one: Incoming, match: Match) -> bool:
    return one.day == match.day


def _that_round(one: Incoming, match: Match) -> bool:
    return _that_day(one, match) and one.written.slot.round == match.round_number


def _is_open(one: Incoming, match: Match) -> bool:
    """Whether one of the two has no score, so that they cannot disagree."""
    return one.written.scores is None or not hasattr(match, "result")


def _moved(one: Incoming, match: Match) -> bool:
    """A fixture may be played on another day than planned. A table has only its night."""
    return bool(match.entry_ids) and _is_open(one, match)


# Ways in which a row can be a match between the same sides, the surest first.
LIKENESSES: tuple[Callable[[Incoming, Match], bool], ...] = (
    lambda one, match: _that_day(one, match) and one.agrees_with(match),
    _that_round,
    lambda one, match: _that_day(one, match) and (bool(match.entry_ids) or _is_open(one, match)),
    lambda one, match: _moved(one, match) and match.entrants == list(one.sides),
    _moved,
)


def pair_up(incoming: Sequence[Incoming], matches: Sequence[Match]) -> None:
    """Sets each one's `match`, if it has one. No match is claimed twice."""
    unclaimed = defaultdict(list)
    count = max((one.side_count for one in incoming), default=0)
    for match in matches:
        unclaimed[_meeting(match.entrants, count), match.is_playoff].append(match)
    known = [one for one in incoming if all(side.pk for side in one.sides)]
    for is_like in LIKENESSES:
        for one in (one for one in known if one.match is None):
            rivals = unclaimed[_meeting(one.sides, count), one.written.is_playoff]
            one.match = next((match for match in rivals if is_like(one, match)), None)
            if one.match:
                rivals.remove(one.match)


def _meeting(entrants: Sequence[Team | Player], side_count: int) -> Hashable:
    """The same for the same sides, however they sit."""
    count = side_count or len(entrants)
    return frozenset(frozenset(entrants[side::count]) for side in range(count))
