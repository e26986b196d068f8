"""What a Loser bot has noticed, and how it takes in the news."""

from dataclasses import dataclass, field, replace
from math import inf
from random import Random
from typing import cast

from games.bots.bot import Sight
from games.bots.loser.signalling import ANSWER_TIME, Codebreaker, Sighting, phrases_ending
from games.bots.loser.style import Style
from games.engine.loser.rules import TEAMS
from games.engine.loser.settlement import Word
from games.engine.loser.view import PublicView
from games.engine.match import Json
from games.engine.signals import LONGEST_GAP, LONGEST_SIGNAL, Gesture, Meaning, read_signal

# A partner's signal that was missed sinks in this many seconds later.
DOUBLE_TAKE = 2.5
# Bounds the memory if an opponent gestures without pause.
MOST_SIGHTINGS = 400


@dataclass
class Memory:
    """Only the codebreaker and the letters outlast a round."""

    round: int
    letters: tuple[int, ...]
    codebreaker: Codebreaker = field(default_factory=Codebreaker)
    called: bool = False
    # Moves carry no time, so a call is dated by the last thought or gesture before it.
    clock: float = 0.0

    # Cards: who was seen to take each, what was last in the middle, and what has been swept away.
    holders: dict[str, int] = field(default_factory=dict)
    middle: frozenset[str] = frozenset()
    swept: frozenset[str] = frozenset()

    # Gestures: each seat's last few, the opponents' phrases, and what partners have said.
    gestures: dict[int, tuple[Gesture, ...]] = field(default_factory=dict)
    sightings: tuple[Sighting, ...] = ()
    collecting: dict[int, int] = field(default_factory=dict)
    asked_to_call: Word | None = None
    call_from: float = inf

    # Its own doings: when it last signalled, the number it has announced, and the last layings in
    # which it reached for a card and thought about a decoy.
    signalled_at: float = -inf
    announced: int | None = None
    reached_in: int = 0
    idled_in: int = 0

    def cards_of(self, seat: int) -> list[str]:
        return [card for card, holder in self.holders.items() if holder == seat]


def observe(old: Memory | None, sight: Sight, style: Style, rng: Random) -> Memory:
    """A new memory with the news taken in. The old one is left as it was."""
    public = cast(PublicView, sight.public)
    memory = _copy(old) if old else Memory(public["round"], tuple(public["letters"]))
    news = sight.news
    if memory.round != public["round"] or public["showdown"]:
        calls = [i for i, n in enumerate(news) if not isinstance(n, Gesture) and n["do"] == "call"]
        if calls and not memory.called:
            _take_in(memory, news[: calls[0]], sight, style, rng)
            _learn(memory, cast(Json, news[calls[0]]), sight)
    if memory.round != public["round"]:
        memory = Memory(public["round"], tuple(public["letters"]), memory.codebreaker)
    if public["phase"] in ("draft", "swapping"):
        news = _this_round(news, fresh=not old or old.round != memory.round)
        _take_in(memory, news, sight, style, rng)
        _look_at_table(memory, public, sight.private["hand"])
    memory.clock = sight.now
    return memory


def _copy(memory: Memory) -> Memory:
    return replace(
        memory,
        holders=dict(memory.holders),
        gestures=dict(memory.gestures),
        collecting=dict(memory.collecting),
    )


def _this_round(news: tuple[Json | Gesture, ...], fresh: bool) -> tuple[Json | Gesture, ...]:
    """In a new round, drops what came before the deal: a wink at the showdown means nothing."""
    start, dealt = 0, not fresh
    for index, item in enumerate(news):
        if isinstance(item, Gesture):
            continue
        if item["do"] == "call":
            dealt = False
        elif item["do"] == "shuffle" and not dealt:
            start, dealt = index + 1, True
    return news[start:]


def _take_in(
    memory: Memory, news: tuple[Json | Gesture, ...], sight: Sight, style: Style, rng: Random
) -> None:
    for item in news:
        if isinstance(item, Gesture):
            _see_gesture(memory, item, sight, style, rng)
        elif item["do"] == "shuffle":
            memory.swept = memory.middle = frozenset()
        elif card := item.get("card"):
            memory.holders.pop(card, None)
            memory.middle -= {card}
            if item["do"] == "take" and rng.random() < style.sees_takes:
                memory.holders[card] = item["seat"]


def _look_at_table(memory: Memory, public: PublicView, hand: list[str]) -> None:
    middle = frozenset(card for card in public["middle"] if card)
    memory.swept = (memory.swept | memory.middle) - middle
    memory.middle = middle
    # A card that was snatched before "Go" never moved.
    for card in (*middle, *hand):
        memory.holders.pop(card, None)


def _see_gesture(memory: Memory, gesture: Gesture, sight: Sight, style: Style, rng: Random) -> None:
    seat, memory.clock = gesture.seat, gesture.at
    ours = seat % TEAMS == sight.seat % TEAMS
    if not ours and rng.random() >= style.sees_gestures:
        return
    recent = memory.gestures[seat] = (*memory.gestures.get(seat, ()), gesture)[-LONGEST_SIGNAL:]
    phrases = phrases_ending(recent, LONGEST_GAP * sight.slowness)
    if not ours:
        seen = (Sighting(seat, phrase, gesture.at) for phrase in phrases)
        memory.sightings = (*memory.sightings, *seen)[-MOST_SIGHTINGS:]
    elif seat != sight.seat and (signal := read_signal(sight.signals, phrases[0])):
        if signal.meaning is Meaning.COLLECTING and signal.number:
            memory.collecting[seat] = signal.number
        elif signal.meaning in (Meaning.WINNER, Meaning.LOSER):
            lag = 0 if rng.random() < style.sees_signals else DOUBLE_TAKE
            memory.asked_to_call = Word(signal.meaning.value)
            memory.call_from = min(memory.call_from, sight.now + lag)


def _learn(memory: Memory, call: Json, sight: Sight) -> None:
    """Marks the opponents' gestures against what the call showed of their hands."""
    public = cast(PublicView, sight.public)
    side, theirs = call["seat"] % TEAMS, 1 - sight.seat % TEAMS
    right = public["letters"][1 - side] > memory.letters[1 - side]
    holders: list[int] | None
    if (side == theirs) != (call["word"] == Word.WINNER):
        holders = None
    elif not right:
        holders = []
    elif public["showdown"] and public["showdown"]["set"]:
        holders = [public["showdown"]["set"]["seat"]]
    else:
        holders = [s for s in range(theirs, len(public["seats"]), TEAMS) if s != call["seat"]]
    since = memory.clock - ANSWER_TIME * sight.slowness
    memory.codebreaker = memory.codebreaker.taught(memory.sightings, since, holders)
    memory.called = True
