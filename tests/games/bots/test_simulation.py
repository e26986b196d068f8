"""What must hold of every bot, checked over whole simulated matches."""

import pickle
from dataclasses import replace
from itertools import cycle, islice

import pytest

from games.bots.bot import Bot, Decision, Level
from games.bots.catalogue import BOTS
from games.bots.loo import expert
from games.bots.simulation import Stalled, play_match
from games.engine.catalogue import GAMES
from tests.games.engine.random_play import TABLES

LOO = GAMES["loo"]


@pytest.fixture(autouse=True)
def quick_expert(monkeypatch):
    monkeypatch.setattr(expert, "BATCH", 4)
    monkeypatch.setattr(expert, "EFFORT", 1)


def play(table, wrap=None):
    """Every level is at the table. `wrap` stands between it and each bot."""
    key, seats, rules = TABLES[table]
    bot, levels = BOTS[key], list(islice(cycle(Level), seats))
    if wrap:
        bot = Bot(lambda *asked: wrap(BOTS[key].think, *asked), bot.thinks_hard)
    return play_match(GAMES[key], seats, rules, levels, 1, bots=[bot] * seats, stop_after=3)


@pytest.mark.parametrize("table", TABLES)
def test_bots_finish_a_match_with_reasons_at_a_persons_pace_and_never_foul(table):
    def checked(think, sight, level, memory, seed):
        decision = think(sight, level, memory, seed)
        assert not any(seat.get("fouled") for seat in sight.public["seats"])
        if decision.move:
            assert decision.reason.endswith(".")
            assert 0.3 < decision.delay < 4
        return decision

    played = play(table, checked)
    assert played.match.over
    assert played.record.replay() == played.match


@pytest.mark.parametrize("table", ["loo-5", "loser-4"])
def test_a_thought_depends_only_on_its_arguments_and_survives_a_trip_to_a_worker(table):
    def twice(think, sight, level, memory, seed):
        before = pickle.dumps((think, sight, level, memory, seed))
        decision = think(sight, level, memory, seed)
        if seed % 8 == 0:
            sent, *arguments = pickle.loads(before)
            assert arguments[2] == memory
            assert pickle.loads(pickle.dumps(sent(*arguments))) == decision
        return decision

    assert play(table, twice).moves == play(table).moves


@pytest.mark.parametrize("table", ["loo-5", "loser-6-card"])
def test_bots_cope_with_restarts_in_mid_hand(table):
    def forgetful(think, sight, level, memory, seed):
        if seed % 20 == 0:
            sight, memory = replace(sight, news=()), None
        return think(sight, level, memory, seed)

    assert play(table, forgetful).match.over


def test_a_seed_deals_the_same_cards_whoever_plays():
    def decks(level):
        moves = play_match(LOO, 5, {}, [level] * 5, seed=7).moves
        return [move["cards"] for move in moves if len(move.get("cards", ())) == 52]

    assert decks(Level.BEGINNER) == decks(Level.REGULAR)


def test_a_match_with_no_set_length_stops_when_told():
    assert len(play("loo-10-open").match.outcomes) == 3


def test_a_laying_that_goes_quiet_is_swept():
    def never_passes(think, *asked):
        decision = think(*asked)
        passing = decision.move and decision.move["do"] == "pass"
        return Decision(memory=decision.memory) if passing else decision

    assert {"do": "sweep"} in play("loser-4", never_passes).moves


def test_bots_that_do_nothing_are_reported():
    with pytest.raises(Stalled):
        play("loo-5", lambda *_: Decision())
