"""Hearts are trumps, Pam is the jack of spades, and the last seat deals."""

from random import Random

from games.bots.dealer import chance_move
from games.engine.catalogue import GAMES
from games.engine.loo.cards import DECK
from tests.games.engine.positions import Loo, refusal, stacked

HANDS = ("AH KH QH 2C 3C", "JS 3H 4C 5C 2D", "AC KC 3D 4D 2S", "6C 7C 5D 3S 4S", "8C 9C 6D 5S 6S")
ALL_FOLD = "fold fold fold fold"


def played_deal(**rules):
    """Seat 0 takes two tricks and seat 1 three. Seat 2 is looed."""
    table = Loo(*HANDS, **rules).declare("stand stand stand fold fold").exchange("", "", "")
    table.do("play", 0, card="AH", civil=True)
    return table.play("3H AC  KH JS KC  2D 3D QH  3C 4C 2S  5C 4D 2C")


def test_the_dealer_antes_and_deals_in_blocks_from_the_left():
    match = stacked(GAMES["loo"].start(5, 2, {"stake": 3}), *HANDS, "2H")
    assert match.seat_view(3)["hand"] == ["AH", "KH", "QH", "3C", "2C"]
    assert match.verdict() == {"chips": [0, 0, -15, 0, 0], "pot": 15}
    assert match.waiting_for == (3,)


def test_pam_turned_up_makes_her_printed_suit_trumps():
    hands = [hand.replace("JS", "2H") for hand in HANDS]
    assert Loo(*hands, turned="JS").public["trumps"] == "S"


def test_the_dealer_takes_the_pot_unasked_if_all_fold():
    table = Loo(*HANDS).declare(ALL_FOLD)
    assert table.match.verdict() == {"chips": [0, 0, 0, 0, 0], "pot": 0}
    assert table.match.outcomes == [{"stood": [4], "tricks": [0] * 5, "flush": None, "exempt": []}]


def test_a_lone_stander_takes_the_pot():
    table = Loo(*HANDS).declare("fold stand fold fold fold")
    assert table.match.scores == (0, 5, 0, 0, -5)
    assert table.public["showdown"]["explanation"] == [
        "Everyone else folded, so {1} took the pot of 5 chips."
    ]


def test_nobody_draws_until_all_have_discarded():
    table = Loo(*HANDS, stock="TC TD TS").declare("stand stand fold fold fold").exchange("2C 3C")
    assert table.hand(0) == "AH KH QH"
    table.exchange("2D")
    assert table.hand(0) == "AH KH QH TC TD"
    assert table.hand(1) == "JS 3H 5C 4C TS"
    assert table.private(0)["discards"] == ["3C", "2C"]


def test_a_short_stock_has_the_folded_hands_and_discards_put_under_it():
    mixed = [DECK[(13 * place + place // 4) % 52] for place in range(52)]
    hands = [" ".join(mixed[start : start + 5]) for start in range(0, 50, 5)]
    table = Loo(*hands, turned=mixed[50]).declare("stand stand" + " fold" * 8)
    table.exchange(mixed[0], mixed[5])
    assert set(table.match.due.cards) == {mixed[0], mixed[5], *mixed[10:50]}
    assert table.refuses("play", 0, card=mixed[1]) == "Wait for the cards to be dealt."
    table.match = stacked(table.match, mixed[5])
    assert mixed[51] in table.hand(0)
    assert mixed[5] in table.hand(1), "a discard can come back"


def test_tricks_are_paid_and_the_looed_fill_the_next_pot():
    table = played_deal()
    assert table.match.verdict() == {"chips": [2, 3, -5, 0, -5], "pot": 5}
    assert table.public["showdown"]["explanation"] == [
        "{1} took 3 tricks and won 3 chips.",
        "{0} took 2 tricks and won 2 chips.",
        "Looed! {2} took no trick, and paid the loo of 5 chips.",
        "That leaves 5 chips in the pot for the next deal.",
    ]
    assert [trick["winner"] for trick in table.public["tricks"]] == [0, 1, 0, 1, 1]


def test_moves_out_of_turn_or_phase_say_so():
    table = Loo(*HANDS)
    assert table.refuses("stand", 1) == "It is not your turn."
    assert table.refuses("stand", 7) == "There is no such seat at this table."
    assert table.refuses("play", 0, card="AH") == "You must stand or fold."
    table.declare("fold stand stand fold fold")
    assert table.refuses("exchange", 0, cards=[]) == "You have folded."
    assert table.refuses("exchange", 1, cards=["AH"]) == "You do not hold the ace of hearts."


def test_civil_goes_only_with_a_lead_of_the_ace_of_trumps():
    table = Loo(*HANDS).all_stand()
    assert table.private(0)["civil"] == "AH"
    assert "only as you lead" in table.refuses("play", 0, card="KH", civil=True)
    table.do("play", 0, card="AH", civil=True)
    assert table.private(1)["legal"] == ["3H"]
    assert "civil" in table.private(1)["refusals"]["JS"]


def test_a_dealt_flush_loos_the_board_but_for_pam_and_other_flushes():
    table = Loo("2C 3C 4C 5C 7C", "3H 4H 5H 6H 8H", "JS 2D 3D 4D 8C", HANDS[3].replace("7C", "TC"),
                "9C 6D 5S 6S 7S")  # fmt: skip
    assert table.match.verdict() == {"chips": [0, 15, 0, -5, -10], "pot": 0}
    assert table.public["showdown"]["flush"] == {
        "seat": 1,
        "cards": ["8H", "6H", "5H", "4H", "3H"],
        "exempt": [{"seat": 0, "why": "flush"}, {"seat": 2, "why": "pam"}],
    }


def test_of_equal_flushes_the_nearer_to_the_dealers_left_wins():
    hands = "AH KH 9C 9D 9S", "2C 3C 4C 5C 7C", "2D 3D 4D 5D 7D", "QH JH TC TD TS", "3H 4H 8C 8D 8S"
    match = stacked(GAMES["loo"].start(5, 2, {}), *hands, "2H")
    assert match.outcomes[0]["flush"] == 4


def drawn_flush(**rules):
    table = Loo(*HANDS, stock="4H 5H", **rules).declare("stand fold stand fold fold")
    return table.exchange("2C 3C", "")


def test_a_folded_seat_pays_for_a_drawn_flush_even_if_it_had_pam():
    assert drawn_flush().match.scores == (25, -5, -5, -5, -10)


def test_a_house_rule_lets_folders_off_a_flush():
    table = drawn_flush(folders_pay_flush=False)
    assert table.match.scores == (10, 0, -5, 0, -5)
    assert table.public["showdown"]["explanation"] == [
        "{0} looed the board with a flush, and took the pot of 5 chips.",
        "{2} paid {0} the loo of 5 chips.",
        "{1}, {3} and {4} had folded, and so paid nothing.",
    ]


def test_the_last_pot_is_shared_and_debts_are_listed():
    public = played_deal(deals=1, loo=7).public
    assert (public["phase"], public["pot"], public["chips"]) == ("over", 0, [4, 5, -6, 1, -4])
    assert [line["net"] for line in public["ledger"]] == [[2, 3, -7, 0, -5], [2, 2, 1, 1, 1]]
    assert public["debts"][0] == {"payer": 2, "payee": 1, "chips": 5}


def test_a_match_can_be_stopped_only_between_deals_after_the_first():
    start = GAMES["loo"].start(5, 0, {"deals": None})
    assert "after at least one" in refusal(start, {"do": "end"})
    assert "between two deals" in Loo(*HANDS, deals=None).refuses("end")
    table = played_deal(deals=None).do("end")
    assert table.match.over
    assert table.refuses("end") == "The match is over."


def test_by_default_everyone_deals_once():
    match, rng = GAMES["loo"].start(6, 4, {}), Random(1)
    while not match.over:
        seats = match.waiting_for
        match = match.play(
            match.least_harmful_move(*seats) if seats else chance_move(match.due, rng)
        )
    assert [line["dealer"] for line in match.public_view()["ledger"]] == [4, 5, 0, 1, 2, 3]


def test_a_player_out_of_time_folds_keeps_good_cards_and_plays_low():
    table = Loo(*HANDS)
    assert table.match.least_harmful_move(0) == {"seat": 0, "do": "fold"}
    assert table.declare("stand " * 5).match.least_harmful_move(0)["cards"] == ["2C", "3C"]
    assert table.exchange(*[""] * 5).match.least_harmful_move(0)["card"] == "2C"


def test_a_move_for_an_earlier_turn_is_late():
    table = Loo(*HANDS)
    seen, move = table.match.moment, {"seat": 0, "do": "stand"}
    assert not table.match.is_late(move, seen)
    assert table.declare("stand").match.is_late(move, seen)


def test_discards_are_announced_only_by_number():
    move = {"seat": 1, "do": "exchange", "cards": ["2C", "3C"]}
    assert GAMES["loo"].announce(move) == {"seat": 1, "do": "exchange", "count": 2}
