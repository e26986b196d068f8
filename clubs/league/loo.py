"""Standings for players of Loo. The arithmetic is exact, so that a tie is really a tie."""

import math
from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from clubs.league.errors import LeagueError
from clubs.league.ranking import Place, Value, decision, fixed, having_played, rank
from clubs.league.scoring import LOO_METHODS, LOO_TIE_BREAKS, LooScoring

FORM_LENGTH = 5

# A season has few different placings, and each is slow to make.
_fraction = lru_cache(maxsize=1024)(Fraction)


@dataclass(frozen=True)
class LooMatch:
    """One table's net chips, by player. Guests and bots need ids too, if only negative ones."""

    round: Hashable  # Equal for the tables of one seating of the room.
    chips: Mapping[int, int]
    stake: int = 1
    # In duplicate: each player's chips less the average of their seat at all the tables.
    compared: Mapping[int, Fraction] | None = None

    def __post_init__(self) -> None:
        if len(self.chips) < 2:
            raise LeagueError("Nobody plays Loo alone.")
        if self.stake < 1:
            raise LeagueError("A stake is at least one chip.")
        if out := sum(self.chips.values()):
            raise LeagueError(f"The chips add up to {out}, and must add up to 0.")

    @property
    def merits(self) -> Mapping[int, Value]:
        """The chips that the standings count."""
        return self.compared or self.chips

    def placing(self, player: int) -> Fraction:
        return placing(self.merits[player], self.merits.values())


def placing(own: Value, chips: Iterable[Value]) -> Fraction:
    """The percentage of the others at a table that `own` chips beat, ties counting half."""
    return _placing_among(own, sorted(chips))


def _placing_among(own: Value, in_order: Sequence[Value]) -> Fraction:
    halves = bisect_left(in_order, own) + bisect_right(in_order, own) - 1
    return _fraction(50 * halves, len(in_order) - 1)


@dataclass(frozen=True)
class PlayerRow:
    player: int
    place: Place
    played: int
    won: int  # Tables topped, alone or jointly.
    counted: int  # The matches that make up `placing`.
    placing: Fraction
    net_stakes: Fraction
    deducted: int
    score: Fraction  # Placing or net stakes, as the season is ranked, less deductions.
    qualified: bool  # False for one who is listed below the rest for playing too seldom.
    form: tuple[Fraction, ...]  # Placings, the latest last.


def loo_standings(
    players: Sequence[int],
    matches: Iterable[LooMatch],
    scoring: LooScoring | None = None,
    *,
    season_rounds: int = 0,
    deductions: Mapping[int, int] | None = None,
    decided: Sequence[int] = (),
) -> list[PlayerRow]:
    """The table for `players`, from `matches` in the order played.

    Anyone else at a table, such as a guest, can be beaten but is not ranked. `season_rounds` is
    how many rounds the season will have; if more have been played, those are its length.
    """
    scoring, deductions, matches = scoring or LooScoring(), deductions or {}, list(matches)
    rounds_so_far = len({match.round for match in matches})
    best = scoring.counted(max(season_rounds, rounds_so_far))
    tallies = _tallies(players, matches, best)
    by_stakes = scoring.method == "stakes"
    scores = {
        player: (tally.net_stakes if by_stakes else tally.placing) - deductions.get(player, 0)
        for player, tally in tallies.items()
    }
    qualified = {p: not by_stakes or 2 * t.played >= rounds_so_far for p, t in tallies.items()}
    measures = [
        having_played({player: tally.played for player, tally in tallies.items()}),
        fixed("qualified", "playing at least half of the rounds", qualified),
        fixed(scoring.method, LOO_METHODS[scoring.method], scores),
        *(
            fixed(key, LOO_TIE_BREAKS[key], {p: t.tie_break(key) for p, t in tallies.items()})
            for key in scoring.tie_breaks
        ),
        decision(decided),
    ]

    def row(place: Place) -> PlayerRow:
        player = place.competitor
        tally = tallies[player]
        return PlayerRow(
            player=player,
            place=place,
            played=tally.played,
            won=tally.won,
            counted=min(best, tally.played),
            placing=tally.placing,
            net_stakes=tally.net_stakes,
            deducted=deductions.get(player, 0),
            score=scores[player],
            qualified=qualified[player],
            form=tally.form,
        )

    return [row(place) for place in rank(players, measures, first_tie_break=3)]


@dataclass(frozen=True)
class _Tally:
    played: int
    won: int
    placing: Fraction
    net_stakes: Fraction
    form: tuple[Fraction, ...]

    def tie_break(self, key: str) -> Value:
        values: dict[str, Value] = {
            "net_stakes": self.net_stakes,
            "wins": self.won,
            "played": self.played,
        }
        return values[key]


def _tallies(players: Sequence[int], matches: list[LooMatch], best: int) -> dict[int, _Tally]:
    placings, stakes, won = defaultdict(list), defaultdict(list), Counter[int]()
    for match in matches:
        everyone = sorted(match.merits.values())
        for player, own in match.merits.items():
            placings[player].append(_placing_among(own, everyone))
            stakes[player].append(_fraction(own, match.stake))
            won[player] += own == everyone[-1]
    return {one: _tally(placings[one], stakes[one], won[one], best) for one in players}


def _tally(placings: list[Fraction], stakes: list[Fraction], won: int, best: int) -> _Tally:
    counted = placings if len(placings) <= best else sorted(placings, key=float)[-best:]
    return _Tally(
        played=len(placings),
        won=won,
        placing=_total(counted),
        net_stakes=_total(stakes),
        form=tuple(placings[-FORM_LENGTH:]),
    )


def _total(parts: list[Fraction]) -> Fraction:
    """Their sum, reduced once and not at every step, which is most of a big table's cost."""
    ratios = [part.as_integer_ratio() for part in parts]
    common = math.lcm(*(below for _, below in ratios))
    return Fraction(sum(above * (common // below) for above, below in ratios), common)
