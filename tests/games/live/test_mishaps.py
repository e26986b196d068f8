"""Seeded mixes of pausing, stopping, bots, leaving and clocks, at a league's table."""

from random import Random

import pytest

from clubs.models import Result
from games.engine.record import verdict
from games.live.idlers import SECONDS_UNTIL_IDLE_IN_HUDDLE
from tests.games.live.test_league_tables import Fixture
from tests.games.live.test_quorum import LooFixture, gather
from tests.remote import dull_request

MISHAPS = 40
WAYS_TO_END = ("stop", "call off", "play out")
# By how often each is tried.
ACTS = {"play": 12, "wait": 5, "leave": 4, "join": 4, "pause": 2, "resume": 4, "bot": 4, "back": 2}
ACTS |= {"stop": 5, "play on": 1, "restart": 1, "abandon": 1, "concede": 0.2}


class Evening:
    def __init__(self, venue, fixture, rng):
        self.venue, self.fixture, self.rng = venue, fixture, rng
        self.here = {}

    async def join(self, seat):
        self.here[seat] = await self.venue.join(self.fixture.table, self.fixture.players[seat].user)

    async def play(self):
        """Everyone who is here does what they are being waited for."""
        for socket in self.here.values():
            if request := dull_request(socket.state):
                await self.ask(socket, request.pop("type"), **request)

    async def ask(self, socket, type_, **fields):
        await socket.ask(type_, **fields)
        await self.venue.settle()

    async def mishap(self):
        (act,) = self.rng.choices(list(ACTS), list(ACTS.values()))
        seat, other = (self.rng.randrange(self.fixture.table.size) for _ in range(2))
        if act == "play":
            for _ in range(self.rng.randint(1, 6)):
                await self.play()
                await self.venue.wait(1)
        elif act == "wait":
            await self.venue.wait(self.rng.choice([3, 12, 35]))
        elif act == "restart":
            await self.venue.restart()
            self.here.clear()
        elif act == "join" or seat not in self.here:
            await self.join(seat)
        elif act == "leave":
            await self.here.pop(seat).leave()
        elif act in ("stop", "play on"):
            await self.ask(self.here[seat], "stop", agree=act == "stop")
        else:
            await self.ask(self.here[seat], act, seat=other if act == "bot" else seat, level=1)

    async def wind_up(self, way):
        """One player does all that it takes, with an organiser's leave. The rest never stir."""
        await self.join(0)
        keen, self.here = self.here[0], {0: self.here[0]}
        organiser = await self.venue.join(self.fixture.table, self.fixture.organiser.user)
        await self.ask(keen, "back")
        has_no_length = keen.view.get("deals", 1) is None
        await self.ask(keen, "stop", agree=has_no_length or way == "stop")
        if way == "call off":
            await self.ask(organiser, "abandon")
        until = self.venue.clock.now() + 10 * SECONDS_UNTIL_IDLE_IN_HUDDLE
        while not keen.table["ending"]:
            assert self.venue.clock.now() < until, "The match cannot be brought to an end."
            if keen.room["shortfall"] or keen.table["paused_by"] is not None:
                await self.ask(organiser, "allow")
                await self.ask(keen, "resume")
            for seat, sitter in enumerate(keen.room["seats"]):
                if seat and sitter["replaceable"]:
                    await self.ask(keen, "bot", seat=seat, level=1)
            await self.play()
            await self.venue.wait(5)
        return keen


def fixture_for(game, rng):
    options = {"clock": rng.choice(["usual", "off"]), "fidgets": False}
    if game == "loo":
        return LooFixture(
            {"deals": rng.choice([2, 5, None]), "stake": rng.randint(1, 3)}, **options
        )
    fixture = Fixture()
    fixture.table.options = options
    fixture.table.save()
    return fixture


@pytest.mark.parametrize(
    ("game", "seed"), [("loo", n) for n in range(12)] + [("loser", n) for n in range(6)]
)
async def test_every_match_can_end_and_all_agree_how(venue, caplog, game, seed):
    rng = Random(seed)
    evening = Evening(venue, fixture := fixture_for(game, rng), rng)
    evening.here = dict(enumerate(await gather(venue, fixture, range(fixture.table.size))))
    for _ in range(MISHAPS):
        await evening.mishap()
    player = await evening.wind_up(WAYS_TO_END[seed % len(WAYS_TO_END)])

    ending, result = player.table["ending"], Result.objects.get()
    refereed, unit = (
        verdict(fixture.table.record().to_json()),
        "chips" if game == "loo" else "letters",
    )
    assert ending["scores"] == player.view[unit] == result.scores
    assert result.abandoned == ending["abandoned"]
    if ending["conceded_by"] is not None:
        # A record holds only moves, and conceding is not one.
        refereed[unit][ending["conceded_by"]] = 5
    assert refereed[unit] == result.scores
    if game == "loo":
        assert sum(result.scores) == refereed["pot"] == player.view["pot"] == 0
    if ending["stopped_early"]:
        as_played = fixture.table.record_as_played().replay()
        assert as_played.over or as_played.between_hands
    if result.status == Result.Status.CONFIRMED:
        assert not any(entry.get("by") == "bot" for entry in fixture.table.entries())
    assert not [record for record in caplog.records if record.levelname == "ERROR"]
