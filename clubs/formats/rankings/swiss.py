"""Loser teams in a Swiss."""

from collections.abc import Sequence

from clubs.formats.rankings.base import Column, Line, Played, Terms
from clubs.formats.rankings.teams import FORM, TeamsSeason, as_match
from clubs.league.numerals import figure
from clubs.league.standings.swiss import swiss_standings
from games.engine.match import Json
from games.engine.wording import counted


class Swiss(TeamsSeason):
    settings = ("win", "loss", "forfeit")
    figures = {**TeamsSeason.figures, "byes": "byes", "opponents_points": "opponents' points"}

    def columns(self, scoring: Json) -> tuple[Column, ...]:
        return (
            Column("P", "Played, with any bye"),
            Column("W", "Won", is_vital=False),
            Column("Opp", "Opponents’ points"),
            Column("LD", "Letter difference"),
            Column("Pts", "Points"),
        )

    def lines(self, entries: Sequence[int], played: Sequence[Played], terms: Terms) -> list[Line]:
        rows = swiss_standings(
            entries,
            map(as_match, played),
            terms.rests_beside(played),
            self._scoring(terms.scoring),
            deductions=terms.deductions,
            decided=terms.decided,
        )
        return [
            Line(
                place=row.place,
                played=row.played,
                score=row.points,
                cells=(
                    *map(figure, (row.played, row.won, row.opponents_points)),
                    figure(row.letter_difference, signed=True),
                    figure(row.points),
                ),
                form=tuple(FORM[outcome] for outcome in row.form),
                row=row,
            )
            for row in rows
        ]

    def describe(self, terms: Terms) -> str:
        return (
            f"It lasts {counted(terms.rounds, 'round')}. Each pairs the teams that are nearest "
            f"on points. {self._scoring(terms.scoring).describe_points()} A bye is a win "
            "with no letters. Teams who are level are separated by their opponents’ points, then "
            "by letter difference."
        )
