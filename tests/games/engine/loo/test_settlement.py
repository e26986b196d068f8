import pytest

from games.engine.loo.settlement import Outcome, Tally, debts
from games.engine.reading import BadOutcome

NONE = (0, 0, 0, 0, 0)
TWO_LOOED = Outcome(stood=(0, 1, 2), tricks=(5, 0, 0, 0, 0))


def tally(**rules):
    return Tally.start(seats=5, dealer=4, rules=rules)


def test_odd_chips_stay_in_the_pot():
    after = tally(loo=1).after(TWO_LOOED).after(Outcome((0, 1), (3, 2, 0, 0, 0)))
    assert (after.chips, after.pot) == ((3, 1, -1, 0, -5), 2)


def test_unlimited_loo_is_the_pot_after_the_ante_up_to_the_cap():
    after, loos = tally(loo="pot", stake=2, deals=None), []
    for _ in range(4):
        loos.append(after.loo)
        after = after.after(TWO_LOOED)
    assert loos == [10, 30, 60, 60]
    assert after.pot == 120


def test_odd_chips_of_the_last_pot_go_from_the_last_dealers_left():
    before = tally(loo=4).after(TWO_LOOED).after(TWO_LOOED)
    shares = [(share.payee, share.chips) for share in before.finished().last_shares]
    assert before.pot == 11
    assert shares == [(1, 3), (2, 2), (3, 2), (4, 2), (0, 2)]


def test_nothing_is_scored_once_the_match_is_over():
    with pytest.raises(BadOutcome, match="over"):
        tally(deals=1).after(TWO_LOOED).after(TWO_LOOED)


def test_an_outcome_must_be_for_this_table():
    with pytest.raises(BadOutcome, match="each of the 5 players"):
        tally().after(Outcome((0,), (0,) * 6))


def test_an_outcome_tells_who_was_looed_and_who_folded():
    assert (TWO_LOOED.looed, TWO_LOOED.folded) == ((1, 2), (3, 4))
    dealt_flush = Outcome((), NONE, flush=2)
    assert (dealt_flush.looed, dealt_flush.folded) == ((), ())


@pytest.mark.parametrize(
    ("outcome", "complaint"),
    [
        ({"stood": [0, 1], "tricks": [2, 2, 0, 0, 0]}, "add up to 5, not 4"),
        ({"stood": [0, 1], "tricks": [2, 2, 1, 0, 0]}, "folded cannot take a trick"),
        ({"stood": [0, 1], "tricks": [6, -1, 0, 0, 0]}, "from 0 to 5"),
        ({"stood": [0], "tricks": [5, 0, 0, 0, 0]}, "no tricks are played"),
        ({"stood": [], "tricks": NONE}, "Someone must stand"),
        ({"stood": [0, 0], "tricks": NONE}, "named twice"),
        ({"stood": [5], "tricks": NONE}, "not at this table"),
        ({"stood": [0], "tricks": [0]}, "five to ten players"),
        ({"stood": [0], "tricks": NONE, "exempt": [1]}, "unless there is a flush"),
        ({"stood": [0], "tricks": NONE, "flush": 0}, "stands alone"),
        ({"stood": [0, 1], "tricks": NONE, "flush": 2}, "folded holds neither"),
        ({"stood": [0, 1], "tricks": NONE, "flush": 0, "exempt": [3]}, "folded holds neither"),
        ({"stood": [0, 1], "tricks": [5, 0, 0, 0, 0], "flush": 0}, "before any trick"),
        ({"tricks": NONE, "flush": 0, "exempt": [0]}, "needs no letting off"),
    ],
)
def test_an_impossible_outcome_is_refused_with_the_cause(outcome, complaint):
    with pytest.raises(BadOutcome, match=complaint):
        Outcome.from_json(outcome)


def test_debts_square_the_table():
    assert debts([7, -3, 0, -6, 2]) == [(3, 0, 6), (1, 4, 2), (1, 0, 1)]
