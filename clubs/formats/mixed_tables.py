"""A league of Loo: players, tables and chips."""

from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cache

from django.utils.dateformat import format as format_date

from clubs.formats.base import Column, Format, Grid, Line, Mark, Played, Terms, figure, places_for
from clubs.league.loo import LooMatch, PlayerRow, loo_standings
from clubs.league.scoring import LooScoring
from clubs.league.seating import LARGEST_TABLE, SMALLEST_TABLE
from games.engine.match import Json

MID_TABLE = 50


class LooFormat(Format):
    has_fixtures = False
    entrant = "player"
    schedule = "Nights"
    finish = "Final table"
    pitch = "Everyone plays for themselves. Whoever comes is seated at tables of five to ten."
    playoff_sizes = range(SMALLEST_TABLE, LARGEST_TABLE + 1)

    def columns(self, scoring: Json) -> tuple[Column, ...]:
        by_placing = LooScoring.from_json(scoring).method == "placing"
        return (
            Column("P", "Played"),
            Column("W", "Tables won", is_vital=False),
            Column("Stakes", "Net winnings, counted in stakes", is_vital=by_placing),
            Column("Score", "Best placings added up" if by_placing else "Stakes less deductions"),
        )

    def lines(self, entries: Sequence[int], played: Sequence[Played], terms: Terms) -> list[Line]:
        rows = loo_standings(
            entries,
            map(_table, played),
            LooScoring.from_json(terms.scoring),
            season_rounds=terms.rounds,
            deductions=terms.deductions,
            decided=terms.decided,
        )
        stake_places = places_for(row.net_stakes for row in rows)
        score_places = places_for(row.score for row in rows)
        return [_line(row, stake_places, score_places) for row in rows]

    def grid(self, names: Mapping[int, str], played: Sequence[Played], terms: Terms) -> Grid:
        scoring = LooScoring.from_json(terms.scoring)
        headings = _round_headings(played)
        by_placing = scoring.method == "placing"
        best = scoring.counted(max(terms.rounds, len(headings))) if by_placing else len(played)
        sat: dict[int, list[tuple[Played, LooMatch]]] = {entry: [] for entry in names}
        for one in played:
            table = _table(one)
            for entry in sat.keys() & one.sides:
                sat[entry].append((one, table))
        caption = "Each player’s placing and net chips, round by round."
        if by_placing:
            caption += f" Placings that are struck out are not among a player’s best {best}."
        return Grid(
            caption,
            list(headings.values()),
            {entry: _cells(entry, sat[entry], list(headings), best) for entry in names},
        )

    def write_score(self, score: int) -> str:
        return figure(score, signed=True)

    def describe_scoring(self, scoring: Json, rounds: int) -> str:
        return LooScoring.from_json(scoring).describe(rounds)


def _round(one: Played) -> Hashable:
    return one.round or one.day


def _table(one: Played) -> LooMatch:
    chips = dict(zip(one.sides, one.scores, strict=True))
    return LooMatch(_round(one), chips, one.rules.get("stake", 1))


def _line(row: PlayerRow, stake_places: int, score_places: int) -> Line:
    stakes = figure(row.net_stakes, stake_places, signed=True)
    return Line(
        place=row.place,
        played=row.played,
        score=row.score,
        cells=(str(row.played), str(row.won), stakes, figure(row.score, score_places)),
        form=tuple(map(_placing, row.form)),
        row=row,
        is_qualified=row.qualified,
    )


@cache
def _placing(placing: Fraction) -> Mark:
    percent = round(placing)
    return Mark(
        str(percent),
        f"above {percent}% of the table",
        "good" if percent > MID_TABLE else "bad" if percent < MID_TABLE else "plain",
    )


def _round_headings(played: Sequence[Played]) -> dict[Hashable, str]:
    days = {_round(one): one.day for one in played}
    so_far: Counter[object] = Counter()
    headings = {}
    for round_, day in days.items():
        so_far[day] += 1
        headings[round_] = format_date(day, "j M") + (f" ({so_far[day]})" * (so_far[day] > 1))
    return headings


def _cells(
    entry: int, sat: list[tuple[Played, LooMatch]], rounds: list[Hashable], best: int
) -> list[list[Mark] | None]:
    marks: dict[Hashable, list[Mark]] = {round_: [] for round_ in rounds}
    best_first = sorted(sat, key=lambda pair: pair[1].placing(entry), reverse=True)
    for index, (one, table) in enumerate(best_first):
        marks[table.round].append(
            replace(
                _placing(table.placing(entry)),
                detail=figure(table.chips[entry], signed=True),
                match=one.match,
                counts=index < best,
            )
        )
    return list(marks.values())
