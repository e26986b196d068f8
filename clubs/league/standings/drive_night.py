"""One night of a drive. Each player takes their side's points and letters."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from clubs.league.draws.draw import Side
from clubs.league.errors import LeagueError
from clubs.league.loser import (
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
class DriveMatch:
    """A `LoserMatch` between sides of players. Guests and bots need ids too."""

    home: Side
    away: Side
    home_letters: int
    away_letters: int
    home_forfeit: bool = False
    away_forfeit: bool = False

    def __post_init__(self) -> None:
        if len({*self.home, *self.away}) != len(self.home) + len(self.away):
            raise LeagueError("Nobody can take two seats.")
        self.between_sides()

    def between_sides(self) -> LoserMatch:
        """The result, with home as team 0 and away as team 1."""
        return LoserMatch(
            0, 1, self.home_letters, self.away_letters, self.home_forfeit, self.away_forfeit
        )


@dataclass(frozen=True)
class DriveRow(TeamRow):
    """A player is a team of one."""

    rested: int

    @property
    def player(self) -> int:
        return self.team


def drive_night(
    players: Sequence[int],
    matches: Iterable[DriveMatch],
    rests: Iterable[int] = (),
    scoring: LoserScoring | None = None,
    *,
    deductions: Mapping[int, int] | None = None,
    decided: Sequence[int] = (),
) -> list[DriveRow]:
    """`players` by points and then letter difference. `rests` names a player for each rest."""
    scoring, deductions, rested = scoring or LoserScoring(), deductions or {}, Counter(rests)
    record = _record(matches, scoring)
    rest = Fraction(scoring.win + scoring.loss, 2)
    points = {
        p: sum(s.points for s in record[p]) + rest * rested[p] - deductions.get(p, 0)
        for p in players
    }
    measures = [
        fixed("points", "points", points),
        tie_break("letter_difference", record),
        decision(decided),
    ]

    def row(place: Place) -> DriveRow:
        player = place.competitor
        plain = team_row(place, record[player], deductions.get(player, 0))
        return DriveRow(**vars(replace(plain, points=points[player])), rested=rested[player])

    return [row(place) for place in rank(players, measures)]


def _record(matches: Iterable[DriveMatch], scoring: LoserScoring) -> Mapping[int, list[Showing]]:
    record: defaultdict[int, list[Showing]] = defaultdict(list)
    for match in matches:
        by_side = record_of([match.between_sides()], scoring)
        for side, partners in enumerate((match.home, match.away)):
            for player in partners:
                record[player] += by_side[side]
    return record
