"""Loo's scores: net chips, which add up to nought."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from clubs.league.errors import LeagueError
from clubs.league.scores.score import Reckoner, Score
from games.engine.loo.rules import SEAT_COUNTS
from games.engine.loo.settlement import Outcome, Tally
from games.engine.match import Json
from games.engine.reading import BadOutcome
from games.engine.wording import counted, listed


def signed(chips: int) -> str:
    return f"{chips:+}".replace("-", "−") if chips else "0"


def tally_of(outcomes: Iterable[Json], seats: int, first_dealer: int, rules: Json) -> Tally:
    """Raises `BadOutcome`."""
    tally = Tally.start(seats, first_dealer, rules)
    for outcome in outcomes:
        tally = tally.after(Outcome.from_json(outcome))
    return tally


def check_balance(chips: Sequence[int]) -> None:
    if out := sum(chips):
        won, lost = sum(n for n in chips if n > 0), -sum(n for n in chips if n < 0)
        raise LeagueError(
            f"The sheet is {counted(abs(out), 'chip')} out: the winners are up {won} "
            f"and the losers are down {lost}. The chips must add up to 0."
        )


class LooReckoner(Reckoner):
    def check(self, score: Score, seats: int, rules: Json) -> None:
        if seats not in SEAT_COUNTS:
            raise LeagueError(f"Loo needs five to ten players, and this table has {seats}.")
        if len(score.scores) != seats:
            raise LeagueError(f"Give the chips of each of the {seats} players.")
        if score.forfeited or score.conceded_by is not None:
            raise LeagueError("Nobody forfeits or concedes at Loo.")
        check_balance(score.scores)
        if score.outcomes:
            self._check_deals(score, rules)

    def _check_deals(self, score: Score, rules: Json) -> None:
        try:
            tally = tally_of(score.outcomes, len(score.scores), score.first_dealer or 0, rules)
        except BadOutcome as error:
            raise LeagueError(str(error)) from error
        if score.first_dealer is not None and tally.finished().chips != tuple(score.scores):
            raise LeagueError("The deals do not add up to those chips.")

    def describe(self, score: Score, sides: Sequence[str]) -> str:
        if sum(score.scores):
            return f"Abandoned with {counted(-sum(score.scores), 'chip')} in the pot"
        best = max(score.scores)
        if not best:
            return "Abandoned with everyone level" if score.abandoned else "Everyone finished level"
        top = [name for name, chips in zip(sides, score.scores, strict=False) if chips == best]
        verb = "won" if len(top) == 1 else "shared the win"
        return f"{listed(top)} {verb}, {counted(best, 'chip')} up"

    def detail(self, score: Score, sides: Sequence[str]) -> str:
        pairs = zip(sides, score.scores, strict=False)
        return ", ".join(f"{name} {signed(chips)}" for name, chips in pairs)

    def merits(self, scores: Sequence[int]) -> Sequence[int]:
        return scores

    def as_it_stood(self, score: Score, rules: Json) -> Score | None:
        """The unfinished deal is struck out, and the pot is shared."""
        if not score.outcomes or score.first_dealer is None:
            return None
        tally = tally_of(score.outcomes, len(score.scores), score.first_dealer, rules)
        return replace(score, scores=tally.finished().chips)
