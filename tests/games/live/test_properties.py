"""Seeded nonsense, thrown at a table in mid-hand."""

import json
from random import Random

import pytest

from tests.games.live.sockets import swapping

TYPES = ["move", "move", "move", "ready", "bot", "back", "meet", "gesture", "chat", "book", "sit"]
TYPES += ["rematch", "hint", "pong", "abandon", "resume", "state", "", None, 7, ["move"]]
FIELDS = ["id", "moment", "after", "move", "seat", "level", "stage", "name", "text", "team", "n"]
FIELDS += ["do", "card", "cards", "word", "civil", "action", "signal", "by", "event", "request"]
FIELDS += ["seen", "waited"]
ATOMS = [None, True, False, -1, 99, 1.5, 10**30, "", "x" * 400, "\x00", "\ud800", "ZZ", "7f"]
ATOMS += ["shuffle", "go", "sweep", "end", "forfeit", "play", "discard", "exchange", "approve"]


def junk(rng, depth=2):
    shape = rng.random() if depth else 0
    if shape < 0.6:
        return rng.choice(ATOMS)
    if shape < 0.7:
        return [junk(rng, depth - 1) for _ in range(rng.randrange(3))]
    return {field: junk(rng, depth - 1) for field in rng.sample(FIELDS, 6)}


@pytest.mark.parametrize("game", ["loo", "loser"])
async def test_malformed_and_out_of_turn_messages_change_nothing(venue, caplog, game):
    rng = Random(2026)
    seats = await (swapping(venue) if game == "loser" else venue.casual("loo"))
    stored, socket = venue.row.entries(), seats[2]
    for count in range(1500):
        message = {field: junk(rng) for field in rng.sample(FIELDS, 8)} | {
            "type": rng.choice(TYPES)
        }
        if message["type"] == "move" and count % 2:
            card = rng.choice(seats[rng.randrange(4)].you["hand"])
            move = {"do": rng.choice(["play", "discard", "take", "stand", "go"]), "card": card}
            message |= {"id": str(count), "moment": socket.table["moment"], "move": move}
        socket.send_text(json.dumps(message))
        if count % 50 == 0:
            await venue.settle()
            await socket.ask("pong")
            socket = await venue.join(venue.row, venue.users[2])
    await socket.ask("resume")

    assert venue.row.entries() == stored
    assert not [record for record in caplog.records if record.levelname == "ERROR"]
    assert socket.close_code is None


@pytest.mark.parametrize("id_", ["\x00", "\ud800", "#3", "x" * 33, 7])
async def test_an_id_that_could_not_be_stored_is_refused(venue, id_):
    first, *_ = await venue.casual("loo")
    first.send_move("stand", id=id_)
    await venue.settle()
    assert first.received[-1]["type"] == "refused"
