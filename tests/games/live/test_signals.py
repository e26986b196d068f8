"""Gestures, the huddle, and the signal book at the table."""

import json

from games.engine.signals import GESTURES
from games.models import SignalBook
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


async def test_a_new_sign_in_gets_neither_the_book_nor_a_bot_that_knows_it(venue):
    (only,) = await venue.casual("loser", people=1)
    await only.ask("book", action="add", signal=WINNER)
    await venue.restart()

    impostor = await venue.join(venue.row, venue.users[0], credential="issued by an organiser")
    assert impostor.book["access"] == "waiting"
    assert "signals" not in impostor.book
    room = await venue.hall.room(venue.row.pk)
    assert [list(s.gestures) for s in room.huddles.signals_of(2)] == [
        impostor.book["stand_in"]["gestures"]
    ]


async def test_teams_meet_before_every_round_if_the_table_says_so(venue):
    seats = await swapping(venue, meetings="every_round")
    await seats[0].move("call", word="winner")
    await venue.settle()
    await venue.all_ready(seats)
    assert seats[0].table["stage"] == "huddle"


async def test_each_team_has_one_extra_meeting_if_the_table_says_so(venue):
    seats = await swapping(venue, meetings="once")
    stages = []
    for _ in range(2):
        await play_until(venue, seats, lambda: seats[0].you["can_call"])
        await seats[0].move("call", word="winner")
        await seats[2].ask("meet")
        await venue.all_ready(seats)
        stages.append(seats[0].table["stage"])
    assert stages == ["huddle", "playing"]


async def test_notes_are_encrypted_in_the_database(venue):
    first, *_ = await venue.casual("loser")
    await first.ask("book", action="add", signal=WINNER)
    await first.ask("book", action="notes", notes="Marmalade means run")
    stored = json.dumps([list(SignalBook.objects.values()), venue.row.entries()])
    assert first.book["notes"] == "Marmalade means run"
    assert "Marmalade" not in stored
    assert "winner" not in stored


async def test_someone_waiting_to_be_let_in_overhears_neither_chat_nor_rehearsal(venue):
    first, *_ = await venue.casual("loser")
    await first.ask("book", action="add", signal=WINNER)
    impostor = await venue.join(venue.row, venue.users[2], credential="issued by an organiser")
    await first.ask("gesture", name="ear")
    await first.ask("chat", text="Watch my ear", team=True)
    await impostor.ask("chat", text="Let me in", team=True)
    await venue.settle()

    assert impostor.all("gesture") == []
    assert [said["text"] for said in impostor.all("chat")] == ["Let me in"]
    assert first.latest["chat"]["text"] == "Let me in"


async def test_a_chat_message_is_neither_blank_nor_too_long(venue):
    (only,) = await venue.casual("loser", people=1)
    answers = [await only.ask("chat", text=text) for text in (" ", "a" * 300, "a" * 301)]
    assert [answer["type"] for answer in answers] == ["refused", "done", "refused"]
