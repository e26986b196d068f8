"""The two clubs' running score in a friendly."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from fractions import Fraction

from clubs.league.loo import LooMatch
from clubs.league.ranking import Value
from clubs.league.standings.drive_night import DriveMatch


@dataclass(frozen=True)
class ClubScore:
    home: Value
    visitors: Value


def loser_score(
    matches: Sequence[DriveMatch], home: Collection[int], visitors: Collection[int]
) -> ClubScore:
    """Matches won. A side that has players of both clubs wins for neither."""
    winners = [
        set(match.home if match.home_letters < match.away_letters else match.away)
        for match in matches
        if match.home_letters != match.away_letters
    ]

    def won(club: Collection[int], other: Collection[int]) -> int:
        return sum(not side.isdisjoint(club) and side.isdisjoint(other) for side in winners)

    return ClubScore(won(home, visitors), won(visitors, home))


def loo_score(
    matches: Sequence[LooMatch], home: Collection[int], visitors: Collection[int]
) -> ClubScore:
    """Each club's average placing, which is 0 until it has one."""

    def average(club: Collection[int]) -> Fraction:
        placings = [match.placing(p) for match in matches for p in match.chips if p in club]
        return sum(placings, Fraction()) / (len(placings) or 1)

    return ClubScore(average(home), average(visitors))
