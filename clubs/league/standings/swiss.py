"""A Swiss: by points, then the opponents' points, then letter difference."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from clubs.league.loser import (
    FORM_LENGTH,
    LoserMatch,
    Showing,
    TeamRow,
    record_of,
    team_row,
    tie_break,
)
from clubs.league.ranking import Place, decision, fixed, rank
from clubs.league.scoring import LoserScoring


@dataclass(frozen=True)
class SwissRow(TeamRow):
    """A bye is among the matches played and won, but is not shown in the form."""

    byes: int
    opponents_points: int


def swiss_standings(
    teams: Sequence[int],
    matches: Iterable[LoserMatch],
    byes: Iterable[int] = (),
    scoring: LoserScoring | None = None,
    *,
    deductions: Mapping[int, int] | None = None,
    decided: Sequence[int] = (),
) -> list[SwissRow]:
    """`byes` names a team for each bye. A deduction costs a team's opponents nothing."""
    scoring, deductions, had = scoring or LoserScoring(), deductions or {}, Counter(byes)
    record = record_of(matches, scoring)
    bye = Showing(None, "won", scoring.win, taken=0, given=0)

    def earned(team: int) -> int:
        return sum(showing.points for showing in record[team]) + bye.points * had[team]

    opponents = {
        t: sum(earned(s.opponent) for s in record[t] if s.opponent is not None) for t in teams
    }
    measures = [
        fixed("points", "points", {t: earned(t) - deductions.get(t, 0) for t in teams}),
        fixed("opponents_points", "their opponents’ points", opponents),
        tie_break("letter_difference", record),
        decision(decided),
    ]

    def row(place: Place) -> SwissRow:
        team = place.competitor
        plain = team_row(place, record[team] + [bye] * had[team], deductions.get(team, 0))
        full = SwissRow(**vars(plain), byes=had[team], opponents_points=opponents[team])
        return replace(full, form=tuple(s.outcome for s in record[team][-FORM_LENGTH:]))

    return [row(place) for place in rank(teams, measures)]
