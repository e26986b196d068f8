"""A club's signal book at a table, where an organiser can sit in anyone's seat."""

import pytest

from games.books import Viewer
from games.books.desk import edit_book
from tests.games.live.test_league_tables import Fixture

WINNER = {"gestures": ["wink", "ear"], "meaning": "winner"}


@pytest.fixture
async def fixture(venue):
    return Fixture()


async def impostor_for(venue, fixture, seat):
    user = fixture.players[seat].user
    return await venue.join(fixture.table, user, credential="issued by an organiser")


async def test_a_new_sign_in_gets_neither_the_book_nor_a_bot_that_knows_it(venue, fixture):
    first, _ = await fixture.start(venue, people=2)
    await first.ask("book", action="add", signal=WINNER)
    await venue.restart()

    impostor = await impostor_for(venue, fixture, 0)
    assert impostor.book["access"] == "waiting"
    assert "signals" not in impostor.book
    room = await venue.hall.room(fixture.table.pk)
    assert [list(s.gestures) for s in room.huddles.signals_of(2)] == [
        impostor.book["stand_in"]["gestures"]
    ]


async def test_someone_waiting_to_be_let_in_overhears_nothing_and_the_team_knows(venue, fixture):
    first, *_ = await fixture.start(venue)
    impostor = await impostor_for(venue, fixture, 2)
    await first.ask("book", action="add", signal=WINNER)
    await first.ask("gesture", name="ear")
    await first.ask("chat", text="Watch my ear", team=True)
    await impostor.ask("chat", text="Let me in", team=True)
    await venue.settle()

    assert impostor.all("gesture") == []
    assert not any(book.get("signals") for book in impostor.all("book"))
    assert [said["text"] for said in impostor.all("chat")] == ["Let me in"]
    assert [said["unheard"] for said in first.all("chat")] == [[2], []]


async def test_someone_shut_out_on_the_teams_page_overhears_no_more(venue, fixture):
    first, _, partner, _ = await fixture.start(venue)
    await first.ask("book", action="add", signal=WINNER)
    request = first.book["requests"][0]["id"]
    await first.ask("book", action="approve", request=request)
    disowning = {"action": "disown", "reader": request}
    edit_book(fixture.match.home.team.book_id, Viewer(fixture.players[0].user_id), disowning)

    await first.ask("chat", text="Watch my ear", team=True)
    await venue.settle()
    assert (partner.book["access"], partner.all("chat")) == ("waiting", [])


async def test_nobody_wipes_the_book_under_a_reader_who_could_let_them_in(venue, fixture):
    first, *_ = await fixture.start(venue)
    await first.ask("book", action="add", signal=WINNER)
    impostor = await impostor_for(venue, fixture, 2)
    assert "let you in" in (await impostor.ask("book", action="restart"))["reason"]

    await first.leave()
    assert (await impostor.ask("book", action="restart"))["type"] == "done"
    first = await venue.join(fixture.table, fixture.players[0].user)
    await first.ask("book", action="undo", wipe=first.book["wipes"][0]["id"])
    await venue.settle()
    assert (len(first.book["signals"]), impostor.book["access"]) == (1, "waiting")
