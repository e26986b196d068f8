"""Gestures, the huddle, and the signal book at the table."""

import json

import pytest

from games.engine.signals import GESTURES
from games.models import SignalBook, Table
from tests.games.live.sockets import play_until, swapping

WINNER = {"gestures": ["wink", "ear"], "meaning": "winner"}


def gestures(socket, seat):
    return [message["name"] for message in socket.all("gesture") if message["seat"] == seat]


async def test_the_huddle_is_private_to_each_team(venue):
    first, rival, partner, _ = await venue.casual("loser")
    await first.ask("book", action="add", signal=WINNER)
    await first.ask("chat", text="Watch my ear", team=True)
    await first.ask("gesture", name="ear")
    await venue.settle()

    assert partner.book["signals"] == [WINNER | {"number": None, "text": ""}]
    assert partner.latest["chat"]["text"] == "Watch my ear"
    assert gestures(partner, 0) == ["ear"]
    assert (rival.book["signals"], rival.all("chat"), rival.all("gesture")) == ([], [], [])


async def test_there_is_no_private_channel_during_a_round(venue):
    first, *_ = await swapping(venue, talk=True)
    assert (await first.ask("chat", text="Call!", team=True))["type"] == "refused"
    assert (await first.ask("book", action="notes", notes="Call!"))["type"] == "refused"
    assert (await first.ask("chat", text="Lovely weather"))["type"] == "done"


async def test_without_talk_the_chat_is_shut_until_the_showdown(venue):
    first, *_ = await swapping(venue)
    assert (await first.ask("chat", text="Call!"))["type"] == "refused"
    await first.move("call", word="winner")
    assert (await first.ask("chat", text="Sorry"))["type"] == "done"


async def test_everyone_sees_a_gesture_and_nothing_stores_it(venue):
    seats = await swapping(venue)
    stored = venue.row.entries()
    await seats[0].ask("gesture", name="wink")
    await venue.settle()
    assert [gestures(socket, 0) for socket in seats] == [["wink"]] * 4
    assert venue.row.entries() == stored
    assert (await venue.join(venue.row, venue.users[1])).all("gesture") == []


async def test_fidgets_look_like_taps_and_never_make_or_break_a_signal(venue):
    seats = await venue.casual("loser", fidgets=True, clock="off")
    first, rival = seats[:2]
    await first.ask("book", action="add", signal=WINNER)
    await venue.all_ready(seats)
    for _ in range(30):
        await venue.wait(4)
        await first.ask("gesture", name="wink")
        await venue.wait(1.9)
        await first.ask("gesture", name="ear")
    await venue.settle()

    seen = gestures(rival, 0)
    assert len(seen) > 65
    assert " ".join(seen).count("wink ear") == seen.count("wink") == 30
    assert "wink" not in gestures(rival, 2)
    assert {tuple(message) for message in rival.all("gesture")} == {("type", "seq", "seat", "name")}


async def test_a_team_with_no_signal_is_lent_one_that_survives_a_restart(venue):
    first, _, partner, _ = await venue.casual("loser")
    lent = first.book["stand_in"]
    assert lent["gestures"][0] in GESTURES
    assert partner.book["stand_in"] == lent
    await venue.restart()
    first = await venue.join(venue.row, venue.users[0])
    assert first.book["stand_in"] == lent
    await first.ask("book", action="add", signal=WINNER)
    assert first.book["stand_in"] is None


async def test_a_bot_reads_its_partners_signal_from_the_book(venue):
    (only,) = await venue.casual("loser", people=1)
    await only.ask("book", action="add", signal=WINNER)
    await play_until(venue, [only], lambda: only.you["can_call"])
    for _ in range(4):
        for name in WINNER["gestures"]:
            await only.ask("gesture", name=name)
        if await venue.wait(3, until=lambda: only.view["showdown"]):
            break
    assert (only.view["showdown"]["caller"], only.view["showdown"]["word"]) == (2, "winner")


async def test_notes_are_encrypted_in_the_database(venue):
    first, *_ = await venue.casual("loser")
    await first.ask("book", action="add", signal=WINNER)
    await first.ask("book", action="notes", notes="Marmalade means run")
    stored = json.dumps([list(SignalBook.objects.values()), venue.row.entries()])
    assert first.book["notes"] == "Marmalade means run"
    assert "Marmalade" not in stored
    assert "winner" not in stored


async def test_a_chat_message_is_neither_blank_nor_too_long(venue):
    (only,) = await venue.casual("loser", people=1)
    answers = [await only.ask("chat", text=text) for text in (" ", "a" * 300, "a" * 301)]
    assert [answer["type"] for answer in answers] == ["refused", "done", "refused"]


async def test_at_a_casual_table_the_seat_is_enough(venue):
    first, *_ = await venue.casual("loser")
    await first.ask("book", action="notes", notes="Marmalade")
    partner = await venue.join(venue.row, venue.users[2], credential="another device")
    await first.ask("chat", text="Watch my ear", team=True)
    await venue.settle()
    assert partner.book["notes"] == "Marmalade"
    assert partner.latest["chat"]["text"] == "Watch my ear"
    assert first.latest["chat"]["unheard"] == []


async def test_team_chat_says_who_was_away(venue):
    first, _, partner, _ = await venue.casual("loser")
    await partner.leave()
    await first.ask("chat", text="Watch my ear", team=True)
    assert first.latest["chat"]["unheard"] == [2]


async def test_a_change_of_signal_asks_the_team_to_say_again_that_it_is_ready(venue):
    first, rival, partner, _ = await venue.casual("loser")
    await venue.all_ready([rival, partner])
    await first.ask("book", action="notes", notes="Slowly")
    assert first.table["ready"] == [1, 2]

    await first.ask("book", action="add", signal=WINNER)
    await venue.settle()
    assert first.table["ready"] == [1]
    assert partner.latest["signals_changed"]["seat"] == 0
    assert rival.all("signals_changed") == []

    await partner.ready()
    assert (await first.ask("book", action="add", signal=WINNER))["type"] == "refused"
    assert first.table["ready"] == [1, 2]


async def test_changing_signals_is_no_way_to_fill_the_journal(venue, monkeypatch):
    monkeypatch.setattr("games.live.huddles.MOST_SECOND_THOUGHTS", 2)
    first, _, partner, _ = await venue.casual("loser")
    for gesture in list(GESTURES)[:4]:
        await partner.ready()
        await first.ask("book", action="add", signal={"gestures": [gesture], "meaning": "loser"})
    assert sum(entry.get("event") == "unready" for entry in venue.row.entries()) == 2


@pytest.mark.parametrize(
    ("seats", "notes"),
    [
        ((0, 1, 2, 3), ["Owls", "Foxes", "Owls", "Foxes"]),
        ((1, 2, 3, 0), ["Owls", "Foxes", "Owls", "Foxes"]),
        ((0, 2, 1, 3), ["", "", "", ""]),
    ],
)
async def test_at_a_rematch_a_book_stays_only_with_the_same_people(venue, seats, notes):
    first, rival, *_ = await venue.casual("loser")
    await first.ask("book", action="notes", notes="Owls")
    await rival.ask("book", action="notes", notes="Foxes")
    await first.ask("concede")
    await first.ask("rematch")
    again = Table.objects.get(pk=venue.row.pk).rematch
    people = [await venue.join(again, user) for user in venue.users]
    for person in people:
        await person.ask("sit", seat=None)
    for person, seat in zip(people, seats, strict=True):
        await person.ask("sit", seat=seat)
    await venue.all_ready(people)

    assert [person.book["notes"] for person in people] == notes
    assert again.seats.values("book").distinct().order_by().count() == 2
    assert not SignalBook.objects.filter(seats=None)
