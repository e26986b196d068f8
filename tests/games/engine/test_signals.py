from contextlib import suppress
from itertools import permutations
from random import Random

import pytest

from games.engine.signals import (
    GESTURES,
    MOST_SIGNALS,
    BadSignal,
    Gesture,
    Meaning,
    Signal,
    add_signal,
    harmless_gestures,
    latest_run,
    read_signal,
)


def winner(gestures):
    return Signal(tuple(gestures.split()), Meaning.WINNER)


@pytest.mark.parametrize(
    ("gestures", "meaning", "details", "complaint"),
    [
        ((), Meaning.WINNER, {}, "one to three"),
        (("wink",) * 4, Meaning.WINNER, {}, "one to three"),
        (("shrug",), Meaning.WINNER, {}, "not one of the gestures"),
        (("wink",), Meaning.COLLECTING, {"number": 13}, "from 1 to 12"),
        (("wink",), Meaning.OTHER, {"text": " "}, "what the signal means"),
        (("wink",), Meaning.OTHER, {"text": "x" * 81}, "80 characters"),
    ],
)
def test_a_bad_signal_says_why(gestures, meaning, details, complaint):
    with pytest.raises(BadSignal, match=complaint):
        Signal(gestures, meaning, **details)


@pytest.mark.parametrize("new", ["ear", "wink ear", "cough wink ear", "wink ear cough"])
def test_a_signal_may_not_contain_or_be_contained_in_another(new):
    with pytest.raises(BadSignal):
        add_signal([winner("wink ear")], winner(new))


def test_signals_may_share_gestures_in_another_order():
    assert len(add_signal([winner("wink ear")], winner("wink cough ear"))) == 2


def test_a_book_has_a_limit():
    full = [Signal(pair, Meaning.WINNER) for pair in permutations(GESTURES, 2)][:MOST_SIGNALS]
    with pytest.raises(BadSignal, match="at most"):
        add_signal(full, winner("roll roll"))


def test_a_run_is_broken_by_a_gap_of_over_two_seconds():
    made = [Gesture(0, "wink", 0), Gesture(0, "ear", 2.5), Gesture(0, "cough", 4.5)]
    assert latest_run(made, now=4.5) == ("ear", "cough")
    assert latest_run(made, now=4.5, gap=3) == ("wink", "ear", "cough")
    assert latest_run(made, now=7) == ()


def test_a_signal_is_read_as_its_last_gesture_is_made():
    book = [winner("wink ear")]
    assert read_signal(book, ("cough", "wink", "ear")) == book[0]
    assert read_signal(book, ("wink", "ear", "cough")) is None
    assert read_signal(book, ("ear",)) is None


def test_nothing_is_harmless_in_the_middle_of_a_signal():
    assert harmless_gestures([winner("wink ear")], ("cough", "wink")) == []


@pytest.mark.parametrize("seed", range(10))
def test_a_harmless_gesture_never_makes_a_signal_whatever_came_before(seed):
    rng, book, few = Random(seed), (), list(GESTURES)[:5]
    for _ in range(4):
        with suppress(BadSignal):
            book = add_signal(book, winner(" ".join(rng.choices(few, k=rng.randint(1, 3)))))
    tried = 0
    for run in [(), *((a,) for a in few), *((a, b) for a in few for b in few)]:
        for gesture in harmless_gestures(book, run):
            tried += 1
            assert read_signal(book, (*run, gesture)) is None
    assert tried
