import pytest

from games.bots.bot import Level
from games.bots.loo.review import review
from games.bots.simulation import play_match
from games.engine.catalogue import GAMES
from games.replay import hands
from games.review import decisions_in
from tests.games.bots.loo.test_player import FOUR_SPADES, JUNK, OTHERS, first_to_speak
from tests.games.bots.sights import sight_of
from tests.games.engine.loo.test_state import HANDS
from tests.games.engine.positions import Loo

STRONG = "JS AH KH 7S 9C"


def reviewed(table, action, **details):
    move = {"seat": table.turn, "do": action, **details}
    return review(sight_of(table.match, table.turn), move)


def test_folding_a_strong_hand_is_marked_and_standing_is_not():
    better = reviewed(first_to_speak(STRONG), "fold")
    assert better.move == {"seat": 0, "do": "stand"}
    assert better.chips > 3
    assert reviewed(first_to_speak(STRONG), "stand") is None


def test_the_cost_is_in_chips():
    cost, tenfold = (reviewed(first_to_speak(STRONG, stake=s), "fold").chips for s in (1, 10))
    assert tenfold == pytest.approx(10 * cost, rel=0.1)


def test_standing_on_junk_is_marked():
    table = Loo(*OTHERS, JUNK, loo=10).declare("stand stand stand fold")
    assert reviewed(table, "stand").move == {"seat": 4, "do": "fold"}


def test_an_exchange_that_the_bot_would_never_weigh_is_marked():
    table = first_to_speak(FOUR_SPADES).declare("stand " * 5)
    assert reviewed(table, "exchange", cards=["6S", "3H"]).move["cards"] == ["3H"]


def test_a_choice_between_equals_is_not_marked():
    table = Loo(*HANDS).all_stand().play("3C")
    assert reviewed(table, "play", card="4C") is reviewed(table, "play", card="5C") is None


def test_only_a_seats_real_choices_are_offered_for_review():
    record = play_match(GAMES["loo"], 5, {}, [Level.BEGINNER] * 5, seed=0).record
    offered = list(decisions_in(record, 2))
    assert 5 <= len(offered) < sum(move.get("seat") == 2 for move in record.moves)
    for at, move in offered:
        assert hands(record)[at.hand - 1][at.frame].move == move
        assert at.match.public_view()["turn"] == 2
    at, move = offered[2]
    assert list(decisions_in(record, 2, at.after(move))) == offered[3:]
