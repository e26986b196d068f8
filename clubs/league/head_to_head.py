"""How one competitor has fared against, or beside, each of the others."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Meetings:
    other: int
    won: int
    level: int
    lost: int

    @property
    def met(self) -> int:
        return self.won + self.level + self.lost


def head_to_head(meetings: Iterable[tuple[int, int]]) -> list[Meetings]:
    """From (the other's id, one's own lead over them), with those met most often first."""
    signs: dict[int, Counter[int]] = defaultdict(Counter)
    for other, lead in meetings:
        signs[other][(lead > 0) - (lead < 0)] += 1
    records = (Meetings(other, count[1], count[0], count[-1]) for other, count in signs.items())
    return sorted(records, key=lambda record: (-record.met, record.other))
