import pytest

from games.engine.catalogue import GAMES
from games.engine.loser.explanation import explain
from games.engine.loser.settlement import Outcome, Tally, Word
from games.engine.reading import BadOutcome

CAUGHT_WITH_FIVE = Outcome(side=0, word=Word.LOSER, worth=3)


def test_letters_stop_at_five_and_end_the_match():
    tally = Tally().after(CAUGHT_WITH_FIVE).after(CAUGHT_WITH_FIVE)
    assert (tally.letters, tally.over) == ((0, 5), True)
    with pytest.raises(BadOutcome, match="over"):
        tally.after(CAUGHT_WITH_FIVE)


def test_a_wrong_call_costs_the_callers_one_letter():
    assert Tally().after(Outcome(1, Word.WINNER, worth=0)).letters == (0, 1)


def test_a_round_is_explained_without_knowing_who_called():
    assert explain(Tally().after(CAUGHT_WITH_FIVE).after(CAUGHT_WITH_FIVE), seats=4) == [
        "{0} and {2} called “Loser!”",
        "Right: an opponent held a set of five.",
        "{1} and {3} took 3 letters, and lost the match with L-O-S-E-R.",
    ]


def test_conceding_is_five_letters_against_the_opponents_count():
    assert GAMES["loser"].concede((3, 1), 1) == (3, 5)


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"side": 2}, "which of the two teams"),
        ({"word": "snap"}, "“winner” or “loser”"),
        ({"worth": 4}, "1, 2 or 3 letters"),
        ({"caller": 6}, "not at this table"),
        ({"caller": 1}, "not in the team"),
        ({"caller": 0, "holder": 0}, "own hand"),
        ({"holder": 1}, "a partner's hand"),
        ({"word": "loser", "holder": 2}, "an opponent's"),
        ({"worth": 0, "holder": 2}, "there was none"),
    ],
)
def test_an_impossible_outcome_is_refused_with_the_cause(change, complaint):
    with pytest.raises(BadOutcome, match=complaint):
        Outcome.from_json({"side": 0, "word": "winner", "worth": 1, **change})
