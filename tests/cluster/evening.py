"""League matches of both games, kept in play one after another while things go wrong."""

import asyncio
import time
from itertools import count

from django.db import Error, connections

from clubs.models import Club, Player
from clubs.tables.opening import table_for
from games.live.tasks import drop_dead_connections
from tests import cast
from tests.remote import RemotePlayer, cookie_of

RULES = {"loo": {"deals": 1}, "loser": {"foul": "freeze"}}


async def despite_outages(work):
    def attempt():
        try:
            return work()
        except Error:
            drop_dead_connections()
            raise
        finally:
            connections.close_all()

    for _ in range(120):
        try:
            return await asyncio.to_thread(attempt)
        except Error:
            await asyncio.sleep(0.5)
    raise TimeoutError("The database did not come back.")


class Lane:
    """The same people, who start a new match as soon as their last has ended."""

    _numbers = count()

    def __init__(self, game):
        club = Club.objects.create(name="Storm Card Club", slug=f"storm-{next(self._numbers)}")
        self.game = game
        self.season = cast.season(club, game, rules=RULES[game])
        self.people = [cast.player(club, f"Player {n}") for n in range(5 if game == "loo" else 4)]
        self.organiser = cast.player(club, "Orla Organiser", role=Player.Role.OWNER)
        self.teams = [cast.team(club, f"Team {side}", self.people[side:4:2]) for side in (0, 1)]
        self.cookies = [cookie_of(person.user) for person in self.people]
        self.watchers_cookie = cookie_of(self.organiser.user)
        self.tables = {}

    def open_table(self):
        if self.game == "loo":
            match = cast.loo_table(self.season, self.people)
        else:
            match = cast.fixture(self.season, *self.teams)
        return table_for(match, by=self.organiser).pk

    async def play_match(self, url, **options):
        self.table_id = await despite_outages(self.open_table)
        players = [RemotePlayer(url, self.table_id, cookie, **options) for cookie in self.cookies]
        self.tables[self.table_id] = players
        await asyncio.gather(*(player.play_to_the_end() for player in players))

    async def keep_playing(self, url, **options):
        while True:
            await self.play_match(url, **options)

    async def resumes(self):
        """Waits until everyone is back, and a move sent from now on has been acknowledged."""
        since = time.monotonic()
        while True:
            players = next(reversed(self.tables.values()), [])
            moved = any(at > since for player in players for at in player.acknowledged.values())
            if moved and all(player.connected for player in players):
                return
            await asyncio.sleep(0.05)
