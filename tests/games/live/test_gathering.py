"""Getting in, choosing seats, and playing again."""

import asyncio

import pytest

from games import tables
from games.bots.bot import Level
from games.engine.catalogue import GAMES
from games.live import journal, room
from games.live.access import SECONDS_BETWEEN_ROUNDS
from games.live.connection import Goodbye
from games.models import Table
from tests import cast
from tests.games.live.sockets import play_until


@pytest.fixture
async def opener(venue):
    venue.users = [cast.user("Opal Opener")]
    venue.row = tables.open_casual_table(GAMES["loser"], 4, {}, {}, venue.users[0].pk)
    return await venue.join(venue.row, venue.users[0])


def names(socket):
    return [seat["name"] for seat in socket.room["seats"]]


@pytest.mark.parametrize(
    "origin", ["", "http://localhost:8001", "https://localhost", "http://example.org"]
)
async def test_a_socket_from_another_site_is_turned_away(venue, opener, origin):
    stranger = await venue.join(venue.row, venue.users[0], origin=origin)
    assert stranger.close_code
    assert stranger.received == []


async def test_a_socket_needs_a_sign_in_and_a_table_that_it_may_see(venue, opener):
    practice = tables.open_practice_table(GAMES["loo"], venue.users[0].pk, Level.BEGINNER)
    stranger = cast.user("Sid Stranger")
    for table, user in ((venue.row, None), (practice, stranger), (Table(id="gone"), stranger)):
        socket = await venue.join(table, user)
        assert (socket.close_code, socket.received) == (Goodbye.NOT_ALLOWED, [])


async def test_a_guest_takes_a_free_seat_or_a_bots_and_can_move(venue, opener):
    await opener.ask("bot", seat=2, level=1)
    guest = await venue.join(venue.row, cast.user("Gus Guest"))
    assert (await guest.ask("sit", seat=0))["reason"] == "Someone is sitting there."
    await guest.ask("sit", seat=1)
    await guest.ready()
    await guest.ask("sit", seat=2)
    await venue.settle()

    assert names(opener) == ["Opal Opener", "", "Gus Guest", ""]
    assert (opener.table["ready"], opener.table["bots"]) == ([], [None] * 4)
    assert guest.room["seat"] == guest.you["seat"] == 2


async def test_the_match_starts_when_every_seat_is_ready_and_then_seats_are_settled(venue, opener):
    await opener.ready()
    for seat in (1, 2, 3):
        assert opener.table["stage"] == "gathering"
        await opener.ask("bot", seat=seat)
    assert opener.table["stage"] == "huddle"
    assert (await opener.ask("sit", seat=1))["type"] == "refused"
    assert (await opener.ask("ready", stage="gathering"))["type"] == "dropped"


async def test_a_rematch_keeps_the_seats_and_the_bots(venue):
    first, second = await venue.casual("loser", people=2)
    assert (await first.ask("rematch"))["type"] == "refused"
    await first.ask("concede")
    await first.ask("rematch")
    await second.ask("rematch")

    again = Table.objects.exclude(pk=venue.row.pk).get()
    assert first.room["rematch"] == second.room["rematch"] == again.get_absolute_url()
    second = await venue.join(again, venue.users[1])
    assert (second.room["seat"], second.table["bots"]) == (1, [None, None, 2, 2])


async def test_hints_are_for_practice_tables_only(venue):
    first, *_ = await venue.casual("loser")
    assert (await first.ask("hint"))["type"] == "refused"

    practice = tables.open_practice_table(GAMES["loser"], venue.users[0].pk, Level.BEGINNER)
    learner = await venue.join(practice, venue.users[0])
    await play_until(venue, [learner], lambda: learner.you["can_take"])
    await learner.ask("hint")
    hint = learner.latest["hint"]
    assert hint["reason"]
    assert (await learner.move(**hint["move"]))["type"] == "done"


async def test_a_lesson_in_loo_deals_the_learner_pam(venue):
    user = cast.user("Lena Learner")
    lesson = tables.open_practice_table(GAMES["loo"], user.pk, Level.BEGINNER, guided=True)
    learner = await venue.join(lesson, user)
    assert learner.you["hand"][:3] == ["JS", "KH", "QH"]
    assert learner.you["action"] == "declare"


async def test_a_match_does_not_start_without_someone_who_was_ready_and_has_gone(venue, opener):
    guest = await venue.join(venue.row, cast.user("Gus Guest"))
    await guest.ask("sit", seat=1)
    await guest.ready()
    await guest.leave()
    for seat in (2, 3):
        await opener.ask("bot", seat=seat)
    await opener.ready()
    assert (opener.table["stage"], opener.table["ready"]) == ("gathering", [0, 2, 3])


@pytest.fixture
def slow_door(monkeypatch):
    """Holds up each arrival once its admission has been read, whenever the event is cleared."""
    door, look_up = asyncio.Event(), room.look_up

    async def held(*arguments):
        answer = await look_up(*arguments)
        await door.wait()
        return answer

    door.set()
    monkeypatch.setattr(room, "look_up", held)
    return door


async def test_someone_arriving_does_not_undo_a_seat_taken_meanwhile(venue, opener, slow_door):
    guest = await venue.join(venue.row, cast.user("Gus Guest"))
    slow_door.clear()
    arriving = asyncio.create_task(venue.join(venue.row, cast.user("Lottie Late")))
    await venue.settle()
    sat = guest.send("sit", seat=1)
    await venue.settle()
    slow_door.set()
    await guest.answer(sat)
    assert names(await arriving) == ["Opal Opener", "Gus Guest", "", ""]


async def test_someone_who_signs_out_in_the_doorway_leaves_no_ghost(venue, opener, slow_door):
    slow_door.clear()
    guest = cast.user("Gus Guest")
    arriving = asyncio.create_task(venue.join(venue.row, guest))
    await venue.settle()
    guest.delete()
    await venue.wait(2 * SECONDS_BETWEEN_ROUNDS)
    assert (await arriving).close_code == Goodbye.TRY_AGAIN
    slow_door.set()
    await venue.settle()
    assert opener.room["watchers"] == 0


async def test_a_table_that_fails_while_someone_sits_down_lets_their_socket_go(
    venue, opener, monkeypatch
):
    monkeypatch.setattr(journal.Journal, "commit", None)
    opener.send("sit", seat=1)
    await venue.settle()
    assert opener.close_code == Goodbye.TRY_AGAIN
    await opener.leave()
    assert not opener.had_to_be_killed
