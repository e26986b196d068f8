"""How likely another player is to hold a set, from the cards and gestures seen."""

from games.bots.bot import Sight
from games.bots.loser.memory import Memory
from games.engine.loser.cards import HAND_SIZE, SET_SIZE, by_number

# A gesture is worth acting on for this many seconds.
FRESH = 3.0
# The chance of a set, by how many of it the player must be holding unseen.
UNSEEN_SET = (1.0, 0.3, 0.06, 0.01, 0.002)
# What a suspect gesture counts for, by the same.
CREDIBLE = (1.0, 1.0, 0.95, 0.8, 0.72)


def unseen_needed(memory: Memory, seat: int) -> int | None:
    """The fewest unseen cards that would give the seat a set, or None if it cannot have one."""
    seen = memory.cards_of(seat)
    most = max(map(len, by_number(seen).values()), default=0)
    needed = max(SET_SIZE - most, 0)
    return needed if needed <= max(HAND_SIZE - len(seen), 0) else None


def suspect(memory: Memory, seat: int, sight: Sight) -> tuple[float, str]:
    """The chance that an opponent holds a set, and the grounds for thinking so."""
    needed = unseen_needed(memory, seat)
    if needed is None:
        return 0.0, ""
    since = sight.now - FRESH * sight.slowness
    fresh = (each.phrase for each in memory.sightings if each.seat == seat and each.at >= since)
    by_gesture = CREDIBLE[needed] * max(map(memory.codebreaker.suspicion, fresh), default=0.0)
    by_cards = UNSEEN_SET[needed]
    chance = 1 - (1 - by_gesture) * (1 - by_cards)
    if by_gesture > by_cards:
        return chance, "that gesture came before their last set"
    return chance, "an opponent has been picking up one number"
