"""The Loo bot's three levels."""

from collections.abc import Callable
from random import Random

from games.bots.bot import Bot, Decision, Level, Sight
from games.bots.loo import expert, habits
from games.bots.loo.advice import move_for, reason_for
from games.bots.loo.bits import ACE_OF_TRUMPS, BEATERS, PLAIN_ACES, PLAIN_KINGS, TRUMPS, highest
from games.bots.loo.lesson import LESSON_DECK
from games.bots.loo.playout import head_of
from games.bots.loo.position import Position
from games.bots.loo.prospects import Card, Fold, Keep, Option
from games.bots.loo.review import review

# Seconds that a bot seems to think for, so that people can follow the play.
PAUSE = (0.6, 1.2)
# And longer before it leads again, which clears the last trick from the table.
LOOK_AT_TRICK = 0.8


def beginner(position: Position, rng: Random) -> Option:
    """Stands on any trump or ace, whatever the pot, overlooks flushes, and wins tricks dearly."""
    if position.action != "play":
        if position.action == "declare" and not position.hand & (TRUMPS | PLAIN_ACES):
            return Fold()
        return Keep(position.hand & (TRUMPS | PLAIN_ACES | PLAIN_KINGS))
    cards = expert.legal_cards(position)
    can_win = not position.trick.plays or cards & BEATERS[head_of(position.trick)[1]]
    return Card(highest(cards) if can_win else cards & -cards)


def regular(position: Position, rng: Random) -> Option:
    """Stands by hand, position and pot, draws to four-card flushes, and counts the cards played."""
    if position.action != "play":
        kept, company = habits.keep(position.hand), position.company(position.seat)
        worth = habits.worth_of_standing(kept, *company, position.stakes)
        return Fold() if position.action == "declare" and worth <= 0 else Keep(kept)
    cards, trick = expert.legal_cards(position), position.trick
    out = position.pack.whole & ~(position.face_up | position.hand)
    if not trick.plays:
        card = habits.lead(cards, out)
        return Card(card, civil=card == ACE_OF_TRUMPS)
    led, best, _ = head_of(trick)
    last = len(trick.plays) == len(position.standing) - 1
    return Card(habits.follow(cards, led, best, out, last))


CHOOSERS: dict[Level, Callable[[Position, Random], Option]] = {
    Level.BEGINNER: beginner,
    Level.REGULAR: regular,
    Level.EXPERT: expert.choose,
}


def think(sight: Sight, level: Level, memory: None, seed: int) -> Decision:
    """Needs no memory: the view holds the whole deal so far."""
    if not sight.private["action"]:
        return Decision()
    position, rng = Position.seen_in(sight), Random(seed)
    option = CHOOSERS[level](position, rng)
    clears_trick = bool(sight.public["tricks"]) and not sight.public["trick"]["plays"]
    delay = (rng.uniform(*PAUSE) + LOOK_AT_TRICK * clears_trick) * sight.slowness
    return Decision(move_for(option, position), delay=delay, reason=reason_for(option, position))


def thinks_hard(sight: Sight, level: Level) -> bool:
    has_choice = bool(sight.private["action"]) and len(sight.private["legal"]) != 1
    return level == Level.EXPERT and has_choice


LOO_BOT = Bot(think, thinks_hard, review, LESSON_DECK)
