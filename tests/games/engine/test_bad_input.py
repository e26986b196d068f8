"""Whatever JSON arrives, the answer is a plain refusal and never a crash."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.engine.catalogue import GAMES
from games.engine.game import BadRules
from games.engine.loo import settlement as loo
from games.engine.loser import settlement as loser
from games.engine.match import IllegalMove
from games.engine.reading import BadOutcome
from games.engine.record import verdict
from tests.games.engine.random_play import TABLES, random_match

NEVER_VALID = [[[]], [{}], {}, {"a": []}, -1, 10**400, 1.0, float("nan"), "", "x" * 10_000]
WORDS = ["take", "play", "shuffle", "exchange", "call", "forfeit", "AH", "7a", "winner", "pot"]
ANY_JSON = st.recursive(
    st.sampled_from([None, True, False, *range(6), *WORDS, *NEVER_VALID]) | st.text(max_size=3),
    lambda inner: st.lists(inner, max_size=6) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=6,
)
RULES = ["stake", "loo", "loo_cap", "deals", "pam", "must_undertrump", "folders_pay_flush"]
RULES += ["foul", "bonus_numbers", "meetings", "talk"]
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=80)


def objects(*keys):
    return st.dictionaries(st.sampled_from(keys), ANY_JSON)


@pytest.mark.parametrize("table", ["loo-10-open", "loser-6-card"])
def test_a_legal_move_with_any_part_spoilt_is_refused(table):
    record, matches = random_match(table, 0)
    examples = {
        move["do"]: (move, match) for move, match in zip(record.moves, matches, strict=False)
    }
    for move, match in examples.values():
        spoilt = [{**move, key: junk} for key in move for junk in (*NEVER_VALID, None, True)]
        spoilt += [{key: move[key] for key in move if key != lost} for lost in move]
        spoilt += [] if "seat" in move else [{**move, "seat": 0}, {**move, "seat": None}]
        for bad in [each for each in spoilt if not each.get("civil") or move.get("civil")]:
            for judge in (match.play, record.game.clean, record.game.announce):
                with pytest.raises(IllegalMove, match=r"^.{10,150}$"):
                    judge(bad)


@seeded
@given(st.sampled_from(list(TABLES)), st.integers(0, 60), ANY_JSON, st.data())
def test_a_record_with_any_move_in_it_is_judged_no_earlier_than_that_move(table, index, junk, data):
    record = random_match(table, 0)[0].to_json()
    *before, original = record["moves"][: index + 1]
    changes = data.draw(objects("do", "seat", "card", "cards", "civil", "word"))
    assert verdict({**record, "moves": [*before, junk]})["move"] == len(before)
    judged = verdict({**record, "moves": [*before, {**original, **changes}]})
    assert judged["ok"] or judged["move"] == len(before)


@seeded
@given(objects("format", "game", "seats", "dealer", "rules", "moves"), ANY_JSON)
def test_any_header_gets_a_verdict(changes, junk):
    judged = verdict({"format": 1, "game": "loo", "seats": 5, "dealer": 0, "moves": [], **changes})
    assert judged["ok"] or judged["reason"].endswith(".")
    assert not verdict(junk)["ok"]


@seeded
@given(st.sampled_from(list(GAMES.values())), st.sampled_from(RULES), ANY_JSON)
def test_a_house_rule_is_either_described_or_refused_by_name(game, name, value):
    try:
        sentences = game.describe_rules({name: value})
    except BadRules as error:
        sentences = [str(error)]
        assert name in sentences[0]
    assert all(sentence.endswith(".") for sentence in sentences)


@seeded
@given(objects("stood", "tricks", "flush", "exempt"), objects("side", "worth", "caller", "holder"))
def test_an_outcome_is_either_refused_or_stored_faithfully(loo_changes, loser_changes):
    for kind, outcome in (
        (loo.Outcome, {"stood": [0, 1], "tricks": [5, 0, 0, 0, 0], **loo_changes}),
        (loser.Outcome, {"side": 0, "word": "loser", "worth": 1, **loser_changes}),
    ):
        with suppress(BadOutcome):
            assert outcome.items() <= kind.from_json(outcome).to_json().items()


@pytest.mark.parametrize(
    ("game", "seats", "dealer", "rules", "complaint"),
    [
        ("loo", 4, 0, {}, "5, 6, 7, 8, 9 or 10 players"),
        ("loser", 5, 0, {}, "4 or 6 players"),
        ("loser", 4.0, 0, {}, "4 or 6 players"),
        ("loser", 4, 4, {}, "from 0 to 3"),
        ("loo", 5, True, {}, "from 0 to 4"),
        ("loo", 5, 0, [], "JSON object"),
        ("loo", 5, 0, {"foul": "card"}, "no house rule called “foul”"),
        ("loo", 5, 0, {"stake": True}, "whole number"),
        ("loo", 5, 0, {"stake": 1001}, "from 1 to 1,000"),
        ("loo", 5, 0, {"loo": 0}, "or “pot”"),
        ("loo", 5, 0, {"deals": 1001}, "or null"),
        ("loo", 5, 0, {"pam": "JH"}, "“JS” or “JC”"),
        ("loo", 5, 0, {"must_undertrump": 1}, "true or false"),
        ("loser", 4, 0, {"bonus_numbers": [1, 1]}, "different numbers"),
        ("loser", 4, 0, {"meetings": "never"}, "meetings"),
    ],
)
def test_a_table_that_the_game_does_not_have(game, seats, dealer, rules, complaint):
    with pytest.raises(BadRules, match=complaint):
        GAMES[game].start(seats, dealer, rules)


def test_the_tables_own_options_are_accepted_and_ignored():
    start = GAMES["loser"].start
    assert start(4, 0, {"meetings": "once", "talk": True}) == start(4, 0, {})
