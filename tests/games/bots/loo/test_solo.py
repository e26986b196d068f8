from itertools import count

from games.bots.bot import Level
from games.bots.dealer import keyed_shuffle
from games.bots.loo import expert, solo
from games.engine.loo.cards import DECK
from games.engine.match import Shuffle

SHUFFLE = keyed_shuffle(Shuffle(DECK), "a key")


def test_a_key_orders_any_pile_in_one_way():
    assert SHUFFLE["cards"][:5] == ["9C", "QD", "AH", "4H", "7C"]
    fewer = keyed_shuffle(Shuffle(DECK[:20]), "a key")["cards"]
    assert fewer == [card for card in SHUFFLE["cards"] if card in DECK[:20]]


def test_the_expert_plays_alike_however_slow_the_machine(monkeypatch):
    quick = solo.played_out(4, [SHUFFLE], Level.EXPERT)
    monkeypatch.setattr(expert, "thread_time", count(step=60).__next__)
    assert solo.played_out(4, [SHUFFLE], Level.EXPERT) == quick
    assert solo.opinion(4, quick[:2]).move == quick[1]
