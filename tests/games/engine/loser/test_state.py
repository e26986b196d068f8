import pytest

from games.engine.match import Draw, Shuffle, Start
from tests.games.engine.positions import Loser, stacked

# Seat 2 has a set with its Bonus card, and seat 1 is one short of a plain set.
HANDS = ("1a 2a 3a 4a 5a", "6b 6c 6d 1b 2b", "7a 7b 7c 7d 3b", "8a 9a 10a 11a 12a")
MIDDLE = "6e 8b 9b 10b"


def table(**rules):
    return Loser(*HANDS, middle=MIDDLE, deck="11b 11c 11d 11e", **rules)


def swapping(**rules):
    return table(**rules).swapping()


def swept_until_the_deck_is_short(game):
    while game.public["deck"] >= 4:
        game.do("sweep").do("go")
    return game


class TestDraft:
    def test_each_takes_exactly_one_card_after_go(self):
        game = table()
        assert game.public["middle"] == ["3a", "6d", "7c", "10a"]
        assert game.match.due == Start("go")
        assert game.refuses("take", 0, card="3a") == "Wait for “Go”."
        game.do("go").do("take", 0, card="6d")
        assert game.public["middle"] == ["3a", None, "7c", "10a"]
        assert game.match.waiting_for == (1, 2, 3)
        assert "have taken your card" in game.refuses("take", 0, card="3a")
        assert game.refuses("take", 1, card="6d") == "That card is not in the middle."

    def test_there_is_no_passing_discarding_calling_or_sweeping(self):
        game = table().do("go")
        assert "no passing" in game.refuses("pass", 0)
        assert "no discarding" in game.refuses("discard", 0, card="1a")
        assert "no calling" in game.refuses("call", 0, word="loser")
        assert "five cards" in game.refuses("sweep")

    def test_six_players_draft_from_six_cards_and_then_swap_from_four(self):
        game = Loser(*HANDS, "1c 2c 3c 4c 5c", "1d 2d 3d 4d 5d")
        assert len(game.public["middle"]) == 6
        assert len(game.draft().public["middle"]) == 4


class TestSwapping:
    def test_each_discard_fills_the_place_that_its_taker_emptied(self):
        game = swapping().do("take", 0, card="9b").do("take", 1, card="6e")
        assert game.public["middle"] == [None, "8b", None, "10b"]
        assert game.match.waiting_for == (0, 1)
        game.do("discard", 0, card="1a").do("discard", 1, card="2b")
        assert game.public["middle"] == ["2b", "8b", "1a", "10b"]

    def test_a_taker_can_only_discard_another_card_or_call(self):
        game = swapping().do("take", 0, card="9b")
        assert "different card" in game.refuses("discard", 0, card="9b")
        assert "before you take another" in game.refuses("take", 0, card="8b")
        assert "before you pass" in game.refuses("pass", 0)
        assert game.private(0)["can_discard"] == ["1a", "2a", "3a", "4a", "5a"]
        assert game.match.nudge is None

    def test_a_take_and_a_discard_each_cancel_the_passes(self):
        game = swapping().do("pass", 0)
        assert game.refuses("pass", 0) == "You have passed already."
        game.do("take", 1, card="6e").do("pass", 0).do("discard", 1, card="1b")
        assert not any(seat["passed"] for seat in game.public["seats"])

    def test_the_last_pass_sweeps(self):
        game = swapping().do("pass", 0).do("pass", 1).do("pass", 2).do("pass", 3)
        assert game.public["middle"] == ["11b", "11c", "11d", "11e"]
        assert game.match.due == Start("go")

    def test_a_short_deck_has_all_the_swept_cards_put_under_it(self):
        game = swept_until_the_deck_is_short(swapping())
        last_laid, left = game.public["middle"], game.match.round.deck
        game.do("sweep")
        assert len(game.match.due.cards) == 40
        assert game.refuses("call", 0, word="winner") == "Wait for the table to shuffle."
        game.match = stacked(game.match, last_laid[0])
        assert game.public["middle"] == [*left, last_laid[0]]

    def test_a_player_out_of_time_keeps_what_they_are_collecting(self):
        game = swapping().do("take", 2, card="8b")
        assert game.match.least_harmful_move(2) == {"seat": 2, "do": "discard", "card": "3b"}


class TestCalls:
    @pytest.mark.parametrize(
        ("seat", "word", "letters"),
        [
            pytest.param(0, "winner", (0, 2), id="right winner"),
            pytest.param(2, "winner", (1, 0), id="the caller's own set does not count"),
            pytest.param(3, "loser", (2, 0), id="right loser"),
            pytest.param(0, "loser", (1, 0), id="wrong loser"),
        ],
    )
    def test_penalty_even_before_go(self, seat, word, letters):
        assert table().draft().do("call", seat, word=word).match.scores == letters

    def test_a_player_caught_with_six_cards_shows_them_all(self):
        game = swapping().do("take", 1, card="6e").do("call", 0, word="loser")
        showdown = game.public["showdown"]
        assert [len(hand["cards"]) for hand in showdown["hands"]] == [6, 5]
        assert showdown["set"] == {
            "seat": 1,
            "number": 6,
            "cards": ["6b", "6c", "6d", "6e"],
            "worth": 1,
        }
        assert showdown["explanation"] == [
            "{0} called “Loser!”",
            "Right: {1} held a set of four.",
            "{1} and {3} took 1 letter, and now have L.",
        ]

    def test_only_the_best_of_several_sets_counts(self):
        game = Loser(*HANDS, "4b 4c 4d 4e 1-4", "1d 2d 3d 5c 5d").draft()
        assert game.do("call", 0, word="winner").match.outcomes == [
            {"side": 0, "word": "winner", "worth": 3, "caller": 0, "holder": 4}
        ]

    def test_the_deal_passes_left(self):
        game = swapping().do("call", 0, word="winner")
        assert game.refuses("call", 1, word="loser") == "Wait for the cards to be dealt."
        assert stacked(game.match, "12d 12e").seat_view(1)["hand"] == ["12d", "12e"]


class TestFouls:
    def test_by_default_a_foul_is_only_refused(self):
        assert swapping().refuses("discard", 0, card="1a") == "Take a card before you discard one."

    def test_a_card_is_forfeited_and_replaced_before_anything_else(self):
        game = table(foul="card").draft().do("take", 2, card="6e")
        assert game.match.due == Draw("forfeit", ("7a", "7b", "7c", "7d", "3b"))
        assert "take a card for the foul" in game.refuses("call", 0, word="winner")
        assert "player who fouled" in game.refuses("forfeit", card="1a")
        game.do("forfeit", card="7a")
        assert game.hand(2) == "3b 7b 7c 7d 11b"
        assert game.public["middle"] == MIDDLE.split()

    def test_a_second_foul_in_one_laying_freezes_and_a_third_is_refused(self):
        game = swapping(foul="card").do("pass", 1).do("discard", 0, card="1a")
        game.do("forfeit", card="2a").do("discard", 0, card="1a")
        assert game.public["seats"][0]["frozen"]
        assert game.public["seats"][1]["passed"], "a foul cancels no passes"
        assert game.refuses("discard", 0, card="1a")

    def test_an_empty_deck_is_remade_with_the_forfeited_card_in_it(self):
        game = swept_until_the_deck_is_short(swapping(foul="card"))
        for seat, hand in enumerate(HANDS):
            card = hand.split()[0]
            game.do("discard", seat, card=card).do("forfeit", card=card)
        assert isinstance(game.match.due, Shuffle)
        assert "8a" in stacked(game.match, "8a").seat_view(3)["hand"]

    def test_a_frozen_seat_may_call_but_not_take_until_new_cards_are_laid(self):
        game = table(foul="freeze").draft().do("take", 0, card="6e").do("go")
        assert "sitting out" in game.refuses("take", 0, card="6e")
        assert {move["do"] for move in game.match.legal_moves(0)} == {"call"}
        game.swap(1, "6e", "1b").do("pass", 1).do("pass", 2).do("pass", 3).do("go")
        assert game.private(0)["can_take"]

    def test_a_freeze_can_complete_a_sweep(self):
        game = swapping(foul="freeze").do("pass", 1).do("pass", 2).do("pass", 3)
        assert game.do("discard", 0, card="1a").public["middle"][0] == "11b"

    def test_if_all_are_frozen_go_sweeps_at_once(self):
        game = table(foul="freeze").draft()
        for seat in range(4):
            game.do("take", seat, card="6e")
        assert game.public["middle"][0] == "6e"
        assert game.do("go").public["middle"][0] == "11b"

    def test_frozen_seats_draft_last(self):
        game = table(foul="freeze").do("take", 0, card="3a").do("take", 1, card="3a").do("go")
        assert "others have taken theirs" in game.do("take", 2, card="3a").refuses(
            "take", 0, card="6d"
        )
        assert game.do("take", 3, card="7c").match.waiting_for == (0, 1)


class TestLateness:
    take = {"seat": 0, "do": "take", "card": "6e"}
    call = {"seat": 0, "do": "call", "word": "winner"}

    def test_rivals_swaps_make_no_move_late(self):
        game = swapping()
        seen = game.match.moment
        assert not game.swap(1, "8b", "1b").match.is_late(self.take, seen)

    def test_a_take_is_late_if_pressed_before_go_or_before_a_sweep(self):
        game = table().draft()
        before_go, after_go = game.match.moment, game.do("go").match.moment
        assert game.match.is_late(self.take, before_go)
        assert game.do("sweep").match.is_late(self.take, after_go)

    def test_a_call_is_late_only_once_its_round_has_ended(self):
        game = swapping()
        seen = game.match.moment
        assert not game.do("sweep").match.is_late(self.call, seen)
        assert game.do("call", 1, word="loser").match.is_late(self.call, seen)
        assert stacked(game.match).is_late(self.call, seen)
