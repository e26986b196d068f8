"""Clocks, pauses, bots in people's seats, and matches that end early."""

import asyncio

import pytest
from autobahn.exception import Disconnected

from games.live import bot_seats, chores
from games.live.connection import OUTBOX_SIZE, Goodbye
from tests import cast
from tests.games.live.sockets import middle, play_until, swapping


@pytest.mark.parametrize(("clock", "seconds"), [("usual", 30), ("long", 90)])
async def test_the_clock_folds_for_an_idle_player(venue, clock, seconds):
    first, *_ = await venue.casual("loo", clock=clock)
    assert first.table["clocks"] == [{"seat": 0, "left": seconds, "of": seconds}]
    await venue.wait(seconds - 1)
    assert first.you["action"] == "declare"
    await venue.wait(1)
    assert first.state["news"] == [{"seat": 0, "do": "fold", "by": "clock"}]


async def test_with_clocks_off_the_table_waits(venue):
    first, *_ = await venue.casual("loo", clock="off")
    await venue.wait(120)
    assert (first.you["action"], first.table["clocks"]) == ("declare", [])


async def test_a_forgotten_discard_is_made_and_the_players_late_one_is_no_foul(venue):
    first, *_ = await swapping(venue, rules={"foul": "freeze"})
    await first.move("take", card=middle(first)[0], id="take")
    await venue.wait(10)
    assert len(first.you["hand"]) == 5
    late = await first.move("discard", card=first.you["hand"][0], after="take")
    assert late["type"] == "dropped"


async def test_forgotten_draft_cards_are_taken(venue):
    seats = await venue.casual("loser")
    await venue.all_ready(seats)
    assert await venue.wait(40, until=lambda: seats[0].view["phase"] == "swapping")
    assert [len(socket.you["hand"]) for socket in seats] == [5] * 4


async def test_a_laying_is_swept_when_quiet_or_when_it_has_gone_on_too_long(venue):
    first, *_ = await swapping(venue)
    laying = first.view["laying"]
    await venue.wait(8)
    assert first.view["laying"] == laying + 1

    await venue.wait(2)
    for _ in range(8):
        assert first.view["laying"] == laying + 1
        await first.move("take", card=middle(first)[0])
        await first.move("discard", card=first.you["can_discard"][0])
        await venue.wait(5)
    assert first.view["laying"] == laying + 2


async def test_a_showdown_waits_until_somebody_is_kept_waiting(venue):
    seats = await swapping(venue)
    await seats[0].move("call", word="winner")
    await venue.wait(100)
    assert seats[0].table["stage"] == "showdown"
    await seats[0].ready()
    await venue.wait(30)
    assert seats[0].view["round"] == 2


async def test_a_pause_stops_moves_and_clocks(venue):
    first, second, *_ = await venue.casual("loo")
    await venue.wait(20)
    await second.ask("pause")
    await venue.wait(60)
    assert (await first.move("stand"))["reason"] == "The table is paused."
    await first.ask("resume")
    assert first.table["clocks"][0]["left"] == 30


async def test_a_second_tab_takes_the_seat_over(venue):
    first, *_ = await venue.casual("loo")
    other_tab = await venue.join(venue.row, venue.users[0])
    assert first.close_code == Goodbye.REPLACED
    assert other_tab.you == first.you
    assert (await other_tab.move("stand"))["type"] == "done"


async def test_a_missing_players_seat_can_go_to_a_bot_and_be_taken_back(venue):
    first, second, *_ = await venue.casual("loo", clock="off")
    await first.leave()
    assert (await second.ask("bot", seat=0))["type"] == "refused"
    assert not second.room["seats"][0]["present"]
    await venue.wait(32)
    assert second.room["seats"][0]["replaceable"]
    await second.ask("bot", seat=0)
    assert await venue.wait(5, until=lambda: second.you["action"])
    assert (await second.ask("back", seat=0))["type"] == "refused"

    first = await venue.join(venue.row, venue.users[0])
    assert "bot is playing" in (await first.move("stand"))["reason"]
    await first.ask("back")
    assert first.table["bots"] == [None] * 5


async def test_a_deserted_table_stops_is_forgotten_and_resumes(venue):
    await venue.hall.room("none")
    tasks_of_the_hall = asyncio.all_tasks()
    (only,) = await venue.casual("loo", people=1)
    await only.move("stand")
    stored = venue.row.entries()
    await only.leave()
    await venue.wait(600)

    assert venue.row.entries() == stored
    assert venue.hall.rooms == {}
    assert asyncio.all_tasks() <= tasks_of_the_hall
    only = await venue.join(venue.row, venue.users[0])
    assert await venue.wait(5, until=lambda: only.state["seq"] > len(stored))


async def test_a_team_can_concede(venue):
    seats = await swapping(venue)
    await seats[3].ask("concede")
    assert seats[3].table["ending"] == {
        "scores": [0, 5],
        "conceded_by": 1,
        "stopped_early": False,
        "abandoned": False,
    }


async def test_loo_stops_after_the_deal_once_all_agree(venue):
    seats = await venue.casual("loo", people=2, rules={"deals": None})
    for socket in seats:
        await socket.ask("stop", agree=True)
    assert seats[1].table["stage"] == "playing"
    await play_until(venue, seats, lambda: seats[0].table["ending"])
    ending = seats[0].table["ending"]
    assert (ending["stopped_early"], ending["abandoned"], sum(ending["scores"])) == (True, False, 0)
    assert seats[0].view["deal"] == 1


async def test_a_player_can_call_a_match_off_only_when_their_opponent_is_missing(venue):
    first, second = await venue.casual("loo", people=2, clock="off")
    assert (await second.ask("abandon"))["type"] == "refused"
    await first.leave()
    await venue.wait(30)
    await second.ask("abandon")
    assert second.table["ending"]["abandoned"]


async def test_a_client_that_stops_answering_is_cut_off(venue):
    first, second, *_ = await venue.casual("loo", clock="off")
    first.trip = None
    await venue.wait(24)
    assert (first.close_code, second.close_code) == (Goodbye.OVERRUN, None)
    assert not second.room["seats"][0]["present"]


async def test_a_full_outbox_closes_its_socket_and_holds_up_nobody(venue):
    first, second, *_ = await venue.casual("loo")
    table = (await venue.hall.room(venue.row.pk)).table
    for _ in range(OUTBOX_SIZE + 1):
        table.tell([table.attendance.seated[1]], "chat")
    assert (await first.move("stand"))["type"] == "done"
    assert await second.until(lambda: second.close_code) == Goodbye.OVERRUN


async def test_a_flood_of_messages_closes_the_socket(venue):
    first, *_ = await venue.casual("loo")
    for _ in range(100):
        first.send("chat", text="Hello")
    assert await first.until(lambda: first.close_code) == Goodbye.OVERRUN


async def test_a_failing_bot_makes_harmless_moves(venue, monkeypatch):
    monkeypatch.setitem(bot_seats.BOTS, "loo", None)
    (only,) = await venue.casual("loo", people=1, clock="off")
    await only.move("stand")
    assert await venue.wait(10, until=lambda: only.table["stage"] == "showdown")


async def test_a_watcher_can_change_nothing(venue):
    await venue.casual("loser")
    watcher, stored = await venue.join(venue.row, cast.user("Wanda Watcher")), venue.row.entries()
    for type_ in (
        "move",
        "ready",
        "bot",
        "back",
        "pause",
        "resume",
        "stop",
        "concede",
        "abandon",
        "meet",
        "gesture",
        "chat",
        "book",
        "sit",
        "rematch",
        "hint",
    ):
        answer = await watcher.ask(type_, seat=0, stage="huddle", name="wink", text="Hello")
        assert answer["type"] == "refused", type_
    assert venue.row.entries() == stored


async def test_a_frozen_server_costs_nobody_their_turn(venue):
    first, *_ = await venue.casual("loo")
    await venue.wait(25)
    venue.clock.jump(10)
    await venue.wait(2)
    assert first.you["action"] == "declare"
    assert first.table["clocks"][0]["left"] >= 28


async def test_after_a_restart_the_table_waits_a_little_for_everyone(venue):
    await venue.casual("loo")
    await venue.restart()
    second = await venue.join(venue.row, venue.users[1])
    await venue.wait(6)
    assert second.table["clocks"] == []
    await venue.wait(2)
    assert second.table["clocks"] == [{"seat": 0, "left": 30, "of": 30}]


async def test_a_match_cannot_go_on_for_ever(venue, monkeypatch):
    first, *_ = await venue.casual("loo")
    monkeypatch.setattr(chores, "LONGEST_MATCH", first.state["seq"] + 1)
    await first.move("stand")
    assert first.table["ending"]["abandoned"]


@pytest.mark.parametrize("refusal", [Disconnected, OSError])
async def test_a_socket_that_closes_in_mid_send_is_no_error(venue, monkeypatch, caplog, refusal):
    first, *_ = await venue.casual("loo")
    refused = []

    def refuse(event):
        refused.append(event)
        raise refusal

    monkeypatch.setattr(first._communicator.output_queue, "put_nowait", refuse)
    first.send("chat", text="Goodbye")
    await venue.settle()
    assert refused
    assert caplog.records == []
