"""Standings for teams that play Loser."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from clubs.league.errors import LeagueError
from clubs.league.ranking import Measure, Place, Value, decision, fixed, rank
from clubs.league.scoring import LOSER_TIE_BREAKS, LoserScoring

WORD = "LOSER"
ALL_LETTERS = len(WORD)
FORM_LENGTH = 5

Outcome = Literal["won", "lost", "forfeited"]


@dataclass(frozen=True)
class LoserMatch:
    """The letters that each team took. Whoever has all five lost."""

    home: int
    away: int
    home_letters: int
    away_letters: int
    home_forfeit: bool = False
    away_forfeit: bool = False

    def __post_init__(self) -> None:
        if self.home == self.away:
            raise LeagueError("A team cannot play itself.")
        fewer, more = sorted((self.home_letters, self.away_letters))
        if self.home_forfeit or self.away_forfeit:
            due = (ALL_LETTERS * self.home_forfeit, ALL_LETTERS * self.away_forfeit)
            if (self.home_letters, self.away_letters) != due:
                raise LeagueError("A team that forfeits takes five letters, and its opponent none.")
        elif not 0 <= fewer < more == ALL_LETTERS:
            raise LeagueError("A match ends with five letters for one team, 0 to 4 for the other.")


@dataclass(frozen=True)
class TeamRow:
    team: int
    place: Place
    played: int
    won: int
    lost: int
    forfeited: int
    letters_taken: int
    letters_given: int
    deducted: int
    points: Value
    form: tuple[Outcome, ...]  # The latest last.

    @property
    def letter_difference(self) -> int:
        return self.letters_given - self.letters_taken


@dataclass(frozen=True)
class Showing:
    """One match, as one of its teams saw it."""

    opponent: int | None  # None for a bye.
    outcome: Outcome
    points: int
    taken: int
    given: int


Record = Mapping[int, list[Showing]]


def loser_standings(
    teams: Sequence[int],
    matches: Iterable[LoserMatch],
    scoring: LoserScoring | None = None,
    *,
    deductions: Mapping[int, int] | None = None,
    decided: Sequence[int] = (),
) -> list[TeamRow]:
    """The table for `teams`, from `matches` in the order played.

    A match against a team that is not listed still counts for the one that is. `deductions` are
    the points taken from each team, and `decided` is an organiser's ruling on what is left level.
    """
    scoring, deductions = scoring or LoserScoring(), deductions or {}
    record = record_of(matches, scoring)
    points = {t: sum(s.points for s in record[t]) - deductions.get(t, 0) for t in teams}
    measures = [
        fixed("points", "points", points),
        *(tie_break(key, record) for key in scoring.tie_breaks),
        decision(decided),
    ]
    return [
        team_row(place, record[place.competitor], deductions.get(place.competitor, 0))
        for place in rank(teams, measures)
    ]


def record_of(matches: Iterable[LoserMatch], scoring: LoserScoring) -> Record:
    """Each team's matches, in order. A team that has played none has an empty list."""
    worth = {"won": scoring.win, "lost": scoring.loss, "forfeited": scoring.forfeit}
    record = defaultdict(list)
    for m in matches:
        for team, opponent, taken, given, forfeit in (
            (m.home, m.away, m.home_letters, m.away_letters, m.home_forfeit),
            (m.away, m.home, m.away_letters, m.home_letters, m.away_forfeit),
        ):
            outcome: Outcome = "forfeited" if forfeit else "won" if taken < given else "lost"
            record[team].append(Showing(opponent, outcome, worth[outcome], taken, given))
    return record


# For each tie-break: whether only matches among the tied teams count, and what a match is worth.
_TIE_BREAKS: dict[str, tuple[bool, Callable[[Showing], int]]] = {
    "head_to_head_points": (True, lambda s: s.points),
    "head_to_head_letters": (True, lambda s: s.given - s.taken),
    "letter_difference": (False, lambda s: s.given - s.taken),
    "wins": (False, lambda s: s.outcome == "won"),
    "letters_given": (False, lambda s: s.given),
}


def tie_break(key: str, record: Record) -> Measure:
    among_tied, worth = _TIE_BREAKS[key]

    def values(level: Sequence[int]) -> dict[int, int] | None:
        if among_tied and not _have_all_met(level, record):
            return None
        return {
            team: sum(worth(s) for s in record[team] if not among_tied or s.opponent in level)
            for team in level
        }

    return Measure(key, LOSER_TIE_BREAKS[key], values)


def _have_all_met(teams: Sequence[int], record: Record) -> bool:
    return all({team, *(s.opponent for s in record[team])}.issuperset(teams) for team in teams)


def team_row(place: Place, showings: list[Showing], deducted: int) -> TeamRow:
    outcomes = [showing.outcome for showing in showings]
    return TeamRow(
        team=place.competitor,
        place=place,
        played=len(showings),
        won=outcomes.count("won"),
        lost=outcomes.count("lost"),
        forfeited=outcomes.count("forfeited"),
        letters_taken=sum(showing.taken for showing in showings),
        letters_given=sum(showing.given for showing in showings),
        deducted=deducted,
        points=sum(showing.points for showing in showings) - deducted,
        form=tuple(outcomes[-FORM_LENGTH:]),
    )
