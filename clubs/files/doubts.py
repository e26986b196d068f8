"""What a sheet leaves in doubt: questions for the organiser, each with its likely answer."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from enum import Enum, auto

YES, NO = "yes", "no"
Answers = Mapping[str, str]


class Asked(Enum):
    CHOICE = auto()
    DAY = auto()
    # A row that is left out, until it is ticked.
    TICK = auto()
    # A name that seems new, and that only the organiser could know to be someone else's.
    ASIDE = auto()


@dataclass(frozen=True)
class Question:
    """`answer` is empty if there is no safe assumption."""

    key: str
    text: str
    options: Mapping[str, str]
    answer: str
    asked: Asked = Asked.CHOICE

    def __str__(self) -> str:
        taken = self.options.get(self.answer, self.answer)
        return f"{self.text} Taken to be: {taken}." if taken else self.text


@dataclass
class Doubts:
    answers: Answers = field(default_factory=dict, repr=False, compare=False)
    questions: list[Question] = field(default_factory=list)
    # What was read in a way that the organiser should know of, but need not decide.
    cautions: list[str] = field(default_factory=list)

    def choose(self, text: str, options: Mapping[str, str], likely: str) -> str:
        key = f"ask-{digest(text)}"
        answer = self.answers[key] if self.answers.get(key) in options else likely
        self.questions.append(Question(key, text, options, answer))
        return answer

    def agrees(self, text: str, yes: str, no: str, *, likely: bool = True) -> bool:
        return self.choose(text, {YES: yes, NO: no}, YES if likely else NO) == YES

    def is_ticked(self, text: str) -> bool:
        key = f"tick-{digest(text)}"
        answer = YES if self.answers.get(key) else NO
        self.questions.append(Question(key, text, {}, answer, Asked.TICK))
        return answer == YES

    def day(self, key: str, text: str, likely: date | None) -> date | None:
        try:
            day: date | None = date.fromisoformat(self.answers.get(key, ""))
        except ValueError:
            day = likely
        self.questions.append(Question(key, text, {}, str(day or ""), Asked.DAY))
        return day


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]
