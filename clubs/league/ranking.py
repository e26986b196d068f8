"""The one way that anyone is ranked: by an ordered list of named measures."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby

Value = int | Fraction


@dataclass(frozen=True)
class Measure:
    """One step of a ranking. More is better.

    `values` is given those who are still level, and answers None if the step does not apply.
    """

    key: str
    name: str
    values: Callable[[Sequence[int]], Mapping[int, Value] | None]


@dataclass(frozen=True)
class Separation:
    """The step that put one row above the next, and what each of them had on it."""

    key: str
    name: str
    above: Value
    below: Value
    is_tie_break: bool


@dataclass(frozen=True)
class Place:
    competitor: int
    rank: int
    shared: bool
    # None at the foot of the table, and between rows that share a rank.
    from_below: Separation | None

    @property
    def label(self) -> str:
        return f"{self.rank}=" if self.shared else str(self.rank)


def rank(
    competitors: Sequence[int], measures: Sequence[Measure], *, first_tie_break: int = 1
) -> list[Place]:
    """Rank by each measure in turn. Whenever one splits a group, each part starts afresh.

    Those level on everything share a rank, and keep the order in which they were given.
    """
    if not competitors:
        return []
    groups, gaps = _split(list(competitors), measures, first_tie_break)
    places: list[Place] = []
    for group, below in zip(groups, [*gaps, None], strict=True):
        position = len(places) + 1
        places += [
            Place(
                competitor,
                position,
                shared=len(group) > 1,
                from_below=below if competitor == group[-1] else None,
            )
            for competitor in group
        ]
    return places


def fixed(key: str, name: str, values: Mapping[int, Value]) -> Measure:
    """A measure whose values do not depend on who else is level."""
    return Measure(key, name, lambda _level: values)


def having_played(played: Mapping[int, int]) -> Measure:
    """Lists whoever has not played below all who have."""
    return fixed("has_played", "having played", {c: count > 0 for c, count in played.items()})


def decision(order: Sequence[int]) -> Measure:
    """An organiser's ruling on ties, best first. It applies if it names all who are level."""
    values = {competitor: -index for index, competitor in enumerate(order)}
    return Measure(
        "decision",
        "the organiser’s decision",
        lambda level: values if values.keys() >= set(level) else None,
    )


def _split(
    level: list[int], measures: Sequence[Measure], first_tie_break: int
) -> tuple[list[list[int]], list[Separation]]:
    """Groups that nothing separates, best first, and what lies between each and the next."""
    for step, measure in enumerate(measures if len(level) > 1 else ()):
        values = measure.values(level)
        if values is None or len({values[competitor] for competitor in level}) == 1:
            continue
        groups: list[list[int]] = []
        gaps: list[Separation] = []
        ordered = sorted(level, key=values.__getitem__, reverse=True)
        for value, part in groupby(ordered, key=values.__getitem__):
            if groups:
                above, tie_break = values[groups[-1][-1]], step >= first_tie_break
                gaps.append(Separation(measure.key, measure.name, above, value, tie_break))
            inner_groups, inner_gaps = _split(list(part), measures, first_tie_break)
            groups += inner_groups
            gaps += inner_gaps
        return groups, gaps
    return [level], []
