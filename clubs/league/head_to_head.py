"""How one competitor has fared against, or beside, each of the others."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

# By the other's id and the sign of one's own lead, how many meetings ended so.
Signs = Counter[tuple[int, int]]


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
    return records_of([Counter((other, sign(lead)) for other, lead in meetings)])


def sign(lead: int) -> int:
    return (lead > 0) - (lead < 0)


def records_of(parts: Iterable[Signs]) -> list[Meetings]:
    signs: Signs = Counter()
    for part in parts:
        signs.update(part)
    met = {other for other, _ in signs}
    records = (Meetings(one, signs[one, 1], signs[one, 0], signs[one, -1]) for one in met)
    return sorted(records, key=lambda record: (-record.met, record.other))
