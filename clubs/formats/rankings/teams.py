"""Loser teams, by points."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from clubs.formats.rankings.base import Column, Grid, Line, Mark, Played, Ranking, Terms
from clubs.league.loser import WORD, LoserMatch, TeamRow, loser_standings
from clubs.league.numerals import figure
from clubs.league.scoring import LoserScoring
from games.engine.match import Json

FORM = {
    "won": Mark("W", "won", "good"),
    "lost": Mark("L", "lost", "bad"),
    "forfeited": Mark("F", "forfeited"),
}


class TeamsSeason(Ranking):
    settings: tuple[str, ...] = ("win", "loss", "forfeit", "tie_breaks")
    figures = {
        "played": "played",
        "won": "won",
        "lost": "lost",
        "forfeited": "forfeited",
        "letters_taken": "letters taken",
        "letters_given": "letters given",
        "letter_difference": "letter difference",
        "deducted": "deducted",
        "points": "points",
    }

    def columns(self, scoring: Json) -> tuple[Column, ...]:
        return (
            Column("P", "Played"),
            Column("W", "Won"),
            Column("L", "Lost", is_vital=False),
            Column("F", "Forfeited", is_vital=False),
            Column("LD", "Letter difference"),
            Column("Pts", "Points"),
        )

    def lines(self, entries: Sequence[int], played: Sequence[Played], terms: Terms) -> list[Line]:
        rows = loser_standings(
            entries,
            map(as_match, played),
            self._scoring(terms.scoring),
            deductions=terms.deductions,
            decided=terms.decided,
        )
        return [_line(row) for row in rows]

    def grid(self, names: Mapping[int, str], played: Sequence[Played], terms: Terms) -> Grid:
        marks: dict[tuple[int, ...], list[Mark]] = {}
        for one in played:
            marks.setdefault(one.sides, []).append(letters_mark(one, 0))
            marks.setdefault(one.sides[::-1], []).append(letters_mark(one, 1))
        return Grid(
            "Whether the team on the left won or lost, and the letters that the winners took.",
            list(names.values()),
            {
                team: [None if team == other else marks.get((team, other), []) for other in names]
                for team in names
            },
        )

    def describe(self, terms: Terms) -> str:
        return self._scoring(terms.scoring).describe()

    def _scoring(self, stored: Json) -> LoserScoring:
        return LoserScoring.from_json(stored)


class TeamsNight(TeamsSeason):
    def _scoring(self, stored: Json) -> LoserScoring:
        return replace(LoserScoring.from_json(stored), tie_breaks=("letter_difference",))


def as_match(one: Played) -> LoserMatch:
    return LoserMatch(one.sides[0], one.sides[1], one.scores[0], one.scores[1], *one.forfeits)


def _line(row: TeamRow) -> Line:
    counts = (row.played, row.won, row.lost, row.forfeited)
    return Line(
        place=row.place,
        played=row.played,
        score=row.points,
        cells=(*map(str, counts), figure(row.letter_difference, signed=True), figure(row.points)),
        form=tuple(FORM[outcome] for outcome in row.form),
        row=row,
    )


def letters_mark(one: Played, side: int) -> Mark:
    own, theirs = one.scores[side], one.scores[1 - side]
    outcome = "forfeited" if one.forfeits[side] else "won" if own < theirs else "lost"
    detail = "forfeit" if any(one.forfeits) else WORD[: min(own, theirs)] or "none"
    return replace(
        FORM[outcome], text="Won" if own < theirs else "Lost", detail=detail, match=one.match
    )
