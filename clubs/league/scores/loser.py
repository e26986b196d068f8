"""Loser's scores: letters, of which fewer is better."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from clubs.league.errors import LeagueError
from clubs.league.loser import ALL_LETTERS, WORD, LoserMatch
from clubs.league.scores import loser_figures
from clubs.league.scores.reckoner import Card, Figure, Hand, Reckoner, Showing
from clubs.league.scores.score import Score
from games.engine.loser.explanation import explain
from games.engine.loser.settlement import Outcome, Tally, concede
from games.engine.match import Json
from games.engine.reading import BadOutcome

HOME, AWAY = SIDES = (0, 1)


def forfeit(*sides: int) -> Score:
    return Score([ALL_LETTERS * (side in sides) for side in SIDES], forfeited=sorted(sides))


def spelt(letters: int) -> str:
    return WORD[:letters] or "no letters"


def tally_of(outcomes: Iterable[Json]) -> Tally:
    """Raises `BadOutcome`."""
    tally = Tally()
    for outcome in outcomes:
        tally = tally.after(Outcome.from_json(outcome))
    return tally


class LoserReckoner(Reckoner):
    hand = "round"
    tally = staticmethod(loser_figures.tally)
    figures_from = staticmethod(loser_figures.figures_from)

    def check(self, score: Score, seats: int, rules: Json) -> None:
        if len(score.scores) != len(SIDES):
            raise LeagueError("Give the letters of both teams.")
        home, away = score.scores
        LoserMatch(HOME, AWAY, home, away, HOME in score.forfeited, AWAY in score.forfeited)
        try:
            letters = tally_of(score.outcomes).letters
        except BadOutcome as error:
            raise LeagueError(str(error)) from error
        if score.conceded_by is not None:
            letters = concede(letters, score.conceded_by)
        if score.outcomes and letters != (home, away):
            raise LeagueError("The calls do not add up to those letters.")

    def describe(self, score: Score, sides: Sequence[str]) -> str:
        letters = score.scores
        if len(score.forfeited) == len(SIDES):
            return f"{sides[HOME]} and {sides[AWAY]} both forfeited"
        if ALL_LETTERS not in letters:
            home, away = (f"{sides[side]} had {spelt(letters[side])}" for side in SIDES)
            return f"Abandoned when {home} and {away}"
        loser = letters.index(ALL_LETTERS)
        beat = f"{sides[1 - loser]} beat {sides[loser]}"
        if score.forfeited:
            return f"{beat} by forfeit"
        return f"{beat}, {spelt(letters[1 - loser])} to {WORD}"

    def shown(self, score: int) -> str:
        return WORD[:score] or "–"

    def said(self, score: int) -> str:
        return spelt(score)

    def verdict(self, score: Score, side: int) -> str:
        if side in score.forfeited:
            return "Forfeited"
        return "Won" if score.scores[side] < ALL_LETTERS else "Lost"

    def merits(self, scores: Sequence[int]) -> Sequence[int]:
        return [int(letters < ALL_LETTERS) for letters in scores]

    def as_it_stood(self, score: Score, rules: Json) -> Score | None:
        """Whoever was behind is taken to have conceded."""
        if score.scores[HOME] == score.scores[AWAY]:
            return None
        behind = score.scores.index(max(score.scores))
        return replace(score, scores=concede(tuple(score.scores), behind), conceded_by=behind)

    def card(
        self, outcomes: Sequence[Json], seats: int, first_dealer: int | None, rules: Json
    ) -> Card | None:
        if not seats:
            return None
        tally, hands = Tally(), []
        for outcome in outcomes:
            tally = tally.after(Outcome.from_json(outcome))
            hands.append(Hand(explain(tally, seats), tally.letters))
        ending = Score(tally.letters, outcomes) if tally.over else None
        return Card(hands, tally.letters, tally.over, ending, f"Round {len(hands) + 1}")

    def figures(self, showings: Sequence[Showing]) -> list[Figure]:
        return loser_figures.figures(showings)
