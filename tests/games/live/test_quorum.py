"""A league result counts only if its people played it."""

import pytest

from clubs.league.scores import Score
from clubs.models import Club, Player, Result
from clubs.results import disputes, recording
from clubs.tables.opening import table_for
from games import review
from games.engine.loo.cards import DECK
from games.live import chores
from games.live.attendance import SECONDS_UNTIL_MISSING
from games.live.quorum import SECONDS_DESERTED
from tests import cast
from tests.games.live.sockets import play_until
from tests.games.live.test_league_tables import Fixture
from tests.remote import dull_request


class LooFixture:
    def __init__(self, rules=None, **options):
        self.club = Club.objects.create(name="Lantern Street Card Club", slug="lantern")
        self.players = [cast.player(self.club, f"Player {n}") for n in range(5)]
        self.organiser = cast.player(self.club, "Orla Organiser", role=Player.Role.ORGANISER)
        season = cast.season(self.club, "loo", rules=rules or {}, table_options=options)
        self.match = cast.loo_table(season, self.players)
        self.table = table_for(self.match, by=self.players[0])
        self.table.first_dealer = 4
        self.table.save()


async def gather(venue, fixture, numbers):
    """These seats come and get ready, and give the rest to bots."""
    seats = [await venue.join(fixture.table, fixture.players[n].user) for n in numbers]
    for seat in set(range(fixture.table.size)).difference(numbers):
        await seats[0].ask("bot", seat=seat)
    await venue.all_ready(seats)
    return seats


def match_page(fixture):
    return cast.client_of(fixture.organiser.user).get(fixture.match.get_absolute_url()).text


@pytest.mark.parametrize(
    ("kind", "numbers", "shortfall"),
    [
        (Fixture, [0], 1),
        (Fixture, [0, 2], 1),
        (Fixture, [0, 3], 0),
        (LooFixture, [0], 2),
        (LooFixture, [0, 1], 1),
        (LooFixture, [0, 1, 4], 0),
    ],
)
async def test_a_match_starts_only_with_most_of_its_sides(venue, kind, numbers, shortfall):
    first, *_ = await gather(venue, kind(), numbers)
    assert first.room["shortfall"] == shortfall
    assert (first.table["stage"] == "gathering") == bool(shortfall)


async def test_an_opponent_who_is_connected_but_replaced_makes_no_quorum(venue):
    fixture = Fixture()
    (first,) = await gather(venue, fixture, [0])
    rival = await venue.join(fixture.table, fixture.players[1].user)
    assert first.table["stage"] == "gathering"
    await rival.ask("back")
    await rival.ready()
    assert rival.table["stage"] == "huddle"


async def test_one_person_can_try_the_demo_clubs_match(venue):
    fixture = Fixture()
    Club.objects.update(is_demo=True)
    (only,) = await gather(venue, fixture, [0])
    assert only.table["stage"] == "huddle"


async def test_an_organiser_may_allow_a_start_and_must_then_accept_the_result(venue):
    fixture = LooFixture({"deals": 1})
    (only,) = await gather(venue, fixture, [0])
    assert (await only.ask("allow"))["type"] == "refused"
    await (await venue.join(fixture.table, fixture.organiser.user)).ask("allow")
    await play_until(venue, [only], lambda: only.table["ending"])

    result = Result.objects.get()
    assert (result.counts, result.awaits_organiser) == (False, True)
    assert "Too few of its own players saw it through" in match_page(fixture)
    disputes.settle(fixture.match, by=fixture.organiser, chosen=result.score.fingerprint)
    assert Result.objects.get().counts


@pytest.mark.parametrize("pauses", [True, False])
@pytest.mark.parametrize("sleeps", [True, False])
async def test_one_who_returns_alone_cannot_have_the_match_played_out(venue, pauses, sleeps):
    fixture = LooFixture()
    seats = await gather(venue, fixture, range(5))
    if not sleeps:
        await venue.join(fixture.table, fixture.organiser.user)
    if pauses:
        await seats[0].ask("pause")
    for socket in seats:
        await socket.leave()
    await venue.wait(2 * SECONDS_DESERTED)
    stored = fixture.table.entries()

    alone = await venue.join(fixture.table, fixture.players[0].user)
    await venue.wait(2 * SECONDS_UNTIL_MISSING)
    await alone.ask("resume")
    await alone.ask("bot", seat=1)
    assert (await alone.move("stand"))["type"] == "refused"
    await venue.wait(60)
    assert fixture.table.entries() == stored

    for player in fixture.players[1:3]:
        await venue.join(fixture.table, player.user)
    await alone.ask("resume")
    assert (await alone.move("stand"))["type"] == "done"


async def test_leave_to_go_on_is_for_once(venue):
    fixture = LooFixture()
    first, *others = await gather(venue, fixture, range(5))
    await first.ask("pause")
    for socket in others:
        await socket.leave()
    await (await venue.join(fixture.table, fixture.organiser.user)).ask("resume")
    assert (await first.move("stand"))["type"] == "done"
    await first.ask("pause")
    assert (await first.ask("resume"))["type"] == "refused"


async def test_those_who_are_walked_out_on_can_finish_against_bots(venue):
    fixture = Fixture()
    first, rival = await gather(venue, fixture, [0, 1])
    await rival.leave()
    await venue.wait(SECONDS_UNTIL_MISSING)
    await first.ask("bot", seat=1)
    await first.ask("pause")
    assert (await first.ask("resume"))["type"] == "done"
    await play_until(venue, [first], lambda: first.table["ending"])
    assert Result.objects.get().status == Result.Status.UNACCEPTED


@pytest.mark.parametrize(("deals_played", "status"), [(1, "unaccepted"), (2, "referred")])
async def test_a_match_that_the_clock_finished_is_marked_and_its_page_says_so(
    venue, deals_played, status
):
    fixture = LooFixture({"deals": 3})
    first, *others = seats = await gather(venue, fixture, range(5))
    await play_until(venue, seats, lambda: len(first.view["ledger"]) == deals_played)
    for socket in others:
        await socket.leave()
    while not first.table["ending"]:
        if request := dull_request(first.state):
            await first.ask(request.pop("type"), **request)
        await venue.wait(10)

    assert Result.objects.get().status == status
    page = match_page(fixture)
    assert "The clock ran out and made" in page
    assert "A bot played" not in page
    record = fixture.table.record_as_played()
    hands = {at.hand for at, _ in review.decisions_in(record, 2)}
    assert max(hands) == deals_played


async def test_a_stop_that_too_few_voted_for_must_be_accepted(venue):
    fixture = LooFixture(clock="off")
    first, *others = seats = await gather(venue, fixture, range(5))
    await play_until(venue, seats, lambda: first.table["stage"] == "showdown")
    for socket in others:
        await socket.leave()
    await first.ask("stop")
    await venue.wait(2 * SECONDS_UNTIL_MISSING)
    assert Result.objects.get().status == Result.Status.UNACCEPTED
    assert "Player 3 and Player 4 did not vote to stop" in match_page(fixture)


async def test_calling_off_a_table_leaves_alone_a_result_that_gives_the_same_chips(venue):
    fixture = LooFixture()
    await gather(venue, fixture, range(5))
    level = Score([0] * 5)
    recording.record_result(fixture.match, level, source=Result.Source.FORM, by=fixture.organiser)
    await (await venue.join(fixture.table, fixture.organiser.user)).ask("abandon")
    assert Result.objects.get().status == Result.Status.CONFIRMED


async def test_a_last_deal_that_a_dealt_flush_settles_is_no_early_stop(venue, monkeypatch):
    # Of a pack in order, someone is dealt five of one suit.
    monkeypatch.setattr(chores, "chance_move", lambda *_: {"do": "shuffle", "cards": list(DECK)})
    seats = await gather(venue, LooFixture({"deals": 1}), range(5))
    await venue.settle()

    result = Result.objects.get()
    assert result.outcomes[0]["flush"] is not None
    assert not seats[0].table["ending"]["stopped_early"]
    assert (result.stopped_early, result.bot_seats, result.status) == (False, [], "confirmed")
