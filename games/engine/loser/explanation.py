"""A settled round in plain sentences, with placeholders such as "{0}" for the players' names."""

from games.engine.loser.cards import BONUS_SET, PLAIN_SET, SET_OF_FIVE
from games.engine.loser.rules import TEAMS
from games.engine.loser.settlement import LETTERS, Tally, Word
from games.engine.wording import counted, named

SET_NAMES = {
    PLAIN_SET: "a set of four",
    BONUS_SET: "a set of four with its Bonus card",
    SET_OF_FIVE: "a set of five",
}


def explain(tally: Tally, seats: int) -> list[str]:
    """The tally's latest round."""
    outcome = tally.outcomes[-1]

    def team(side: int) -> str:
        return named(range(side, seats, TEAMS))

    caller = team(outcome.side) if outcome.caller is None else named([outcome.caller])
    if not outcome.right:
        nobody = "no partner" if outcome.word == Word.WINNER else "no opponent"
        shown = f"Wrong: {nobody} held a set."
    else:
        someone = "a partner" if outcome.word == Word.WINNER else "an opponent"
        holder = someone if outcome.holder is None else named([outcome.holder])
        shown = f"Right: {holder} held {SET_NAMES[outcome.worth]}."
    spelt = "-".join(LETTERS[: tally.letters[outcome.penalised]])
    standing = f"lost the match with {spelt}" if tally.over else f"now have {spelt}"
    return [
        f"{caller} called “{outcome.word.title()}!”",
        shown,
        f"{team(outcome.penalised)} took {counted(outcome.letters, 'letter')}, and {standing}.",
    ]
