"""A Loser bot's next action: the most urgent of calling, swapping, signalling and passing."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from random import Random
from typing import cast

from games.bots.bot import Bot, Decision, Level, Sight
from games.bots.loser.collecting import Appraisal
from games.bots.loser.lesson import LESSON_DECK
from games.bots.loser.memory import Memory, observe
from games.bots.loser.style import STYLES, Style
from games.bots.loser.suspicion import suspect, unseen_needed
from games.engine.loser.cards import SET_SIZE, by_number
from games.engine.loser.moves import Call, Discard, Pass, SeatMove, Take
from games.engine.loser.rules import TEAMS
from games.engine.loser.settlement import Word
from games.engine.loser.view import PrivateView, PublicView
from games.engine.signals import LONGEST_GAP, Meaning, harmless_gestures, latest_run

# Seconds before an unanswered signal is given again.
REPEAT_AFTER = 7.0
# News cannot interrupt a pending decision, so a bot that is waiting naps only this long.
NAP = 0.5
# Of a full reaction: for what the player had already half decided.
QUICKLY = 0.6


def think(
    styles: Mapping[Level, Style], sight: Sight, level: Level, memory: Memory | None, seed: int
) -> Decision:
    rng, style = Random(seed), styles[level]
    memory = observe(memory, sight, style, rng)
    if sight.public["phase"] not in ("draft", "swapping"):
        return Decision(memory=memory)
    return replace(_Thought(sight, style, memory, rng).decide(), memory=memory)


def loser_bot(styles: Mapping[Level, Style]) -> Bot:
    return Bot(partial(think, styles), _never, lesson_deck=LESSON_DECK)


def _never(sight: Sight, level: Level) -> bool:
    return False


LOSER_BOT = loser_bot(STYLES)


class _Thought:
    def __init__(self, sight: Sight, style: Style, memory: Memory, rng: Random) -> None:
        self.sight, self.style, self.memory, self.rng = sight, style, memory, rng
        self.seat = sight.seat
        self.public = cast(PublicView, sight.public)
        self.private = cast(PrivateView, sight.private)

    def decide(self) -> Decision:
        return (
            self._call()
            or self._swap()
            or self._signal_set()
            or self._pass()
            or self._announce_number()
            or self._decoy()
            or self._wait()
        )

    def _call(self) -> Decision | None:
        if not self.private["can_call"]:
            return None
        word = self.memory.asked_to_call
        if word and self.sight.now >= self.memory.call_from:
            reason = f"Call “{word.title()}!”: your partner gave the signal."
            return self._move(Call(self.seat, word), reason)
        others = [seat for seat in range(len(self.public["seats"])) if seat != self.seat]
        partners = [seat for seat in others if seat % TEAMS == self.seat % TEAMS]
        chance, why = max(suspect(self.memory, s, self.sight) for s in others if s not in partners)
        if chance >= self.style.nerve:
            return self._move(Call(self.seat, Word.LOSER), f"Call “Loser!”: {why}.")
        if self.style.counts_cards and any(unseen_needed(self.memory, s) == 0 for s in partners):
            reason = "Call “Winner!”: your partner has picked up a whole set."
            return self._move(Call(self.seat, Word.WINNER), reason)
        return None

    def _swap(self) -> Decision | None:
        if not (self.private["can_take"] or self.private["can_discard"]):
            return None
        appraisal = Appraisal(self.sight, self.memory, self.style)
        if self.private["can_discard"]:
            spare = appraisal.discard(self.private["can_discard"])
            return self._move(Discard(self.seat, spare.card), spare.reason, QUICKLY)
        middle = [card for card in self.public["middle"] if card]
        drafting = self.public["phase"] == "draft"
        wanted = appraisal.draft(middle) if drafting else appraisal.take(middle)
        if wanted is None:
            return None
        second_choice = drafting and self.memory.reached_in == self.public["laying"]
        self.memory.reached_in = self.public["laying"]
        haste = QUICKLY if second_choice else 1.0
        return self._move(Take(self.seat, wanted.card), wanted.reason, haste)

    def _pass(self) -> Decision | None:
        if not self.private["can_pass"]:
            return None
        return self._move(Pass(self.seat), "Pass: nothing in the middle helps you.", QUICKLY)

    def _signal_set(self) -> Decision | None:
        if not self.private["set"] or not self.private["can_call"]:
            return None
        signals = [signal for signal in self.sight.signals if signal.meaning is Meaning.WINNER]
        if not signals or self._since_signal < REPEAT_AFTER * self.sight.slowness:
            return None
        self.memory.signalled_at = self.sight.now
        reason = "You hold a set: give your partner the signal."
        return self._gesture(self.rng.choice(signals).gestures, reason)

    def _announce_number(self) -> Decision | None:
        if self.private["set"] or not self._idle:
            return None
        groups = by_number(self.private["hand"])
        for signal in self.sight.signals:
            nearly = len(groups.get(signal.number or 0, ())) == SET_SIZE - 1
            if signal.meaning is Meaning.COLLECTING and nearly and not self.memory.announced:
                self.memory.announced = signal.number
                return self._gesture(signal.gestures, "Tell your partner what you are collecting.")
        return None

    def _decoy(self) -> Decision | None:
        if not self._idle or self.memory.idled_in == self.public["laying"]:
            return None
        self.memory.idled_in = self.public["laying"]
        harmless = harmless_gestures(self.sight.signals, self._own_run)
        if not harmless or self.rng.random() >= self.style.decoys:
            return None
        decoy, delay = self.rng.choice(harmless), self.rng.uniform(0.1, NAP)
        reason = "While you wait, make a gesture that means nothing, to hide your real signal."
        return Decision(gestures=(decoy,), delay=delay, reason=reason)

    def _wait(self) -> Decision:
        has_plans = self.private["set"] or self.memory.asked_to_call
        return Decision(delay=NAP if has_plans and self.private["can_call"] else None)

    @property
    def _idle(self) -> bool:
        return self.public["seats"][self.seat]["passed"]

    @property
    def _since_signal(self) -> float:
        return self.sight.now - self.memory.signalled_at

    @property
    def _own_run(self) -> tuple[str, ...]:
        gap = LONGEST_GAP * self.sight.slowness
        return latest_run(self.memory.gestures.get(self.seat, ()), self.sight.now, gap)

    def _gesture(self, gestures: tuple[str, ...], reason: str) -> Decision:
        delay = self.style.react(self.rng, QUICKLY) * self.sight.slowness
        if any(self._own_run[-1:] == signal.gestures[-1:] for signal in self.sight.signals):
            # Run together, the end of one signal and the start of the next could spell a third.
            delay = max(delay, LONGEST_GAP * self.sight.slowness + 0.1)
        return Decision(gestures=gestures, delay=delay, reason=reason)

    def _move(self, move: SeatMove, reason: str, haste: float = 1.0) -> Decision:
        delay = self.style.react(self.rng, haste) * self.sight.slowness
        return Decision(move.to_json(), delay=delay, reason=reason)
