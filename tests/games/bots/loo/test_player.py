"""Hearts are trumps, Pam is the jack of spades, and the last seat deals."""

import pytest

from games.bots.bot import Decision, Level
from games.bots.loo import expert
from games.bots.loo.player import LOO_BOT
from tests.games.bots.sights import sight_of
from tests.games.engine.positions import Loo

OTHERS = ("? ? ? 2S 2D", "? ? ? 3S 3D", "? ? 4H 4S 4D", "? ? 5H 5S 5D")
JUNK = "6D 7D 6S 7S 9C"
FOUR_SPADES = "6S 7S 8S 9S 3H"


def decision(table, level):
    return LOO_BOT.think(sight_of(table.match, table.turn), level, None, 0)


def first_to_speak(hand, **rules):
    return Loo(hand, *OTHERS, **rules)


@pytest.mark.parametrize("level", Level)
def test_every_level_stands_on_pam_and_folds_junk_behind_three_standers(level):
    assert decision(first_to_speak("JS 7D 6S 7S 9C"), level).move["do"] == "stand"
    table = Loo(*OTHERS, JUNK, loo=10).declare("stand stand stand fold")
    assert decision(table, level).move["do"] == "fold"


@pytest.mark.parametrize("level", [Level.REGULAR, Level.EXPERT])
def test_the_risk_is_weighed_against_the_pot(level):
    def choice(loo):
        table = Loo(*OTHERS, "9H 7D 6S 7S 9C", loo=loo).declare("stand stand fold fold")
        return decision(table, level).move["do"]

    assert (choice(loo=1), choice(loo=20)) == ("stand", "fold")


@pytest.mark.parametrize("level", [Level.REGULAR, Level.EXPERT])
def test_a_small_trump_is_given_up_for_a_flush_draw(level):
    chosen = decision(first_to_speak(FOUR_SPADES).declare("stand " * 5), level)
    assert chosen.move["cards"] == ["3H"]
    assert chosen.reason == "Exchange the 3 of hearts, and draw for a flush."


def test_only_the_expert_draws_to_three_of_a_suit():
    table = first_to_speak("6S 7S 8S 9D TC", loo=10).declare("stand " * 5)
    assert len(decision(table, Level.REGULAR).move["cards"]) == 5
    assert sorted(decision(table, Level.EXPERT).move["cards"]) == ["9D", "TC"]


def test_the_ace_of_trumps_is_led_civilly():
    chosen = decision(first_to_speak("AH KH QH JH 6D").all_stand(), Level.REGULAR)
    assert chosen.move == {"seat": 0, "do": "play", "card": "AH", "civil": True}


def test_only_an_experts_real_choice_needs_a_worker():
    table = first_to_speak("AH KH QH JH 6D")
    assert LOO_BOT.thinks_hard(sight_of(table.match, 0), Level.EXPERT)
    assert not LOO_BOT.thinks_hard(sight_of(table.match, 0), Level.REGULAR)
    waiting = sight_of(table.match, 1)
    assert not LOO_BOT.thinks_hard(waiting, Level.EXPERT)
    assert LOO_BOT.think(waiting, Level.EXPERT, None, 0) == Decision()
    assert not LOO_BOT.thinks_hard(sight_of(table.all_stand().play("6D").match, 1), Level.EXPERT)


def test_an_expert_out_of_time_still_answers(monkeypatch):
    clock = iter([0, 0, expert.LONGEST_THOUGHT])
    monkeypatch.setattr(expert, "thread_time", lambda: next(clock))
    table = first_to_speak("AH KH 9S 8C 6D").all_stand()
    assert decision(table, Level.EXPERT).move in table.match.legal_moves(0)
    assert next(clock, None) is None
