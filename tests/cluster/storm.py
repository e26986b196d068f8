"""Two processes behind nginx, and the faults that are done to them. All of it is on loopback."""

import asyncio
import os
import signal
import ssl
import time
from collections import defaultdict
from contextlib import ExitStack, suppress
from urllib.request import urlopen

from django.conf import settings
from django.db import connection
from websockets.exceptions import ConnectionClosed

from games.live.tasks import drop_dead_connections
from games.models import Lease, Table
from tests.cluster.audit import audit
from tests.cluster.evening import Lane, despite_outages
from tests.cluster.office import Office
from tests.mail_server import MailServer
from tests.remote import open_socket
from tests.server import Server
from tests.services import Nginx, Redis

GIVE_UP_AFTER = 60
# Longer than a lease, and than a Loser player's clock.
FREEZE = 11
# Longer than a socket may leave its pings unanswered.
DEAFNESS = 26
FAILING_WRITE = """
    CREATE OR REPLACE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql
        AS 'BEGIN RAISE EXCEPTION USING ERRCODE = ''disk_full''; END';
    CREATE OR REPLACE TRIGGER fail BEFORE INSERT ON games_journalentry EXECUTE FUNCTION fail()
"""


class Storm(ExitStack):
    FAULTS = ("stop_reading", "kill", "freeze", "restart_postgres", "restart_redis", "fail_writes")

    def __init__(self, postgres, rng, *, hash_tables):
        super().__init__()
        self.postgres, self.rng, self._hash_tables = postgres, rng, hash_tables
        self.lanes = [Lane(game) for game in ("loo", "loser") * 2]
        self.recoveries = defaultdict(list)
        self.problems = []
        self._aftermath = []

    def start(self):
        self.redis = self.enter_context(Redis())
        self.nginx = self.enter_context(Nginx(hash_tables=self._hash_tables))
        self._tls = ssl.create_default_context(cafile=self.nginx.certificate)
        mail = self.enter_context(MailServer(settings.DATA_FOLDER))
        self.offices = [Office(lane, mail) for lane in self.lanes if lane.game == "loo"]
        environment = {"REDIS_URL": self.redis.url, "CLUBNIGHT_URL": self.nginx.url}
        environment |= mail.environment
        self.servers = [
            self.enter_context(Server(settings.DATA_FOLDER, port=port, **environment))
            for port in self.nginx.upstream_ports
        ]
        for path in ("/health/", "/"):
            urlopen(self.nginx.url + path, context=self._tls).close()

    async def rage(self, faults):
        playing = [
            asyncio.create_task(lane.keep_playing(self.nginx.url, think=0.15, ssl=self._tls))
            for lane in self.lanes
        ]
        working = [
            asyncio.create_task(office.keep_working(self.nginx.url, self._tls))
            for office in self.offices
        ]
        await self._play_resumes()
        for number, fault in enumerate(faults, start=1):
            await asyncio.sleep(self.rng.uniform(0, 1))
            mending = await getattr(self, fault)()
            self.recoveries[fault].append(took := await self._play_resumes())
            print(f"{number}/{len(faults)} {fault}: play resumed in {took:.1f} s", flush=True)
            if mending:
                await mending
        await asyncio.gather(*self._aftermath)
        for office in self.offices:
            office.is_closing = True
        await asyncio.gather(*working)
        for lane in playing:
            lane.cancel()
        await asyncio.wait(playing)
        for office in self.offices:
            self.problems += await office.audit()

    def audit(self):
        for server in self.servers:
            server.kill()
        drop_dead_connections()
        tables = {id_: players for lane in self.lanes for id_, players in lane.tables.items()}
        for table_id, players in tables.items():
            self.problems += audit(table_id, players)
        moves = sum(len(player.acknowledged) for players in tables.values() for player in players)
        return moves, Table.objects.exclude(ended_at=None).count()

    async def kill(self):
        owner = await self._an_owner()
        owner.kill()

        # The fault is over once the process is dead: the other must cope alone.
        async def mend():
            await asyncio.to_thread(owner.start)

        return mend()

    async def freeze(self):
        owner = await self._an_owner()
        family = owner.family()
        for pid in family:
            os.kill(pid, signal.SIGSTOP)
        try:
            await asyncio.sleep(FREEZE)
        finally:
            for pid in family:
                os.kill(pid, signal.SIGCONT)

    async def restart_postgres(self):
        await self._restart(self.postgres)

    async def restart_redis(self):
        await self._restart(self.redis)

    async def fail_writes(self):
        await despite_outages(lambda: connection.cursor().execute(FAILING_WRITE))
        await asyncio.sleep(self.rng.uniform(1, 4))
        mend = "DROP TRIGGER IF EXISTS fail ON games_journalentry"
        await despite_outages(lambda: connection.cursor().execute(mend))

    async def stop_reading(self):
        lane = self.rng.choice(self.lanes)
        socket = await open_socket(
            self.nginx.url, lane.table_id, lane.watchers_cookie, ssl=self._tls
        )
        socket.transport.pause_reading()
        self._aftermath.append(asyncio.create_task(self._expect_cut_off(socket)))

    async def _expect_cut_off(self, socket):
        await asyncio.sleep(DEAFNESS)
        socket.transport.resume_reading()
        with suppress(TimeoutError, ConnectionClosed):
            async with asyncio.timeout(3):
                async for _ in socket:
                    pass
        if socket.close_code is None:
            self.problems.append("A socket that had stopped reading was left open.")
        await socket.close()

    async def _restart(self, service):
        await asyncio.to_thread(service.stop)
        await asyncio.sleep(self.rng.uniform(0, FREEZE))
        await asyncio.to_thread(service.start)

    async def _an_owner(self):
        table_id = self.rng.choice(self.lanes).table_id
        leases = Lease.objects.order_by("-expires_at")
        lease = await despite_outages(lambda: leases.filter(pk=table_id).first() or leases.first())
        return next((s for s in self.servers if lease.owner in s.output), self.servers[0])

    async def _play_resumes(self):
        began = time.monotonic()
        async with asyncio.timeout(GIVE_UP_AFTER):
            await asyncio.gather(*(lane.resumes() for lane in self.lanes))
        return time.monotonic() - began
