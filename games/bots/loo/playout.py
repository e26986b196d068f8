"""Plays the rest of a deal with every hand known, each seat going by its own cards and habits."""

from collections.abc import Sequence

from games.bots.loo.bits import ACE_OF_TRUMPS, BEATERS, SUIT_OF, leadable, playable
from games.bots.loo.habits import follow, lead
from games.bots.loo.position import Trick
from games.engine.loo.cards import HAND_SIZE


def head_of(trick: Trick) -> tuple[int, int, int]:
    """The suit led, the card that is winning, and whose it is."""
    winner, best = trick.plays[0]
    led = SUIT_OF[best]
    for seat, card in trick.plays[1:]:
        if card & BEATERS[best]:
            winner, best = seat, card
    return led, best, winner


def play_out(
    hands: list[int],
    standing: Sequence[int],
    won: list[int],
    trick: Trick,
    out: int,
    must_undertrump: bool,
) -> list[int]:
    """Each seat's tricks at the end. Uses up `hands` and `won`, which are by seat.

    `out` is every card not yet seen face up. An empty `trick` means that play has not begun.
    """
    players, circle = len(standing), (*standing, *standing)
    winner = standing[0]
    for number in range(sum(won), HAND_SIZE):
        if trick.plays:
            (led, best, winner), civil = head_of(trick), trick.civil
            first, played, trick = standing.index(trick.plays[0][0]), len(trick.plays), NO_TRICK
        else:
            hand = hands[winner]
            best = lead(leadable(hand, not number), out & ~hand)
            hands[winner] = hand ^ best
            out ^= best
            led, civil = SUIT_OF[best], best == ACE_OF_TRUMPS
            first, played = standing.index(winner), 1
        last = circle[first + players - 1]
        for seat in circle[first + played : first + players]:
            hand = hands[seat]
            card = playable(hand, led, best, civil, must_undertrump)
            if card & (card - 1):
                card = follow(card, led, best, out & ~hand, seat == last)
            hands[seat] = hand ^ card
            out ^= card
            if card & BEATERS[best]:
                winner, best = seat, card
        won[winner] += 1
    return won


NO_TRICK = Trick()
