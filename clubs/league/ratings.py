"""OpenSkill ratings, folded over results in the order in which they were played."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import lcm
from statistics import fmean

from openskill.models import PlackettLuce

_MODEL = PlackettLuce()
# Ratings are shown on a scale that card and chess players know.
SHOWN_START = 1500
SHOWN_PER_MU = 40


def shown_rating(mu: float) -> int:
    return round(SHOWN_START + SHOWN_PER_MU * (mu - _MODEL.mu))


@dataclass(frozen=True)
class Rating:
    """The estimate of a player's skill, and its standard deviation. The default is a newcomer."""

    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def shown(self) -> int:
        return shown_rating(self.mu)

    @property
    def shown_margin(self) -> int:
        return round(SHOWN_PER_MU * self.sigma)


@dataclass(frozen=True)
class Contest:
    """A result as ratings see it: each side's players and its score, of which more is better.

    None is a seat that is never rated, such as a bot's. Beside a rated partner it counts as a
    newcomer; a side with nobody rated is left out, so beating bots earns nothing.
    """

    id: int
    sides: Sequence[Sequence[int | None]]
    scores: Sequence[int]


@dataclass(frozen=True)
class Change:
    contest: int
    player: int
    before: Rating
    after: Rating


def rate(
    contests: Iterable[Contest], known: Mapping[int, Rating] | None = None
) -> Iterator[Change]:
    """Each player's rating after each contest, carrying on from the `known` ratings."""
    ratings = dict(known or {})
    for contest in contests:
        for change in _changes(contest, ratings):
            ratings[change.player] = change.after
            yield change


def _changes(contest: Contest, ratings: Mapping[int, Rating]) -> list[Change]:
    sides = [
        (side, score)
        for side, score in zip(contest.sides, contest.scores, strict=True)
        if any(player is not None for player in side)
    ]
    if len(sides) < 2:
        return []
    before = [[Rating() if p is None else ratings.get(p, Rating()) for p in s] for s, _ in sides]
    outcomes = [
        _MODEL.rate([[_MODEL.rating(r.mu, r.sigma) for r in side] for side in before], ranks=ranks)
        for ranks in _finishing_orders([score for _, score in sides])
    ]
    return [
        Change(
            contest.id,
            player,
            before[index][seat],
            Rating(
                fmean(outcome[index][seat].mu for outcome in outcomes),
                fmean(outcome[index][seat].sigma for outcome in outcomes),
            ),
        )
        for index, (side, _) in enumerate(sides)
        for seat, player in enumerate(side)
        if player is not None
    ]


def _finishing_orders(scores: list[int]) -> list[list[float]]:
    """Orders without ties, in which those who tied take each of their places equally often.

    Left to the model, two who tie for second can gain no more than whoever comes fourth, and ties
    are common in Loo. Averaging over these orders puts them between second and third.
    """
    return [
        [
            sum(other > score for other in scores)
            + (scores[:index].count(score) + turn) % scores.count(score)
            for index, score in enumerate(scores)
        ]
        for turn in range(lcm(*map(scores.count, scores)))
    ]
