"""How scores, points and stakes are written."""

from collections.abc import Iterable

from clubs.league.ranking import Value


def figure(value: Value | float, places: int = 0, *, signed: bool = False) -> str:
    """A number to so many decimal places, with a true minus sign. Nought has no sign."""
    digits = f"{abs(float(value)):.{places}f}"
    sign = "−" if value < 0 else "+" * signed
    return sign + digits if float(digits) else digits


def short_figure(value: float, *, signed: bool = False) -> str:
    """To one decimal place, if it needs one."""
    return figure(value, 1, signed=signed).removesuffix(".0")


def places_for(values: Iterable[Value], most: int = 1) -> int:
    """Figures that are shown together have the same number of decimal places, if any."""
    return 0 if all(value.denominator == 1 for value in values) else most
