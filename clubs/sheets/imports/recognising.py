"""Who a sheet's unknown names are, going by the matches that the season has already.

So a team that was renamed, or a player merged or erased, is known with no old name being kept.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from typing import Any, TypeVar

from clubs.files.season_sheet import SheetMatch, Who
from clubs.files.values import folded
from clubs.models import Match, Player, Team

Named = TypeVar("Named", Player, Team)
One = TypeVar("One")
Scores = Sequence[int] | None
# A row's names, and the teams or players of each match that day, each with their side's score.
Written = list[tuple[Who, int | None]]
Stored = list[tuple[Any, int | None]]


def recognised(
    rows: Sequence[SheetMatch], matches: Sequence[Match], known: Iterable[Named], *, lined_up: bool
) -> dict[Who, Named]:
    """Among each match's sides or, if `lined_up`, the players of its teams."""
    names = {folded(one.name) for one in known}
    on_day: dict[date, list[Match]] = defaultdict(list)
    for match in matches:
        on_day[match.day].append(match)
    chances: Counter[Who] = Counter()
    votes: dict[Who, Counter[Named]] = defaultdict(Counter)
    anchored = set()
    for row in (row for row in rows if row.slot.day in on_day):
        seats = [who for turn in zip(*row.line_ups, strict=False) for who in turn]
        written = _scored(seats if lined_up else row.sides, row.scores)
        unknown = [who for who, _ in written if folded(who.name) not in names]
        stored = [_stored(one, row, lined_up) for one in on_day[row.slot.day]] if unknown else []
        if row.scores is None or any(hasattr(one, "result") for one in on_day[row.slot.day]):
            chances.update(unknown)
        for who, one in {pair for each in stored for pair in _stand_ins(written, each, unknown)}:
            votes[who][one] += 1
            # Two strangers can share a score by chance, but not with a known opponent, or a table.
            if len(unknown) < len(written) or len(written) > 2:
                anchored.add(who)
    found = {}
    for who, tally in votes.items():
        (one, most), *rivals = tally.most_common(2)
        is_clear = not rivals or rivals[0][1] < most
        if is_clear and 2 * most > chances[who] and (who in anchored or most > 1):
            found[who] = one
    return found


def _scored(sides: Sequence[One], scores: Scores) -> list[tuple[One, int | None]]:
    return [(one, scores[n % len(scores)] if scores else None) for n, one in enumerate(sides)]


def _stored(match: Match, row: SheetMatch, lined_up: bool) -> Stored:
    seated = (seat.player for seat in match.appearances.all())
    sides: Sequence[Team | Player] = list(seated) if lined_up else match.entrants
    scores = match.result.scores if row.scores and hasattr(match, "result") else None
    return _scored(sides, scores)


def _stand_ins(
    written: Written, stored: Stored, unknown: Sequence[Who]
) -> Iterator[tuple[Who, Any]]:
    """Who has each unknown name's place, if the match is in every other way the row's."""
    if Counter(score for _, score in written) != Counter(score for _, score in stored):
        return
    left = list(stored)
    for who, score in (pair for pair in written if pair[0] not in unknown):
        same = [one for one in left if (folded(one[0].name), one[1]) == (folded(who.name), score)]
        if not same:
            return
        left.remove(same[0])
    for who, score in (pair for pair in written if pair[0] in unknown):
        left.remove(place := next(one for one in left if one[1] == score))
        yield who, place[0]
