"""Nobody starts a league match behind the back of a player who is not late yet."""

from datetime import timedelta

import pytest
import time_machine

from clubs.models import Attendance, Result, Sighting
from clubs.nights.fixtures import postpone
from clubs.tables.opening import table_for
from games.live.roll_call import SECONDS_BETWEEN_CALLS
from tests.cast import FIRST_NIGHT
from tests.games.live.sockets import play_until
from tests.games.live.test_league_tables import Fixture
from tests.games.live.test_quorum import LooFixture, gather


def at(minutes):
    return time_machine.travel(FIRST_NIGHT + timedelta(minutes=minutes), tick=False)


@pytest.mark.parametrize(
    ("minutes", "stage"), [(-600, "gathering"), (14, "gathering"), (15, "playing")]
)
async def test_three_friends_cannot_give_their_rivals_seats_to_bots(venue, minutes, stage):
    with at(minutes):
        first, *_ = await gather(venue, LooFixture(), [0, 1, 2])
    assert first.table["stage"] == stage


async def test_a_seat_is_let_go_for_an_organiser_an_apology_or_the_passing_of_time(venue):
    fixture = LooFixture()
    Attendance.objects.create(
        night=fixture.match.round.night, player=fixture.players[1], can_come=False
    )

    async def kept_at(minutes):
        with at(minutes):
            await venue.wait(2 * SECONDS_BETWEEN_CALLS)
        return [seat["kept"] for seat in first.room["seats"][1:]]

    with at(-1):
        first = await venue.join(fixture.table, fixture.players[0].user)
        organiser = await venue.join(fixture.table, fixture.organiser.user)
        assert (await first.ask("bot", seat=4))["type"] == "refused"
        assert (await organiser.ask("bot", seat=4))["type"] == "done"
        for request in ("bot", "back"):
            assert (await first.ask(request, seat=4, level=1))["type"] == "refused"
    assert await kept_at(-1) == [True] * 4
    assert await kept_at(0) == [False, True, True, True]
    stay = Sighting.objects.get()
    assert (stay.player, stay.until - stay.since) == (fixture.players[0], timedelta(minutes=1))
    assert await kept_at(15) == [False] * 4
    assert Sighting.objects.get().since == FIRST_NIGHT + timedelta(minutes=15)


async def test_chips_won_from_an_absent_rivals_bot_count_only_once_accepted(venue):
    fixture = LooFixture({"deals": 1})
    with at(-600):
        rival = await venue.join(fixture.table, fixture.players[4].user)
        await rival.ready()
        await rival.leave()
    with at(15):
        seats = await gather(venue, fixture, range(4))
        await play_until(venue, seats, lambda: seats[0].table["ending"])
    result = Result.objects.get()
    assert (result.no_shows, result.counts, result.awaits_organiser) == ([4], False, True)


@pytest.mark.parametrize(("minutes", "counts"), [(15, True), (3000, False)])
async def test_a_match_with_a_bot_for_a_partner_counts_only_on_its_night(venue, minutes, counts):
    with at(minutes):
        seats = await gather(venue, Fixture(), range(3))
        await play_until(venue, seats, lambda: seats[0].table["ending"])
    assert Result.objects.get().counts == counts


async def test_bots_do_not_keep_their_seats_through_a_postponement(venue):
    fixture = LooFixture()
    with at(15):
        await gather(venue, fixture, [0])
        postpone(fixture.match, FIRST_NIGHT + timedelta(days=7))
        table = table_for(fixture.match, by=fixture.players[0])
        assert (await venue.join(table, fixture.players[0].user)).table["bots"] == [None] * 5
