"""A ladder, in either game: by a rating from its own matches alone, less its uncertainty."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from clubs.league.loser import FORM_LENGTH
from clubs.league.ranking import Place, decision, fixed, having_played, rank
from clubs.league.ratings import Contest, Rating, rate

MATCHES_TO_QUALIFY = 5


@dataclass(frozen=True)
class LadderRow:
    player: int
    place: Place
    played: int  # Only those that were rated: a match against nothing but bots is not.
    won: int  # Alone or jointly.
    rating: Rating
    score: int  # The rating less its margin, both as they are shown.
    qualified: bool  # False for one who is listed below the rest for playing too seldom.
    form: tuple[int, ...]  # Changes in the rating, the latest last.


def ladder_standings(
    players: Sequence[int], contests: Iterable[Contest], *, decided: Sequence[int] = ()
) -> list[LadderRow]:
    """The table for `players`, from the season's `contests` in the order played."""
    by_id = {contest.id: contest for contest in contests}
    changes = defaultdict(list)
    for change in rate(by_id.values()):
        changes[change.player].append(change)
    ratings = {p: changes[p][-1].after if changes[p] else Rating() for p in players}
    scores = {p: rating.shown - rating.shown_margin for p, rating in ratings.items()}
    qualified = {p: len(changes[p]) >= MATCHES_TO_QUALIFY for p in players}
    measures = [
        having_played({p: len(changes[p]) for p in players}),
        fixed("qualified", f"playing at least {MATCHES_TO_QUALIFY} matches", qualified),
        fixed("rating", "rating less its uncertainty", scores),
        decision(decided),
    ]

    def row(place: Place) -> LadderRow:
        player = place.competitor
        return LadderRow(
            player=player,
            place=place,
            played=len(changes[player]),
            won=sum(_has_won(player, by_id[change.contest]) for change in changes[player]),
            rating=ratings[player],
            score=scores[player],
            qualified=qualified[player],
            form=tuple(c.after.shown - c.before.shown for c in changes[player][-FORM_LENGTH:]),
        )

    return [row(place) for place in rank(players, measures, first_tie_break=3)]


def _has_won(player: int, contest: Contest) -> bool:
    sides = zip(contest.sides, contest.scores, strict=True)
    return any(player in side and score == max(contest.scores) for side, score in sides)
