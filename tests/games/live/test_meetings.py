"""When teams meet again, after the first huddle."""

from tests.games.live.sockets import play_until, swapping

NOTES = {"action": "notes", "notes": "Ear, now"}


async def to_showdown(venue, seats):
    await play_until(venue, seats, lambda: seats[0].you["can_call"])
    await seats[0].move("call", word="winner")
    await venue.settle()


async def can_confer(socket):
    answers = [
        await socket.ask("book", **NOTES),
        await socket.ask("chat", text="Ear", team=True),
        await socket.ask("gesture", name="ear"),
    ]
    (verdict,) = {answer["type"] for answer in answers}
    return verdict == "done"


async def test_teams_meet_before_every_round_if_the_table_says_so(venue):
    seats = await swapping(venue, meetings="every_round")
    await to_showdown(venue, seats)
    await venue.all_ready(seats)
    assert [await can_confer(socket) for socket in seats] == [True] * 4


async def test_each_team_has_one_extra_meeting_and_waits_during_the_others(venue):
    seats = await swapping(venue, meetings="once")
    for side in (0, 1):
        await to_showdown(venue, seats)
        await seats[side].ask("meet")
        assert (await seats[side + 2].ask("meet"))["type"] == "refused"
        await venue.all_ready(seats)
        assert seats[1 - side].table["callers"] == [side]
        assert [await can_confer(socket) for socket in seats] == [not side, side] * 2
        await venue.all_ready(seats[side::2])
        assert seats[0].table["stage"] == "playing"

    await to_showdown(venue, seats)
    assert seats[0].table["can_meet"] == []
    await venue.all_ready(seats)
    assert seats[0].table["stage"] == "playing"


async def test_the_waiting_team_may_spend_its_own_meeting_at_the_same_time(venue):
    seats = await swapping(venue, meetings="once")
    await to_showdown(venue, seats)
    await seats[0].ask("meet")
    await venue.all_ready(seats)
    await seats[0].ready()
    await seats[1].ask("meet")
    await venue.restart()

    seats = [await venue.join(venue.row, user) for user in venue.users]
    assert (seats[0].table["ready"], seats[0].table["can_meet"]) == ([0], [])
    assert await can_confer(seats[3])
    await venue.all_ready(seats)
    assert seats[0].table["stage"] == "playing"


async def test_the_first_huddle_spends_nobodys_extra_meeting(venue):
    first, *_ = await venue.casual("loser", meetings="once")
    assert (await first.ask("meet"))["type"] == "refused"
