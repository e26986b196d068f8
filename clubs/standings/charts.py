"""Line charts, laid out here and drawn as SVG by clubs/standings/chart.html.

Positions are percentages of the plot, so that lines stretch to any width and text does not.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.text import Truncator

from clubs.league.numerals import short_figure

MOST_POINTS = 80
STYLES = 8
LONGEST_TAG = 11
# The height of a line of text, as a percentage of the plot's.
TAG_HEIGHT = 6.0


@dataclass(frozen=True)
class Series:
    name: str
    values: Sequence[float]
    is_mine: bool = False


@dataclass(frozen=True)
class Tick:
    at: float
    text: str


@dataclass(frozen=True)
class Trace:
    series: Series
    style: int
    points: str
    end: float
    tag: Tick


@dataclass(frozen=True)
class Chart:
    title: str
    summary: str
    levels: list[Tick]
    steps: list[Tick]
    traces: list[Trace]
    # The same figures for a table: each step's label, and every series' value there.
    rows: list[tuple[str, list[str]]]


def line_chart(title: str, labels: Sequence[str], series: Sequence[Series]) -> Chart | None:
    """Each series has a value for each label. There is no chart of fewer than two."""
    if len(labels) < 2 or not series:
        return None
    shown = spread(len(labels), MOST_POINTS)
    values = [one.values[index] for one in series for index in shown]
    levels = _levels(min(values), max(values))

    def x(index: int) -> float:
        return round(100 * index / (len(labels) - 1), 2)

    def y(value: float) -> float:
        return round(100 * (levels[-1] - value) / (levels[-1] - levels[0]), 2)

    ends = [y(one.values[-1]) for one in series]
    return Chart(
        title=title,
        summary=f"From {labels[0]} to {labels[-1]}. " + " ".join(map(_describe, series)),
        levels=[Tick(y(level), short_figure(level)) for level in levels],
        steps=[Tick(x(index), labels[index]) for index in spread(len(labels), 3)],
        traces=[
            Trace(
                series=one,
                style=number % STYLES,
                points=" ".join(f"{x(index)},{y(one.values[index])}" for index in shown),
                end=ends[number],
                tag=Tick(height, Truncator(one.name).chars(LONGEST_TAG)),
            )
            for number, (one, height) in enumerate(zip(series, _apart(ends), strict=True))
        ],
        rows=[(labels[i], [short_figure(one.values[i]) for one in series]) for i in shown],
    )


def spread(count: int, most: int) -> list[int]:
    """No more than `most` indices, evenly spaced, from the first to the last."""
    return sorted({round(step * (count - 1) / (most - 1)) for step in range(most)})


def _levels(low: float, high: float) -> list[float]:
    """A few round numbers, the first and last of which enclose the values."""
    rough = max((high - low) / 6, 1)
    power = 10 ** math.floor(math.log10(rough))
    step = next(power * size for size in (1, 2, 5, 10) if power * size >= rough)
    first = math.floor(low / step)
    return [step * n for n in range(first, max(math.ceil(high / step), first + 1) + 1)]


def _apart(heights: Sequence[float]) -> list[float]:
    """The heights, nudged so that no two tags overlap and none falls off the bottom."""
    order = sorted(range(len(heights)), key=heights.__getitem__)
    nudged = list(heights)
    for place, index in enumerate(order):
        floor = nudged[order[place - 1]] + TAG_HEIGHT if place else 0
        nudged[index] = min(max(heights[index], floor), 100 - TAG_HEIGHT * (len(order) - 1 - place))
    return [round(height, 2) for height in nudged]


def _describe(series: Series) -> str:
    first, last = series.values[0], series.values[-1]
    return f"{series.name}: from {short_figure(first)} to {short_figure(last)}."
