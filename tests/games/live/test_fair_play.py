"""No one player can stall a match, spoil it, or have it played in the others' absence."""

import pytest

from games.live import requests
from games.live.attendance import SECONDS_UNTIL_MISSING
from games.live.sitting import Sitting
from tests.games.live.sockets import middle, play_until, swapping


def ending(venue):
    return Sitting.of(venue.row, venue.row.entries()).ending


@pytest.mark.parametrize("foul", ["card", "freeze"])
async def test_a_card_that_was_snatched_at_before_go_is_still_anyones(venue, foul):
    seats = await venue.casual("loser", rules={"foul": foul}, clock="off")
    await venue.all_ready(seats)
    card = middle(seats[0])[0]
    fouls = [await socket.move("take", card=card) for socket in seats[:2]]
    await venue.wait(2)
    assert (await seats[2].move("take", card=card))["type"] == "done"
    assert [answer["type"] for answer in fouls] == ["done", "done"]


async def test_a_player_runs_out_of_pauses_and_the_others_keep_theirs(venue):
    first, second = await venue.casual("loo", people=2)
    for _ in range(5):
        await first.ask("pause")
        await first.ask("resume")
    assert (await first.ask("pause"))["type"] == "refused"
    assert (await second.ask("pause"))["type"] == "done"


async def test_someone_who_keeps_only_bots_waiting_may_pause_at_will(venue):
    (only,) = await venue.casual("loo", people=1)
    for _ in range(6):
        assert (await only.ask("pause"))["type"] == "done"
        await only.ask("resume")


@pytest.mark.parametrize(
    ("do", "undo"),
    [
        ({"type_": "stop"}, {"type_": "stop", "agree": False}),
        ({"type_": "bot", "seat": 0}, {"type_": "back"}),
        (
            {"type_": "ready", "stage": "huddle"},
            {"type_": "ready", "stage": "huddle", "ready": False},
        ),
    ],
)
async def test_dithering_cannot_fill_the_journal_and_so_end_the_match(venue, monkeypatch, do, undo):
    monkeypatch.setattr(requests, "MOST_SECOND_THOUGHTS", 3)
    first, _ = await venue.casual("loser", people=2)
    before = first.state["seq"]
    for _ in range(8):
        await first.ask(**do)
        await first.ask(**undo)
    assert first.state["seq"] - before <= 7
    assert first.table["bots"][0] is None


async def test_a_team_cannot_call_off_a_match_by_sending_a_partner_away(venue):
    _, second, rival, partner = await venue.casual("loser")
    await partner.leave()
    await venue.wait(SECONDS_UNTIL_MISSING)
    assert (await second.ask("abandon"))["type"] == "refused"
    assert (await rival.ask("abandon"))["type"] == "done"


async def test_one_absence_does_not_let_a_player_call_off_everyone_elses_loo(venue):
    first, second, _ = await venue.casual("loo", people=3, clock="off")
    await first.leave()
    await venue.wait(SECONDS_UNTIL_MISSING)
    assert (await second.ask("abandon"))["type"] == "refused"


async def test_a_player_who_takes_their_seat_back_is_no_longer_idle(venue):
    first, second = await venue.casual("loo", people=2)
    await venue.wait(30)
    assert (await second.ask("bot", seat=0))["type"] == "done"
    await first.ask("back")
    assert (await second.ask("bot", seat=0))["type"] == "refused"


async def test_a_player_who_is_ready_for_the_next_round_is_no_longer_idle(venue):
    first, second, *_ = await swapping(venue)
    await first.move("take", card=middle(first)[0])
    await venue.wait(10)
    await second.move("call", word="winner")
    await first.ready()
    assert (await second.ask("bot", seat=0))["type"] == "refused"


async def test_a_stop_is_marked_when_someone_lost_their_vote_to_a_bot(venue):
    first, second = await venue.casual("loo", people=2, rules={"deals": None}, clock="off")
    await play_until(venue, [first, second], lambda: first.table["stage"] == "showdown")
    await first.leave()
    await venue.wait(SECONDS_UNTIL_MISSING)
    await second.ask("bot", seat=0)
    await second.ask("stop")
    assert ending(venue).stopped_early
    assert 0 in ending(venue).bot_seats


async def test_a_match_that_the_clock_went_on_playing_for_someone_is_marked(venue):
    first, rival, *others = await venue.casual("loser")
    await venue.all_ready([first, rival, *others])
    await rival.leave()
    await play_until(venue, [first, *others], lambda: first.you["can_call"])
    await first.ask("concede")
    assert ending(venue).bot_seats == (1,)


async def test_a_rivals_slowness_is_no_ground_for_calling_the_match_off(venue):
    first, second, *_ = await swapping(venue)
    await first.move("take", card=middle(first)[0])
    await venue.wait(10)
    assert second.room["seats"][0]["replaceable"]
    assert (await second.ask("abandon"))["type"] == "refused"
