"""Loser teams in a knockout."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from msgspec import structs

from clubs.formats.rankings.base import (
    Column,
    Line,
    Played,
    Ranking,
    Terms,
)
from clubs.formats.rankings.teams import FORM
from clubs.league.playoffs import Tie, bracket
from clubs.league.standings.knockout import knockout_standings
from games.engine.match import Json


class Knockout(Ranking):
    figures = {"played": "played", "won": "won", "reached": "reached"}
    has_points = has_grid = False

    def columns(self, scoring: Json) -> tuple[Column, ...]:
        return Column("P", "Played"), Column("W", "Won"), Column("Reached", "How far they got")

    def lines(self, entries: Sequence[int], played: Sequence[Played], terms: Terms) -> list[Line]:
        if len(terms.seeds) < 2:
            return []
        form = defaultdict(list)
        for one in played:
            for team in one.sides:
                form[team].append(FORM["won" if team == winner(one) else "lost"])
        return [
            Line(
                place=row.place,
                played=row.played,
                score=row.won,
                cells=(str(row.played), str(row.won), row.reached),
                form=tuple(form[row.team]),
                row=row,
            )
            for row in knockout_standings(terms.seeds, as_played(terms.seeds, played))
            if row.team in entries
        ]

    def describe(self, terms: Terms) -> str:
        return (
            "Whoever loses is out, and the best seeds have any byes. Teams that go out at the "
            "same stage share their place."
        )


def as_played(seeds: Sequence[int], played: Iterable[Played]) -> list[list[Tie]]:
    """The bracket. A tie that has been played stands, whatever was corrected before it."""
    ties = {one.tie: one for one in played if one.tie}
    winners = {tie: won for tie, one in ties.items() if (won := winner(one))}
    return bracket(seeds, winners, {tie: (one.sides[0], one.sides[1]) for tie, one in ties.items()})


def in_their_ties(seeds: Sequence[int], played: Iterable[Played]) -> list[Played]:
    """For results that are in order, but do not say where in the bracket they belong."""
    placed: list[Played] = []
    for one in played:
        ties = [tie for stage in as_played(seeds, placed) for tie in stage if tie.winner is None]
        if tie := max(ties, key=lambda tie: len({tie.home, tie.away} & {*one.sides}), default=None):
            placed.append(structs.replace(one, tie=(tie.stage, tie.slot)))
    return placed


def winner(one: Played) -> int | None:
    """None if both forfeited."""
    home, away = one.scores
    return None if home == away else one.sides[home > away]
