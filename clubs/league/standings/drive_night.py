"""One night of a drive. Each player takes their side's points and letters."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from clubs.league.draws.draw import Side
from clubs.league.errors import LeagueError
from clubs.league.loser import FORM_LENGTH, LoserMatch, Outcome, Showing, record_of
from clubs.league.ranking import Place, decision, fixed, rank
from clubs.league.scoring import LOSER_TIE_BREAKS, LoserScoring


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
class DriveRow:
    player: int
    place: Place
    played: int
    won: int
    lost: int
    forfeited: int
    rested: int
    letters_taken: int
    letters_given: int
    deducted: int
    points: Fraction
    form: tuple[Outcome, ...]  # The latest last.

    @property
    def letter_difference(self) -> int:
        return self.letters_given - self.letters_taken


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
        fixed(
            "letter_difference",
            LOSER_TIE_BREAKS["letter_difference"],
            {p: sum(s.given - s.taken for s in record[p]) for p in players},
        ),
        decision(decided),
    ]

    def row(place: Place) -> DriveRow:
        player = place.competitor
        outcomes = [showing.outcome for showing in record[player]]
        return DriveRow(
            player=player,
            place=place,
            played=len(outcomes),
            won=outcomes.count("won"),
            lost=outcomes.count("lost"),
            forfeited=outcomes.count("forfeited"),
            rested=rested[player],
            letters_taken=sum(showing.taken for showing in record[player]),
            letters_given=sum(showing.given for showing in record[player]),
            deducted=deductions.get(player, 0),
            points=points[player],
            form=tuple(outcomes[-FORM_LENGTH:]),
        )

    return [row(place) for place in rank(players, measures)]


def _record(matches: Iterable[DriveMatch], scoring: LoserScoring) -> Mapping[int, list[Showing]]:
    record: defaultdict[int, list[Showing]] = defaultdict(list)
    for match in matches:
        by_side = record_of([match.between_sides()], scoring)
        for side, partners in enumerate((match.home, match.away)):
            for player in partners:
                record[player] += by_side[side]
    return record
