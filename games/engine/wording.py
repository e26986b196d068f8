"""Small pieces of English for refusals and explanations."""

from collections.abc import Iterable


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def listed(words: Iterable[object], joiner: str = "and") -> str:
    *others, last = [str(word) for word in words] or [""]
    return f"{', '.join(others)} {joiner} {last}" if others else last


def one_of(words: Iterable[str]) -> str:
    return listed([f"“{word}”" for word in words], "or")


def named(seats: Iterable[int]) -> str:
    """Placeholders such as "{0} and {3}", which a client replaces with the players' names.

    Sentences that hold them are in the past tense, so that "You" fits as well as a name.
    """
    return listed([f"{{{seat}}}" for seat in seats])
