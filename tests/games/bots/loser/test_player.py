from dataclasses import replace

import pytest

from games.bots.bot import Level
from games.bots.loser.player import loser_bot
from games.bots.loser.style import STYLES
from games.engine.catalogue import GAMES
from games.engine.signals import Gesture, Meaning, Signal
from tests.games.bots.sights import sight_of
from tests.games.engine.positions import Loser, stacked

WINNER = Signal(("wink", "ear"), Meaning.WINNER)
BOOK = (WINNER, Signal(("cough",), Meaning.LOSER), Signal(("yawn",), Meaning.COLLECTING, 9))
HANDS = ("6b 6c 6d 8c 8d", "1c 2c 3c 4c 5c", "1d 2d 3d 4d 5d", "1e 2e 3e 4e 5e")
USELESS = "9b 10b 11b 12b"
SEVENS = "7b 7c 7d 7e 8b"


class Watched(Loser):
    """A table with a bot in seat 0. Unless told otherwise, it misses nothing."""

    def __init__(self, hands=None, middle=USELESS, level=Level.EXPERT, **style):
        hands = [(hands or {}).get(seat, hand) for seat, hand in enumerate(HANDS)]
        super().__init__(*hands, middle=middle)
        alert = {"sees_takes": 1, "sees_gestures": 1, "sees_signals": 1, "decoys": 0}
        self.bot = loser_bot({level: replace(STYLES[level], **alert | style)})
        self.level, self.memory, self.news, self.now = level, None, [], 0.0
        self.swapping()

    def do(self, action, seat=None, **details):
        self.news.append(GAMES["loser"].announce(self._move(action, seat, details)))
        return super().do(action, seat, **details)

    def gesture(self, seat, *names, gap=0.8):
        for name in names:
            self.now += gap
            self.news.append(Gesture(seat, name, self.now))
        return self

    def think(self, after=0.0, seed=0):
        self.now += after
        sight = sight_of(self.match, 0, news=tuple(self.news), signals=BOOK, now=self.now)
        decision = self.bot.think(sight, self.level, self.memory, seed)
        self.memory, self.news = decision.memory, []
        return decision

    def intention(self, after=0.0):
        move = self.think(after).move or {}
        return " ".join(move[key] for key in ("do", "card", "word") if key in move)

    def deal_again(self):
        """The same hands in the same seats, although the deal has moved on."""
        first = (self.public["dealer"] + 2) % 4
        dealt = [card for hand in self.hands[first:] + self.hands[:first] for card in hand[:2]]
        laid = [hand[index] for index in (2, 3, 4) for hand in self.hands]
        self.match = stacked(self.match, *dealt, *laid, USELESS)
        self.news.append({"do": "shuffle"})
        self.now += 30
        return self.swapping()


class TestCards:
    @pytest.mark.parametrize("level", Level)
    def test_it_passes_when_it_wants_nothing_and_then_waits_for_news(self, level):
        table = Watched({0: "7b 7c 6b 6c 8b"}, level=level)
        assert table.intention() == "pass"
        assert table.do("pass", 0).think().delay is None

    def test_it_goes_for_the_bonus_and_discards_a_stray(self):
        table = Watched({0: "7b 7c 7d 6b 8b"}, middle="7e 7a 11b 12b")
        assert table.think().reason == "Take the 7: it completes your set of 7s."
        assert table.intention() == "take 7a"
        assert table.do("take", 0, card="7a").intention() in ("discard 6b", "discard 8b")

    def test_it_leaves_its_partners_number_alone(self):
        hand = "9c 7b 7c 6b 8b"
        assert Watched({0: hand}).intention() == "take 9b"
        assert Watched({0: hand, 2: "1d 2d 3d 9d 9e"}).intention() != "take 9b"

    def test_it_hands_over_the_number_that_its_partner_signals(self):
        table = Watched({0: "9a 7b 7c 6b 8b"}, middle="7d 10b 11b 12b").gesture(2, "yawn")
        assert table.do("take", 0, card="7d").intention() == "discard 9a"

    @pytest.mark.parametrize(
        ("level", "intention"),
        [(Level.BEGINNER, "pass"), (Level.REGULAR, "take 9b"), (Level.EXPERT, "take 9b")],
    )
    def test_it_blocks_an_opponent(self, level, intention):
        table = Watched({0: "7b 7c 7d 6b 8b", 1: "1c 2c 9c 9d 9e"}, level=level)
        assert table.intention() == intention


class TestOwnSignals:
    @pytest.mark.parametrize("level", Level)
    def test_it_signals_a_set_and_repeats_until_answered(self, level):
        table = Watched({0: SEVENS}, level=level).do("pass", 0)
        assert table.think().gestures == WINNER.gestures
        napping = table.gesture(0, "wink", "ear").think()
        assert (napping.gestures, napping.delay) == ((), 0.5)
        assert table.think(after=7).gestures == WINNER.gestures

    def test_it_says_once_what_it_is_collecting(self):
        table = Watched({0: "9c 9d 9e 6b 8b"}, middle="7b 10b 11b 12b").do("pass", 0)
        assert table.think().gestures == ("yawn",)
        assert table.think(after=10).gestures == ()

    def test_a_decoy_never_starts_a_real_signal(self):
        decoys = {Watched(decoys=1).do("pass", 0).think(seed=seed).gestures for seed in range(40)}
        assert len(decoys) > 5
        assert not decoys & {("wink",), ("cough",), ("yawn",)}

    @pytest.mark.parametrize("level", Level)
    def test_it_reads_its_partner(self, level):
        assert Watched(level=level).gesture(2, "nose", "wink", "ear").intention() == "call winner"
        assert Watched(level=level).gesture(2, "cough").intention() == "call loser"

    def test_a_signal_can_be_spread_over_several_thoughts(self):
        table = Watched().gesture(2, "wink")
        assert table.intention() == "pass"
        assert table.gesture(2, "ear").intention() == "call winner"

    def test_gestures_too_far_apart_or_from_an_opponent_are_no_signal(self):
        assert Watched().gesture(2, "wink", "ear", gap=2.5).intention() == "pass"
        assert Watched().gesture(1, "wink", "ear").intention() == "pass"

    def test_a_missed_signal_sinks_in_late(self):
        table = Watched(sees_signals=0).do("pass", 0).gesture(2, "wink", "ear")
        assert table.intention() == ""
        assert table.intention(after=3) == "call winner"

    def test_a_signal_at_the_showdown_does_not_carry_into_the_next_round(self):
        table = Watched().do("call", 1, word="loser").gesture(2, "wink", "ear")
        assert table.deal_again().intention() == "pass"


class TestCodebreaking:
    def won_with_a_whistle(self, level, decoys=(), thinks_at_showdown=True):
        table = Watched({1: SEVENS}, level=level).gesture(3, *decoys, gap=5)
        table.think(after=20)
        table.gesture(1, "whistle").do("call", 3, word="winner")
        if thinks_at_showdown:
            table.think()
        return table.deal_again()

    @pytest.mark.parametrize("thinks_at_showdown", [True, False])
    def test_an_expert_catches_a_repeated_bare_signal(self, thinks_at_showdown):
        table = self.won_with_a_whistle(Level.EXPERT, thinks_at_showdown=thinks_at_showdown)
        assert not table.gesture(1, "nose").intention().startswith("call")
        assert table.gesture(1, "whistle").think().reason == (
            "Call “Loser!”: that gesture came before their last set."
        )

    def test_a_gesture_that_has_often_meant_nothing_is_not_suspected(self):
        table = self.won_with_a_whistle(Level.EXPERT, decoys=["whistle"] * 3)
        assert not table.gesture(1, "whistle").intention().startswith("call")

    def test_a_regular_needs_to_see_it_twice(self):
        table = self.won_with_a_whistle(Level.REGULAR)
        assert not table.gesture(1, "whistle").intention().startswith("call")
        table.do("call", 3, word="winner").deal_again()
        assert table.gesture(1, "whistle").intention() == "call loser"

    def test_a_set_picked_up_in_plain_sight_is_called(self):
        table = Watched({1: "1c 2c 9c 9d 9e"}).swap(1, "9b", "1c")
        assert table.intention() == "call loser"
