"""Whole matches between bots on a simulated clock, driven as a live table drives them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from heapq import heappop, heappush
from itertools import count
from random import Random
from typing import Any

from games.bots.bot import Bot, Decision, Level, Sight
from games.bots.catalogue import BOTS
from games.bots.dealer import chance_move
from games.bots.loser.signalling import invent_signals
from games.engine.game import Game
from games.engine.match import IllegalMove, Json, Match, Start
from games.engine.record import Record
from games.engine.signals import Gesture, Signal, harmless_gestures, latest_run

# In seconds.
SHOWDOWN = 4.0
LOOK_BEFORE_GO = 1.5
GESTURE_GAP = 0.8
QUIET_LAYING = 8.0
LONGEST_LAYING = 30.0
BETWEEN_FIDGETS = (4.0, 14.0)
LONGEST_HAND = 3600.0


class Stalled(Exception):
    """The bots did not finish a hand."""


@dataclass(frozen=True)
class Played:
    match: Match
    record: Record
    seconds: float

    @property
    def moves(self) -> Sequence[Json]:
        return self.record.moves


def play_match(
    game: Game,
    seats: int,
    rules: Json,
    levels: Sequence[Level],
    seed: int,
    *,
    dealer: int = 0,
    books: Sequence[Sequence[Signal]] | None = None,
    bots: Sequence[Bot] | None = None,
    stop_after: int | None = None,
) -> Played:
    """Plays to the end. The same seed deals the same cards, whoever is playing.

    `levels` and `bots` are by seat, and `books` by team; teams without one invent their signals.
    A match that can stop by agreement does so after `stop_after` hands, which one with no set
    length needs.
    """
    if books is None:
        rng = Random(f"{seed} signals")
        books = [invent_signals(rng) for _ in range(game.teams or 0)]
    players = [
        _Player(seat, bot, level, tuple(books[game.side_of(seat)]) if books else ())
        for seat, bot, level in zip(
            range(seats), bots or [BOTS[game.key]] * seats, levels, strict=True
        )
    ]
    table = _Table(game, game.start(seats, dealer, rules), players, seed, stop_after)
    table.run()
    return Played(table.match, Record(game, seats, dealer, rules, table.moves), table.now)


@dataclass
class _Player:
    seat: int
    bot: Bot
    level: Level
    signals: tuple[Signal, ...]
    memory: Any = None
    busy: bool = False
    news: list[Json | Gesture] = field(default_factory=list)
    gestures: list[Gesture] = field(default_factory=list)


class _Table:
    def __init__(
        self, game: Game, match: Match, players: list[_Player], seed: int, stop_after: int | None
    ) -> None:
        self.game, self.match, self.players = game, match, players
        self.seed, self.stop_after = seed, stop_after
        self.moves: list[Json] = []
        self.now = self.hand_began = self.moment_began = self.last_change = 0.0
        self.hands = 0
        self.cards, self.whims = Random(seed), Random(f"{seed} whims")
        self.public = match.public_view()
        self.agenda: list[tuple[float, int, Callable[[], None]]] = []
        self.order = count()

    def run(self) -> None:
        self._deal()
        for player in self.players:
            if player.signals:
                self._fidget(player)
        while not self.match.over:
            for player in self.players:
                if player.news and not player.busy:
                    self._think(player)
            if not self.agenda or self.now - self.hand_began > LONGEST_HAND:
                raise Stalled(f"Hand {self.hands} of the match with seed {self.seed} never ended.")
            self.now, _, action = heappop(self.agenda)
            action()

    def _later(self, delay: float, action: Callable[[], None]) -> None:
        heappush(self.agenda, (self.now + delay, next(self.order), action))

    def _deal(self) -> None:
        if self.hands == self.stop_after and self.match.early_end:
            self._play(self.match.early_end)
            return
        self.hands += 1
        self.hand_began = self.now
        self.cards = Random(f"{self.seed} hand {self.hands}")
        self._play_due(self.match.moment)

    def _play_due(self, moment: str) -> None:
        if self.match.due and self.match.moment == moment:
            self._play(chance_move(self.match.due, self.cards))

    def _play(self, move: Json) -> None:
        moment, self.match = self.match.moment, self.match.play(move)
        self.moves.append(move)
        self.public = self.match.public_view()
        self._tell(self.game.announce(move))
        self.last_change = self.now
        if self.match.moment != moment:
            self.moment_began = self.now
        if self.match.between_hands:
            self._later(SHOWDOWN, self._deal)
        elif isinstance(self.match.due, Start):
            self._later(LOOK_BEFORE_GO, partial(self._play_due, self.match.moment))
        elif self.match.due:
            self._play_due(self.match.moment)
        elif self.match.nudge:
            overdue = self.now - self.moment_began > LONGEST_LAYING
            self._later(0 if overdue else QUIET_LAYING, partial(self._nudge, len(self.moves)))

    def _nudge(self, moves_then: int) -> None:
        if len(self.moves) == moves_then and self.match.nudge:
            self._play(self.match.nudge)

    def _tell(self, news: Json | Gesture) -> None:
        for player in self.players:
            player.news.append(news)

    def _think(self, player: _Player) -> None:
        private, news = self.match.seat_view(player.seat), tuple(player.news)
        sight = Sight(player.seat, self.public, private, news, player.signals, self.now)
        decision = player.bot.think(sight, player.level, player.memory, self.whims.getrandbits(32))
        player.memory, player.news = decision.memory, []
        player.busy = decision.delay is not None
        if decision.delay is not None:
            self._later(decision.delay, partial(self._act, player, decision, self.match.moment))

    def _act(self, player: _Player, decision: Decision, moment: str) -> None:
        if decision.gestures:
            self._gesture_in_turn(player, decision.gestures)
            return
        if decision.move and not self.match.is_late(decision.move, moment):
            try:
                self._play(decision.move)
            except IllegalMove:
                # In a race a rival may have been first. Otherwise the bot is at fault.
                if not self.game.is_race:
                    raise
        self._think(player)

    def _gesture_in_turn(self, player: _Player, names: tuple[str, ...]) -> None:
        self._gesture(player, names[0])
        if names[1:]:
            self._later(GESTURE_GAP, partial(self._gesture_in_turn, player, names[1:]))
        else:
            self._think(player)

    def _gesture(self, player: _Player, name: str) -> None:
        player.gestures.append(Gesture(player.seat, name, self.now))
        self._tell(player.gestures[-1])

    def _fidget(self, player: _Player) -> None:
        harmless = harmless_gestures(player.signals, latest_run(player.gestures, self.now))
        if harmless and self.now:
            self._gesture(player, self.whims.choice(harmless))
        self._later(self.whims.uniform(*BETWEEN_FIDGETS), partial(self._fidget, player))
