from fractions import Fraction

import pytest

from clubs.league.numerals import figure, short_figure


@pytest.mark.parametrize(
    ("value", "fixed", "short"),
    [
        (3, "+3.0", "+3"),
        (Fraction(-5, 2), "−2.5", "−2.5"),
        (0, "0.0", "0"),
        (-0.04, "0.0", "0"),
        (0.04, "0.0", "0"),
    ],
)
def test_a_figure_has_a_true_minus_and_what_rounds_to_nought_has_no_sign(value, fixed, short):
    assert figure(value, 1, signed=True) == fixed
    assert short_figure(value, signed=True) == short
    assert figure(value, 1) == fixed.removeprefix("+")
