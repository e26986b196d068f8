"""The first to react gets the card, whatever their connection."""

import pytest

from tests.games.live.sockets import middle, swapping

FAST, SLOW = 0.02, 0.17


async def racing(venue, trips=(FAST, SLOW), **settings):
    """A fresh laying, at a table that has had time to measure these round trips."""
    seats = await swapping(venue, **settings)
    await seats[0].ask("pause")
    for socket, trip in zip(seats, trips, strict=False):
        socket.trip = trip
    await venue.wait(12)
    await seats[0].ask("resume")
    return seats


def answer_to(socket, id_):
    return next((message for message in socket.received if message.get("id") == id_), None)


@pytest.mark.parametrize(("slow_seats_lead", "winner"), [(0.04, 1), (-0.04, 0)])
async def test_whoever_reacted_sooner_wins_and_the_other_is_told_who(
    venue, slow_seats_lead, winner
):
    seats = await racing(venue, rules={"foul": "freeze"})
    card, moment = middle(seats[0])[0], seats[0].table["moment"]

    ids = [seats[0].send_move("take", card=card)]
    await venue.wait(SLOW - FAST - slow_seats_lead)
    ids.append(seats[1].send_move("take", card=card, moment=moment))
    await venue.wait(0.3)

    loser = 1 - winner
    assert card in seats[winner].you["hand"]
    assert answer_to(seats[loser], ids[loser])["winner"] == winner
    assert not seats[0].view["seats"][loser]["fouled"]


async def timed_race(venue, *takes):
    """Gives the winner. A take is (seat, seconds from a change to its arrival, ms claimed)."""
    seats = await racing(venue)
    card, seen, began = middle(seats[0])[0], seats[0].state["seq"], venue.clock.now()
    for seat, arrives, waited in takes:
        await venue.wait(began + arrives - venue.clock.now())
        take = {"moment": seats[seat].table["moment"], "move": {"do": "take", "card": card}}
        seats[seat].send("move", **take, seen=seen, waited=waited)
    await venue.wait(0.3)
    return next(seat for seat, socket in enumerate(seats) if card in socket.you["hand"])


@pytest.mark.parametrize(
    ("slow_seat_says", "winner"), [(290, 0), (None, 1), ("soon", 1), (-5, 1), (10**30, 1)]
)
async def test_a_move_that_came_unusually_fast_is_dated_by_its_own_timing(
    venue, slow_seat_says, winner
):
    assert await timed_race(venue, (0, 0.27, 250), (1, 0.40, slow_seat_says)) == winner


async def test_a_false_timing_gains_no_more_than_the_round_trip_that_all_can_see(venue):
    assert await timed_race(venue, (0, 0.26 + FAST, 0), (1, 0.25 + SLOW, 250)) == 1


async def test_a_table_on_one_wifi_waits_for_nothing(venue):
    seats = await racing(venue, trips=(0.003, 0.005, 0.004, 0.002))
    id_ = seats[0].send_move("take", card=middle(seats[0])[0])
    await venue.settle()
    assert answer_to(seats[0], id_)["type"] == "done"


async def test_a_false_ping_gains_no_more_than_the_cap(venue):
    seats = await racing(venue, trips=(0, 0.9))
    assert [seat["trip"] for seat in seats[2].room["seats"]] == [0, 180, 0, 0]
    card = middle(seats[0])[0]

    seats[0].send_move("take", card=card)
    await venue.wait(0.19)
    assert card in seats[0].you["hand"]


async def test_nobody_waits_for_a_slow_seat_that_has_gone(venue):
    seats = await racing(venue)
    await seats[1].leave()
    id_ = seats[0].send_move("take", card=middle(seats[0])[0])
    await venue.settle()
    assert answer_to(seats[0], id_)["type"] == "done"


async def test_a_discard_sent_behind_its_take_keeps_its_place(venue):
    seats = await racing(venue)
    card, spare = middle(seats[0])[0], seats[0].you["hand"][0]
    take = seats[0].send_move("take", card=card)
    seats[0].send_move("discard", card=spare, after=take)
    await venue.wait(0.3)
    assert card in seats[0].you["hand"]
    assert spare in middle(seats[0])


async def test_a_discard_behind_a_lost_take_is_dropped_and_is_no_foul(venue):
    seats = await racing(venue, rules={"foul": "card"})
    card, hand = middle(seats[0])[0], seats[0].you["hand"]
    take = seats[0].send_move("take", card=card)
    discard = seats[0].send_move("discard", card=hand[0], after=take)
    await venue.wait(0.05)
    seats[1].send_move("take", card=card)
    await venue.wait(0.3)
    assert answer_to(seats[0], discard)["type"] == "dropped"
    assert seats[0].you["hand"] == hand


async def test_a_take_overtaken_by_a_call_is_dropped(venue):
    seats = await racing(venue)
    take = seats[0].send_move("take", card=middle(seats[0])[0])
    await venue.wait(0.05)
    seats[1].send_move("call", word="loser")
    await venue.wait(0.3)
    assert answer_to(seats[0], take)["type"] == "dropped"
    assert seats[0].view["showdown"]["caller"] == 1


async def test_a_take_overtaken_by_a_sweep_is_no_foul_but_an_early_one_is(venue):
    seats = await swapping(venue, rules={"foul": "freeze"})
    card, moment = middle(seats[0])[0], seats[0].table["moment"]
    for socket in seats:
        await socket.move("pass")
    await venue.settle()

    assert (await seats[0].move("take", card=card, moment=moment))["type"] == "dropped"
    assert not seats[0].view["seats"][0]["frozen"]
    assert (await seats[0].move("take", card=middle(seats[0])[0]))["type"] == "done"
    assert seats[0].view["seats"][0]["frozen"]


async def test_a_timed_sweep_does_not_overtake_a_take_on_its_way(venue):
    seats = await racing(venue)
    card = middle(seats[0])[0]
    await venue.wait(8.1)
    seats[1].send_move("take", card=card)
    await venue.wait(0.3)
    assert card in seats[1].you["hand"]


async def test_a_relaxed_table_makes_a_player_pause_between_takes(venue):
    first, *_ = await swapping(venue, pace="relaxed")

    async def swap():
        answer = await first.move("take", card=middle(first)[0])
        if answer["type"] == "done":
            await first.move("discard", card=first.you["can_discard"][0])
        return answer["type"]

    assert [await swap(), await swap()] == ["done", "refused"]
    await venue.wait(2)
    assert await swap() == "done"
