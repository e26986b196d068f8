"""Players of Loo, by placings or by stakes."""

import sys
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import replace

from clubs.formats.rankings.base import (
    Column,
    Grid,
    Line,
    Mark,
    Played,
    Ranking,
    Terms,
    placing_mark,
    round_headings,
)
from clubs.league.loo import LooMatch, PlayerRow, loo_standings
from clubs.league.numerals import figure, places_for
from clubs.league.scoring import LooScoring
from games.engine.match import Json


class LooSeason(Ranking):
    settings: tuple[str, ...] = ("method", "best", "tie_breaks")
    figures = {
        "played": "played",
        "won": "won",
        "placing": "placing",
        "net_stakes": "net stakes",
        "deducted": "deducted",
        "score": "score",
    }

    def columns(self, scoring: Json) -> tuple[Column, ...]:
        by_placing = self._scoring(scoring).method == "placing"
        return (
            Column("P", "Played"),
            Column("W", "Tables won", is_vital=False),
            Column("Stakes", "Net winnings, counted in stakes", is_vital=by_placing),
            Column("Score", "Best placings added up" if by_placing else "Stakes less deductions"),
        )

    def lines(self, entries: Sequence[int], played: Sequence[Played], terms: Terms) -> list[Line]:
        rows = loo_standings(
            entries,
            map(as_table, played),
            self._scoring(terms.scoring),
            season_rounds=terms.rounds,
            deductions=terms.deductions,
            decided=terms.decided,
        )
        stake_places = places_for(row.net_stakes for row in rows)
        score_places = places_for(row.score for row in rows)
        return [_line(row, stake_places, score_places) for row in rows]

    def grid(self, names: Mapping[int, str], played: Sequence[Played], terms: Terms) -> Grid:
        scoring = self._scoring(terms.scoring)
        headings = round_headings(played)
        by_placing = scoring.method == "placing"
        best = scoring.counted(max(terms.rounds, len(headings))) if by_placing else len(played)
        sat: dict[int, list[tuple[Played, LooMatch]]] = {entry: [] for entry in names}
        for one in played:
            table = as_table(one)
            for entry in sat.keys() & one.sides:
                sat[entry].append((one, table))
        caption = "Each player’s placing and net chips, round by round."
        if by_placing and best < sys.maxsize:
            caption += f" Placings that are struck out are not among a player’s best {best}."
        return Grid(
            caption,
            list(headings.values()),
            {entry: _cells(entry, sat[entry], list(headings), best) for entry in names},
        )

    def describe(self, terms: Terms) -> str:
        return self._scoring(terms.scoring).describe(terms.rounds)

    def _scoring(self, stored: Json) -> LooScoring:
        return LooScoring.from_json(stored)


class LooNight(LooSeason):
    """Every placing counts."""

    settings = ()

    def describe(self, terms: Terms) -> str:
        return (
            "A match scores the percentage of the table that you finished above, ties counting "
            "half, and those are added up. Players who are level are separated by net stakes."
        )

    def _scoring(self, stored: Json) -> LooScoring:
        return LooScoring(best=sys.maxsize)


def _round(one: Played) -> Hashable:
    return one.round or one.day


def as_table(one: Played) -> LooMatch:
    chips = dict(zip(one.sides, one.scores, strict=True))
    compared = dict(zip(one.sides, one.compared, strict=True)) if one.compared else None
    return LooMatch(_round(one), chips, one.rules.get("stake", 1), compared)


def _line(row: PlayerRow, stake_places: int, score_places: int) -> Line:
    stakes = figure(row.net_stakes, stake_places, signed=True)
    return Line(
        place=row.place,
        played=row.played,
        score=row.score,
        cells=(str(row.played), str(row.won), stakes, figure(row.score, score_places)),
        form=tuple(map(placing_mark, row.form)),
        row=row,
        is_qualified=row.qualified,
    )


def _cells(
    entry: int, sat: list[tuple[Played, LooMatch]], rounds: list[Hashable], best: int
) -> list[list[Mark] | None]:
    marks: dict[Hashable, list[Mark]] = {round_: [] for round_ in rounds}
    best_first = sorted(sat, key=lambda pair: pair[1].placing(entry), reverse=True)
    for index, (one, table) in enumerate(best_first):
        marks[table.round].append(
            replace(
                placing_mark(table.placing(entry)),
                detail=figure(table.chips[entry], signed=True),
                match=one.match,
                counts=index < best,
            )
        )
    return list(marks.values())
