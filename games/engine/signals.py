"""Gestures, and the secret signals that a team makes of them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum

GESTURES = {
    "wink": "wink",
    "ear": "tug an ear",
    "cough": "cough",
    "yawn": "yawn",
    "nose": "touch the nose",
    "chin": "stroke the chin",
    "brows": "raise the eyebrows",
    "tongue": "stick out the tongue",
    "whistle": "whistle",
    "scratch": "scratch the head",
    "puff": "puff the cheeks",
    "roll": "roll the eyes",
}
LONGEST_SIGNAL = 3
LONGEST_GAP = 2.0  # seconds between two gestures of one signal
LONGEST_TEXT = 80
MOST_SIGNALS = 24
NUMBERS = range(1, 13)


class BadSignal(Exception):
    """A signal that cannot go in the book. The message says why."""


class Meaning(StrEnum):
    WINNER = "winner"
    LOSER = "loser"
    COLLECTING = "collecting"
    OTHER = "other"


@dataclass(frozen=True)
class Gesture:
    """A gesture as the table saw it. `at` is in seconds, on any one clock."""

    seat: int
    name: str
    at: float


@dataclass(frozen=True)
class Signal:
    gestures: tuple[str, ...]
    meaning: Meaning
    number: int | None = None
    text: str = ""

    def __post_init__(self) -> None:
        if not 1 <= len(self.gestures) <= LONGEST_SIGNAL:
            raise BadSignal("A signal is one to three gestures.")
        if not all(gesture in GESTURES for gesture in self.gestures):
            raise BadSignal("That is not one of the gestures.")
        if self.meaning is Meaning.COLLECTING and self.number not in NUMBERS:
            raise BadSignal("Say which number, from 1 to 12, you are collecting.")
        if self.meaning is Meaning.OTHER and not self.text.strip():
            raise BadSignal("Say what the signal means.")
        if len(self.text) > LONGEST_TEXT:
            raise BadSignal(f"Keep the meaning to {LONGEST_TEXT} characters.")

    def __str__(self) -> str:
        return ", ".join(GESTURES[gesture] for gesture in self.gestures)

    def contains(self, other: "Signal") -> bool:
        length = len(other.gestures)
        starts = range(len(self.gestures) - length + 1)
        return any(self.gestures[start : start + length] == other.gestures for start in starts)


def add_signal(signals: Sequence[Signal], new: Signal) -> tuple[Signal, ...]:
    """The book with one more signal, unless a partner could mistake it for another."""
    if len(signals) >= MOST_SIGNALS:
        raise BadSignal(f"A book holds at most {MOST_SIGNALS} signals.")
    for old in signals:
        if old.gestures == new.gestures:
            raise BadSignal(f"“{new}” already has a meaning.")
        if old.contains(new) or new.contains(old):
            short, long = sorted((old, new), key=lambda signal: len(signal.gestures))
            raise BadSignal(f"“{short}” is part of “{long}”, so one would be read as the other.")
    return (*signals, new)


def latest_run(
    gestures: Sequence[Gesture], now: float, gap: float = LONGEST_GAP
) -> tuple[str, ...]:
    """The last few of one seat's gestures that came close enough together to be a signal."""
    run: list[str] = []
    for gesture in reversed(gestures[-LONGEST_SIGNAL:]):
        if now - gesture.at > gap:
            break
        run.append(gesture.name)
        now = gesture.at
    return tuple(reversed(run))


def read_signal(signals: Iterable[Signal], run: tuple[str, ...]) -> Signal | None:
    """The signal that the run's last gesture completes."""
    return next((s for s in signals if run[-len(s.gestures) :] == s.gestures), None)


def harmless_gestures(signals: Sequence[Signal], run: tuple[str, ...]) -> list[str]:
    """The gestures that can follow `run` without starting, finishing or breaking a signal."""
    under_way = any(
        run[-length:] == signal.gestures[:length]
        for signal in signals
        for length in range(1, len(signal.gestures))
    )
    if under_way:
        return []
    openers = {signal.gestures[0] for signal in signals}
    return [gesture for gesture in GESTURES if gesture not in openers]
