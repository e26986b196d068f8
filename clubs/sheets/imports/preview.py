"""What an import will do, in a form that an organiser can check and question."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from clubs.files.doubts import Answers as Answers
from clubs.files.doubts import Asked, Doubts, digest
from clubs.files.doubts import Question as Question
from clubs.files.records import Skipped
from clubs.refusal import Refused

# The answer that someone in the sheet is nobody whom the club has already.
NEW = "new"


class Fate(StrEnum):
    ADDED = "added"
    MATCHED = "matched"
    SKIPPED = "skipped"


@dataclass(frozen=True, order=True)
class Line:
    row: int
    fate: Fate
    text: str
    note: str = ""


@dataclass
class Preview:
    lines: list[Line] = field(default_factory=list)
    # What comes with the rows, such as new teams: a sentence for each kind.
    besides: list[str] = field(default_factory=list)
    # What is left undone, though no whole row is skipped for it.
    cautions: list[str] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)

    def skip(self, skipped: Iterable[Skipped]) -> None:
        for one in skipped:
            self.lines.append(Line(one.row, Fate.SKIPPED, one.reason[0].upper() + one.reason[1:]))

    def take_up(self, doubts: Doubts) -> None:
        self.questions += doubts.questions
        self.cautions += doubts.cautions

    def ask(
        self,
        text: str,
        options: Mapping[str, str],
        assumed: str,
        answers: Answers,
        asked: Asked = Asked.CHOICE,
    ) -> str:
        # An answer that was left as it stood must not outlast the assumption behind it.
        key = f"who-{digest(text + assumed)}"
        answer = answers[key] if answers.get(key) in options else assumed
        self.questions.append(Question(key, text, options, answer, asked))
        return answer

    @property
    def counts(self) -> Counter[str]:
        return Counter(line.fate.value for line in self.lines)

    @property
    def groups(self) -> list[tuple[str, list[Line]]]:
        """The lines under their headings, those that most need a look first."""
        headings = {Fate.SKIPPED: "Skipped", Fate.ADDED: "To add", Fate.MATCHED: "Matched"}
        return [
            (heading, sorted(line for line in self.lines if line.fate is fate))
            for fate, heading in headings.items()
            if self.counts[fate]
        ]

    @property
    def changes_anything(self) -> bool:
        return bool(self.counts[Fate.ADDED] or self.besides)

    @property
    def unanswered(self) -> list[Question]:
        return [question for question in self.questions if not question.answer]

    @property
    def doubtful(self) -> list[Question]:
        return [one for one in self.questions if one.asked in (Asked.CHOICE, Asked.DAY)]

    @property
    def fingerprint(self) -> str:
        return digest(repr(self))

    @property
    def summary(self) -> str:
        return ", ".join(f"{self.counts[fate]} {fate}" for fate in Fate)

    def check(self, seen: str | None) -> None:
        """Nothing is saved on a guess, nor if it is not what the organiser was shown."""
        if self.unanswered:
            raise Refused(
                f"{self.unanswered[0].text} Answer that in the preview, on the import page."
            )
        if seen not in (None, self.fingerprint):
            raise Refused("The preview has changed, so nothing is saved yet. Look it over again.")
