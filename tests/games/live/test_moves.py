"""A move's way from a socket to the journal and back."""

import pytest
from django.db import OperationalError

from games.engine.record import verdict
from games.live import journal
from games.live.connection import Goodbye
from games.models import JournalEntry
from tests import cast
from tests.games.live.sockets import middle, play_until, swapping


async def test_a_move_is_stored_then_shown_to_all_then_acknowledged(venue):
    first, second, *_ = await venue.casual("loo")
    answer = await first.move("stand", id="m1")
    await venue.settle()

    assert venue.row.entries()[-1] == {"seat": 0, "do": "stand", "id": "m1"}
    assert answer == {"type": "done", "id": "m1", "seq": len(venue.row.entries())}
    assert first.received[-2]["news"] == second.state["news"] == [{"seat": 0, "do": "stand"}]
    assert second.you["action"] == "declare"


async def test_after_a_move_each_seat_is_sent_only_what_has_changed(venue):
    first, second, third, *_ = await venue.casual("loo", clock="off")
    await first.move("stand", id="m1")
    await venue.settle()

    changes = [socket.wire[-1] for socket in (first, second, third)]
    assert [set(change["view"]) for change in changes] == [{"turn", "seats"}] * 3
    assert [(change["you"], change["done"]) for change in changes] == [
        ({"action": None, "last_move": "m1"}, ["m1"]),
        ({"action": "declare"}, []),
        ({}, []),
    ]


@pytest.mark.parametrize("game", ["loo", "loser"])
async def test_the_changes_add_up_to_what_a_newcomer_is_shown(venue, game):
    seats = await venue.casual(game, clock="off")
    await play_until(venue, seats, lambda: seats[0].state["seq"] > 25)
    pieced_together = [socket.state | {"news": []} for socket in seats]

    await venue.join(venue.row, cast.user("Wanda Watcher"))

    whole = [[sent for sent in socket.wire if sent["type"] == "state"][-1] for socket in seats]
    assert whole == pieced_together


async def test_a_move_that_cannot_be_stored_is_neither_shown_nor_acknowledged(venue, monkeypatch):
    seats = await venue.casual("loo")
    before = [socket.state for socket in seats]

    def fail(pages):
        raise OperationalError("The disk is full")

    with monkeypatch.context() as patch:
        patch.setattr(journal, "write_together", fail)
        seats[0].send_move("stand", id="m1")
        await venue.settle()

    assert [socket.state for socket in seats] == before
    assert not any(message.get("id") == "m1" for message in seats[0].received)
    assert {socket.close_code for socket in seats} == {Goodbye.TRY_AGAIN}
    again = await venue.join(venue.row, venue.users[0])
    assert (await again.move("stand", id="m1"))["type"] == "done"


async def test_one_tables_conflict_does_not_lose_anothers_move(venue):
    forked, *_ = await venue.casual("loo")
    JournalEntry.objects.create(
        table=venue.row, seq=forked.state["seq"] + 1, body={"event": "pause", "seat": 1}
    )
    sound, *_ = await venue.casual("loo")

    forked.send_move("stand")
    answer = await sound.move("stand")
    await venue.settle()

    assert answer["type"] == "done"
    assert forked.close_code == Goodbye.TRY_AGAIN


async def test_a_resent_move_counts_once_even_after_a_restart(venue):
    first, *_ = await venue.casual("loo")
    moment = first.table["moment"]
    await first.move("stand", id="m1")
    stored = venue.row.entries()
    await venue.restart()

    first = await venue.join(venue.row, venue.users[0])
    assert (await first.move("stand", id="m1", moment=moment))["type"] == "done"
    assert venue.row.entries() == stored


@pytest.mark.parametrize(
    ("seat", "move", "reason"),
    [
        (1, {"do": "stand"}, "turn"),
        (0, {"do": "play", "card": "ZZ"}, "card"),
        (0, {"do": "end"}, "table"),
        (0, {"do": "shuffle", "cards": []}, "table"),
    ],
)
async def test_an_illegal_move_gets_a_reason_and_troubles_nobody(venue, seat, move, reason):
    seats = await venue.casual("loo")
    heard, stored = len(seats[4].received), venue.row.entries()

    answer = await seats[seat].move(**move)
    await venue.settle()

    assert answer["type"] == "refused"
    assert reason in answer["reason"]
    assert (len(seats[4].received), venue.row.entries()) == (heard, stored)


async def test_a_move_is_always_the_senders_own(venue):
    seats = await venue.casual("loo")
    assert (await seats[1].move("stand", seat=0))["type"] == "refused"


@pytest.mark.parametrize(
    "text", ["", "{", "[]", "7", '{"type": []}', '{"type": "move"}', "[" * 5000]
)
async def test_nonsense_is_refused(venue, text):
    first, *_ = await venue.casual("loo", people=1)
    first.send_text(text)
    await venue.settle()
    assert first.received[-1]["type"] == "refused"
    assert first.close_code is None


@pytest.mark.parametrize("game", ["loo", "loser"])
async def test_after_a_restart_at_any_point_everyone_has_the_same_hand_and_choices(venue, game):
    seats = await venue.casual(game, clock="off")
    seen = set()

    def situation():
        owes_discard = any(socket.you.get("can_discard") for socket in seats)
        return (
            seats[0].table["stage"],
            seats[0].view["phase"],
            seats[0].view.get("go"),
            owes_discard,
        )

    async def restart_and_compare():
        seen.add(situation())
        before = [(socket.room["seat"], socket.state | {"news": []}) for socket in seats]
        await venue.restart()
        seats[:] = [await venue.join(venue.row, user) for user in venue.users]
        assert [(socket.room["seat"], socket.state) for socket in seats] == before

    while not seen & {("showdown", "showdown", None, False), ("playing", "swapping", True, False)}:
        await play_until(venue, seats, lambda: situation() not in seen)
        await restart_and_compare()
    if game == "loser":
        for move in ({"do": "take", "card": middle(seats[0])[0]}, {"do": "call", "word": "loser"}):
            await seats[0].move(**move)
            await venue.settle()
            await restart_and_compare()
    assert len(seen) == {"loo": 4, "loser": 7}[game]


@pytest.mark.parametrize(("game", "size"), [("loo", 5), ("loser", 4), ("loser", 6)])
async def test_a_match_with_bots_ends_and_its_record_satisfies_the_referee(venue, game, size):
    seats = await venue.casual(game, size, people=1, rules={"deals": 2} if game == "loo" else {})
    await play_until(venue, seats, lambda: seats[0].table["stage"] == "over")

    found = verdict(venue.row.record().to_json())
    assert found["over"]
    assert found.get("chips", found.get("letters")) == seats[0].table["ending"]["scores"]
    venue.row.refresh_from_db()
    assert venue.row.started_at <= venue.row.ended_at


async def test_four_who_take_four_cards_from_one_view_all_succeed(venue):
    seats = await swapping(venue)
    ids = [
        socket.send_move("take", card=card)
        for socket, card in zip(seats, middle(seats[0]), strict=True)
    ]
    answers = [await socket.answer(id_) for socket, id_ in zip(seats, ids, strict=True)]
    assert [answer["type"] for answer in answers] == ["done"] * 4
