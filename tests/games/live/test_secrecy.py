"""Records all that an opponent and a watcher are sent over a whole match, and searches it.

What each may know is worked out from the journal and the engine's true state, not from the views.
"""

import json
import re

import pytest
from channels.db import database_sync_to_async
from django.test import Client
from django.urls import reverse

from games.live.sitting import Sitting
from tests import cast
from tests.games.live.sockets import play_until

NOTE = "Marmalade means run"
SIGNAL = {"gestures": ["puff", "roll", "puff"], "meaning": "other", "text": "Quince"}
CARD = re.compile(r'"([2-9TJQKA][CDHS]|\d{1,2}[a-e]|1-4|5-8|9-12)"')
# These name cards as part of the house rules, wherever the cards are.
RULE_FIELDS = re.compile(r'"pam": "J[SC]"|"bonus_cards": \[.*?\]')


def loo_knowledge(match, entry, seat):
    deal = match.deal
    if deal is None:
        return set()
    own = set() if seat is None else set(deal.hands[seat])
    flush = deal.outcome and deal.outcome.flush
    shown = set() if flush is None else set(deal.hands[flush])
    return own | shown | {deal.turned, entry.get("card")}


def loser_knowledge(match, entry, seat):
    round_ = match.round
    known = {*round_.middle, *(() if seat is None else round_.hands[seat])}
    if entry.get("do") == "call":
        partners = entry["word"] == "winner"
        for other, hand in enumerate(round_.hands):
            if other != entry["seat"] and (other % 2 == entry["seat"] % 2) == partners:
                known |= set(hand)
    return known


def knowable(row, seat):
    """By sequence number: the cards that this seat has had a right to see in that hand."""
    learn = {"loo": loo_knowledge, "loser": loser_knowledge}[row.game_key]
    sitting, known, by_seq = Sitting.of(row, []), set(), {0: set()}
    for entry in row.entries():
        if entry.get("do") == "shuffle" and sitting.match.between_hands:
            known = set()
        sitting = sitting.after(entry)
        known = by_seq[sitting.seq] = known | learn(sitting.match, entry, seat)
    return by_seq


@database_sync_to_async
def pages(row, user):
    client = Client()
    client.force_login(user, backend="django.contrib.auth.backends.ModelBackend")
    urls = [reverse(f"games:{name}", args=[row.pk]) for name in ("table", "replay", "record")]
    urls += [reverse("games:frames", args=[row.pk, 1]), reverse("games:review", args=[row.pk])]
    # The lobby is decorated with cards, which must be the same ones that a visitor sees.
    own, visitors = (CARD.findall(c.get(reverse("games:lobby")).text) for c in (client, Client()))
    assert own == visitors
    return " ".join(client.get(url).text for url in urls)


@pytest.mark.parametrize(("game", "size"), [("loo", 5), ("loo", 10), ("loser", 4), ("loser", 6)])
async def test_an_opponent_and_a_watcher_are_sent_no_secret(venue, game, size):
    rules = {"deals": 3} if game == "loo" else {}
    seats = await venue.casual(game, size, people=2, rules=rules, fidgets=True)
    spies = {1: venue.users[1], None: cast.user("Wanda Watcher")}
    sockets = {1: [seats[1]], None: [await venue.join(venue.row, spies[None])]}
    if game == "loser":
        assert (await seats[0].ask("book", action="add", signal=SIGNAL))["type"] == "done"
        assert (await seats[0].ask("book", action="notes", notes=NOTE))["type"] == "done"
        assert (await seats[0].ask("chat", text=NOTE, team=True))["type"] == "done"

    while not seats[0].table["ending"]:
        for seat, user in spies.items():
            text = await pages(venue.row, user)
            assert not CARD.search(text)
            assert NOTE not in text
            await sockets[seat][-1].leave()
            sockets[seat].append(await venue.join(venue.row, user))
        seats[1], later = sockets[1][-1], seats[0].state["seq"] * 3 // 2
        await play_until(
            venue, seats, lambda n=later: seats[0].state["seq"] >= n or seats[0].table["ending"]
        )

    for seat, tabs in sockets.items():
        allowed, cards_seen = knowable(venue.row, seat), 0
        for message in (message for tab in tabs for message in tab.received):
            text = RULE_FIELDS.sub("", json.dumps(message))
            cards = set(CARD.findall(text))
            cards_seen += len(cards)
            assert cards <= allowed[message["seq"]], text
            assert not re.search("Marmalade|Quince", text)
        assert cards_seen > 100
        assert not re.search("Marmalade|Quince", await pages(venue.row, spies[seat]))
