"""Players on a ladder, in either game."""

from collections.abc import Sequence

from clubs.formats.rankings.base import Column, Line, Mark, Played, Ranking, Terms
from clubs.league.numerals import figure
from clubs.league.ratings import Contest
from clubs.league.scores import Reckoner
from clubs.league.standings.ladder import MATCHES_TO_QUALIFY, ladder_standings
from games.engine.match import Json


class LadderRanking(Ranking):
    figures = {"played": "played", "won": "won", "score": "score"}
    has_points = has_grid = False
    unqualified = "Too few matches"

    def __init__(self, reckoner: Reckoner) -> None:
        self._reckoner = reckoner

    def columns(self, scoring: Json) -> tuple[Column, ...]:
        return (
            Column("P", "Played"),
            Column("W", "Won", is_vital=False),
            Column("Rating", "Rating from this ladder’s matches"),
            Column("Score", "Rating less its uncertainty"),
        )

    def lines(self, entries: Sequence[int], played: Sequence[Played], terms: Terms) -> list[Line]:
        contests = [self._contest(one) for one in played if not any(one.forfeits)]
        return [
            Line(
                place=row.place,
                played=row.played,
                score=row.score,
                cells=tuple(map(figure, (row.played, row.won, row.rating.shown, row.score))),
                form=tuple(map(_change, row.form)),
                row=row,
                is_qualified=row.qualified,
            )
            for row in ladder_standings(entries, contests, decided=terms.decided)
        ]

    def describe(self, terms: Terms) -> str:
        return (
            "Everyone has a rating from this ladder’s matches alone, and is ranked by it less its "
            f"uncertainty, which shrinks with play. Until you have played {MATCHES_TO_QUALIFY} "
            "matches, you are listed below those who have."
        )

    def _contest(self, one: Played) -> Contest:
        sides = (one.on_side(side) for side in range(len(one.scores)))
        rated = [[entry if entry >= 0 else None for entry in side] for side in sides]
        return Contest(one.match, rated, self._reckoner.merits(one.scores))


def _change(points: int) -> Mark:
    if points < 0:
        return Mark("↓", f"down {-points}", "bad")
    return Mark("↑", f"up {points}", "good" if points else "plain")
