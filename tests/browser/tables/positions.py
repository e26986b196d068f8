"""Casual tables whose journals are written beforehand, so that a test starts where it matters."""

from random import Random

from games import tables
from games.bots.loo.lesson import LESSON_DECK
from games.engine.catalogue import GAMES
from games.engine.loo.cards import DECK as LOO_DECK
from games.engine.loser.cards import DECK
from games.live import overflow
from games.models import JournalEntry
from tests import cast

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Bartholomew Fotheringay")
PROCEED = {"event": "proceed"}


def table_of(game, size, entries=(), *, rules=None, people=None, **options):
    """The first `people` seats, or all, belong to Ann, Bo and so on. Seat 0 plays first."""
    users = [cast.user(name) for name in NAMES[: people or size]]
    options = {"clock": "off", "fidgets": False} | options
    table = tables.open_casual_table(GAMES[game], size, rules or {}, options, users[0].pk)
    table.first_dealer = size - 1
    table.save()
    for seat, user in enumerate(users):
        tables.sit(table, user.pk, seat)
    JournalEntry.objects.bulk_create(
        JournalEntry(table=table, seq=seq, body={"id": f"#{seq}", **entry})
        for seq, entry in enumerate(entries, start=1)
    )
    return table


def journal_of(table):
    """With any moves that were stored while another write had the database."""
    overflow.recover()
    return table.entries()


def loser_entries(hands, middle):
    """A round up to its first swapping, with these cards laid and waiting for "Go"."""
    hands = [hand.split() for hand in hands]
    dealt = [card for hand in hands for card in hand[:2]]
    drafts = [[hand[place] for hand in hands] for place in (2, 3, 4)]
    top = [*dealt, *(card for draft in drafts for card in draft), *middle.split()]
    entries = [
        PROCEED,
        PROCEED,
        {"do": "shuffle", "cards": top + [c for c in DECK if c not in top]},
    ]
    for draft in drafts:
        entries.append({"do": "go"})
        entries += [{"do": "take", "seat": seat, "card": card} for seat, card in enumerate(draft)]
    return entries


# Ann needs one more seven, and it is in the middle.
LOSER_HANDS = ("7b 7c 7d 1b 2b", "3b 3c 4b 5b 6b", "8b 8c 9b 10b 11b", "12b 12c 1c 2c 4c")
BEFORE_GO = loser_entries(LOSER_HANDS, "7e 9c 5c 6c")
SWAPPING = [*BEFORE_GO, {"do": "go"}]
SIX_HANDS = (*LOSER_HANDS, "1d 2d 3d 4d 5d", "6d 8d 9d 10d 11d")
SIX_SWAPPING = [*loser_entries(SIX_HANDS, "7e 9c 5c 6c"), {"do": "go"}]

# Hearts are trumps. Ann holds JS KH QH 3C 4D, and Bo AH 8H AC KD 5S.
DECLARING = [PROCEED, {"do": "shuffle", "cards": list(LESSON_DECK)}]
EXCHANGING = [
    *DECLARING,
    *({"seat": seat, "do": "stand" if seat < 2 else "fold"} for seat in range(5)),
]
PLAYING = [*EXCHANGING, *({"seat": seat, "do": "exchange", "cards": []} for seat in (0, 1))]


def plays(*cards):
    """Moves from pairs such as "0 JS"."""
    return [{"seat": int(card[0]), "do": "play", "card": card[2:]} for card in cards]


# Ann takes two tricks and Bo three.
TRICKS = plays("0 JS", "1 8H", "0 KH", "1 AH", "1 AC", "0 3C", "1 5S", "0 QH", "0 4D", "1 KD")


def loo_entries(size, standing, cards_played):
    """A deal in which those seats stand, keep their cards, and play the first that they may."""
    moves = [
        {"do": "shuffle", "cards": Random(3).sample(LOO_DECK, len(LOO_DECK))},
        *({"seat": seat, "do": "stand" if seat in standing else "fold"} for seat in range(size)),
        *({"seat": seat, "do": "exchange", "cards": []} for seat in standing),
    ]
    match = GAMES["loo"].start(size, size - 1, {})
    for move in moves:
        match = match.play(move)
    for _ in range(cards_played):
        (seat,) = match.waiting_for
        moves.append(match.legal_moves(seat)[0])
        match = match.play(moves[-1])
    return [PROCEED, *moves]
