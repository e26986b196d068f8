"""Loo's scores: net chips, which add up to nought."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from clubs.league.errors import LeagueError
from clubs.league.numerals import figure
from clubs.league.scores import loo_figures
from clubs.league.scores.reckoner import Card, Figure, Hand, Reckoner, Showing
from clubs.league.scores.score import Score
from games.engine.loo.explanation import explain
from games.engine.loo.rules import SEAT_COUNTS
from games.engine.loo.settlement import Outcome, Tally
from games.engine.match import Json
from games.engine.reading import BadOutcome
from games.engine.seating import from_left_of
from games.engine.wording import counted, listed, named


def tally_of(outcomes: Iterable[Json], seats: int, first_dealer: int, rules: Json) -> Tally:
    """Raises `BadOutcome`."""
    tally = Tally.start(seats, first_dealer, rules)
    for outcome in outcomes:
        tally = tally.after(Outcome.from_json(outcome))
    return tally


def from_counters(counters: Sequence[int], start: int, pot: int, last_dealer: int) -> list[int]:
    """Net chips, from what lies in front of each seat. The pot is shared as the rules say."""
    seats = len(counters)
    found, due = sum(counters) + pot, start * seats
    if found != due:
        raise LeagueError(
            f"The sheet is {counted(abs(found - due), 'counter')} "
            f"{'over' if found > due else 'short'}: {seats} players who began with {start} "
            f"each should have {due} between them and the pot, not {found}."
        )
    each, odd = divmod(pot, seats)
    lucky = from_left_of(last_dealer, seats)[:odd]
    return [held - start + each + (seat in lucky) for seat, held in enumerate(counters)]


def check_balance(chips: Sequence[int]) -> None:
    if out := sum(chips):
        won, lost = sum(n for n in chips if n > 0), -sum(n for n in chips if n < 0)
        raise LeagueError(
            f"The sheet is {counted(abs(out), 'chip')} out: the winners are up {won} "
            f"and the losers are down {lost}. The chips must add up to 0."
        )


class LooReckoner(Reckoner):
    hand = "deal"
    tally = staticmethod(loo_figures.tally)
    figures_from = staticmethod(loo_figures.figures_from)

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
        if score.abandoned:
            return f"Abandoned with {listed(top)} {counted(best, 'chip')} up"
        verb = "won" if len(top) == 1 else "shared the win"
        return f"{listed(top)} {verb}, {counted(best, 'chip')} up"

    def detail(self, score: Score, sides: Sequence[str]) -> str:
        pairs = zip(sides, score.scores, strict=False)
        return ", ".join(f"{name} {self.shown(chips)}" for name, chips in pairs)

    def shown(self, score: int) -> str:
        return figure(score, signed=True)

    def verdict(self, score: Score, side: int) -> str:
        own = score.scores[side]
        place = 1 + sum(chips > own for chips in score.scores)
        ordinal = {1: "1st", 2: "2nd", 3: "3rd"}.get(place, f"{place}th")
        shared = "=" if score.scores.count(own) > 1 else ""
        return f"{ordinal}{shared} of {len(score.scores)}, {self.shown(own)}"

    def merits(self, scores: Sequence[int]) -> Sequence[int]:
        return scores

    def as_it_stood(self, score: Score, rules: Json) -> Score | None:
        """The unfinished deal is struck out, and the pot is shared."""
        if not score.outcomes or score.first_dealer is None:
            return None
        tally = tally_of(score.outcomes, len(score.scores), score.first_dealer, rules)
        return replace(score, scores=tally.finished().chips)

    def card(
        self, outcomes: Sequence[Json], seats: int, first_dealer: int | None, rules: Json
    ) -> Card | None:
        if first_dealer is None:
            return None
        tally, hands = Tally.start(seats, first_dealer, rules), []
        for outcome in outcomes:
            tally = tally.after(Outcome.from_json(outcome))
            hands.append(Hand(explain(tally), tally.chips))
        ending = None
        if hands:
            early = not tally.over and tally.deals is not None
            ending = Score(tally.finished().chips, outcomes, first_dealer, stopped_early=early)
        next_hand = f"Deal {len(hands) + 1}" + (f" of {tally.deals}" if tally.deals else "")
        prompt = (
            f"{named([tally.dealer])} deals and antes {tally.rules.ante}, which makes the pot "
            f"{tally.pot + tally.rules.ante}. The loo is {tally.loo}."
        )
        return Card(hands, tally.chips, tally.over, ending, next_hand, prompt, tally.dealer)

    def figures(self, showings: Sequence[Showing]) -> list[Figure]:
        return loo_figures.figures(showings)
