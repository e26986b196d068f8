"""However a match ends, it is when the players expected, and with nothing left in the pot."""

from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from games.engine.record import verdict
from games.live import caretaker
from games.live.attendance import SECONDS_UNTIL_MISSING
from games.live.folding import stored_sitting
from games.live.idlers import SECONDS_UNTIL_IDLE, SECONDS_UNTIL_IDLE_IN_HUDDLE
from games.live.presence import SECONDS_BETWEEN_PINGS
from games.models import Table
from tests.games.live.sockets import play_until, swapping

OPEN_ENDED = {"deals": None}


async def loo_in_deal(venue, number, **settings):
    seats = await venue.casual("loo", rules=OPEN_ENDED, clock="off", **settings)
    await play_until(venue, seats, lambda: seats[0].view["deal"] == number)
    return seats


async def test_a_pause_does_not_bring_an_agreed_stop_forward(venue):
    seats = await loo_in_deal(venue, 1)
    for socket in seats:
        await socket.ask("stop")
    await seats[0].ask("pause")
    await venue.wait(10)
    assert seats[0].table["ending"] is None

    await seats[0].ask("resume")
    await play_until(venue, seats, lambda: seats[0].table["ending"])
    ending = seats[0].table["ending"]
    assert (ending["abandoned"], sum(ending["scores"]), seats[0].view["deal"]) == (False, 0, 1)


@pytest.mark.parametrize("deal", [1, 3])
async def test_abandoning_undoes_the_deal_and_shares_the_pot(venue, deal):
    seats = await loo_in_deal(venue, deal)
    lines = [line["net"] for line in seats[0].view["ledger"]]
    before = [sum(net[seat] for net in lines) for seat in range(5)]
    await seats[0].move("stand")
    await seats[0].ask("abandon")

    chips, view = seats[0].table["ending"]["scores"], seats[0].view
    shares = [now - was for now, was in zip(chips, before, strict=True)]
    assert sum(chips) == view["pot"] == 0
    assert 0 <= min(shares) <= max(shares) <= min(shares) + 1
    assert view["chips"] == chips == verdict(venue.row.record().to_json())["chips"]
    assert sum(move["do"] == "shuffle" for move in venue.row.record_as_played().moves) == deal


async def test_a_deserted_match_is_settled_in_the_same_way(venue):
    await loo_in_deal(venue, 2)
    await venue.restart()
    Table.objects.update(kind=Table.Kind.HOSTED)
    with time_machine.travel(timezone.now() + timedelta(days=3)):
        caretaker.abandon_deserted_matches()
    assert sum(stored_sitting(venue.row).ending.scores) == 0


async def test_an_abandonment_in_the_first_format_is_read_as_it_was_written(venue):
    await loo_in_deal(venue, 1)
    await venue.restart()
    moves = venue.row.record().moves
    old = {"event": "abandon", "agreed": False}
    venue.row.journal.create(seq=len(venue.row.entries()) + 1, body=old)
    assert stored_sitting(venue.row).ending.scores == (0, 0, 0, 0, -5)
    assert venue.row.record().moves == moves


async def test_the_board_shows_the_letters_of_a_concession(venue):
    seats = await swapping(venue)
    await seats[0].move("call", word="winner")
    told = seats[0].view["showdown"]
    await seats[1].ask("concede")
    assert seats[1].view["letters"] == seats[1].table["ending"]["scores"]
    assert (seats[1].view["letters"][1], seats[1].view["showdown"]) == (5, told)


async def test_a_vote_counts_while_a_bot_has_the_voters_seat(venue):
    (only,) = await loo_in_deal(venue, 1, people=1)
    await only.ask("bot", seat=0)
    await only.ask("stop")
    assert await venue.wait(120, until=lambda: only.table["ending"])
    assert (only.table["ending"]["stopped_early"], only.view["deal"]) == (True, 1)


async def test_someone_who_has_vanished_does_not_block_the_vote(venue):
    seats = await loo_in_deal(venue, 1)
    await play_until(venue, seats, lambda: seats[0].table["stage"] == "showdown")
    await seats.pop().leave()
    for socket in seats:
        await socket.ask("stop")
    await venue.wait(SECONDS_UNTIL_MISSING - 1)
    assert seats[0].table["ending"] is None
    await venue.wait(1 + SECONDS_BETWEEN_PINGS)
    assert seats[0].table["ending"]["stopped_early"]
    assert stored_sitting(venue.row).ending.bot_seats == (4,)


async def test_an_old_vote_does_not_end_the_match_while_everyone_is_away(venue):
    first, second, third = await loo_in_deal(venue, 1, people=3)
    await play_until(venue, [first, second, third], lambda: first.table["stage"] == "showdown")
    await third.ask("bot", seat=2)
    await first.ask("stop")
    await first.leave()
    await second.leave()
    await venue.wait(2 * SECONDS_UNTIL_MISSING)
    assert third.table["ending"] is None


async def bot_is_offered_after(venue, seconds, asker, seat):
    await venue.wait(seconds - 1)
    assert (await asker.ask("bot", seat=seat))["type"] == "refused"
    await venue.wait(1 + SECONDS_BETWEEN_PINGS)
    return asker.room["seats"][seat]["replaceable"]


async def test_an_idle_player_cannot_block_the_start(venue, monkeypatch):
    async def nobody_readies(seats):
        await venue.settle()

    monkeypatch.setattr(venue, "all_ready", nobody_readies)
    first, _ = await venue.casual("loo", people=2)
    # Nobody is idle until somebody is waiting for them.
    await venue.wait(SECONDS_UNTIL_IDLE)
    await first.ready()
    assert await bot_is_offered_after(venue, SECONDS_UNTIL_IDLE, first, 1)
    await first.ask("bot", seat=1)
    assert first.table["stage"] == "playing"


async def test_an_idle_player_cannot_block_a_table_without_clocks(venue):
    first, second = await loo_in_deal(venue, 1, people=2)
    assert await bot_is_offered_after(venue, SECONDS_UNTIL_IDLE, second, 0)
    await first.move("stand")
    await venue.settle()
    assert not second.room["seats"][0]["replaceable"]


async def test_a_huddle_is_given_longer_and_a_pause_is_not_idling(venue):
    first, second = await venue.casual("loser", people=2, clock="off")
    await first.ready()
    await second.ask("pause")
    await venue.wait(SECONDS_UNTIL_IDLE_IN_HUDDLE)
    await first.ask("resume")
    assert await bot_is_offered_after(venue, SECONDS_UNTIL_IDLE_IN_HUDDLE, first, 1)
