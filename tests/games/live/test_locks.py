"""The journal against other transactions, each of which really holds its locks."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager

import pytest
from django.db import connection, transaction
from django.db.models.functions import Now

from clubs.models import Appearance, Club, Result
from games import tables
from games.live.cluster import leases
from games.live.connection import Goodbye
from games.live.journal import HOSTS_AT_ONCE
from games.live.pages import Page, write_alone, write_together
from games.models import JournalEntry, Lease, Table
from tests import cast
from tests.games.live.sockets import PATIENCE
from tests.games.live.test_league_tables import Fixture
from tests.remote import seated_table

pytestmark = pytest.mark.postgres
PAUSE = {"event": "pause", "seat": 0}


@asynccontextmanager
async def another_transaction():
    """Gives a function that runs work in it. It commits on leaving the block."""
    block = transaction.atomic()
    with ThreadPoolExecutor(1) as thread:

        def run(work, *arguments):
            return asyncio.wrap_future(thread.submit(work, *arguments))

        await run(block.__enter__)
        try:
            yield run
        finally:
            await run(block.__exit__, None, None, None)
            await run(lambda: connection.close())


async def someone_waits_for_a_lock():
    async with asyncio.timeout(PATIENCE):
        while True:
            with connection.cursor() as cursor:
                cursor.execute("SELECT 1 FROM pg_locks WHERE NOT granted")
                if cursor.fetchone():
                    return
            await asyncio.sleep(0)


def lock_club(club):
    Club.objects.select_for_update(no_key=True).get(pk=club.pk)


def lock_table(table):
    Table.objects.select_for_update().get(pk=table.pk)


async def all_but_one_ready(venue, fixture):
    seats = [await venue.join(fixture.table, player.user) for player in fixture.players]
    await venue.all_ready(seats[1:])
    return seats


def leased_pages(count):
    rows = [Table.objects.get(pk=seated_table("loo")[0]) for _ in range(count)]
    return [Page(row, 0, [PAUSE], epoch=leases.claim(row.pk, "us").epoch) for row in rows]


async def test_a_start_waits_for_its_club_and_holds_up_no_other_table(venue):
    fixture = Fixture()
    seats = await all_but_one_ready(venue, fixture)
    elsewhere, *_ = await venue.casual("loser", people=1)
    async with another_transaction() as run:
        await run(lock_club, fixture.club)
        seats[0].send("ready", stage="gathering")
        await someone_waits_for_a_lock()
        # It has not taken the table's row out of turn.
        await run(lock_table, fixture.table)
        assert (await elsewhere.ask("pause"))["type"] == "done"
        assert (await elsewhere.ask("concede"))["type"] == "done"
        assert seats[0].table["stage"] == "gathering"
    await seats[0].until(lambda: seats[0].table["stage"] == "huddle")


async def test_however_many_tables_wait_for_one_club_others_can_start(venue):
    fixture = Fixture()
    other = Table.objects.get(pk=seated_table("loo")[0])
    commit = venue.hall.fittings.journal.commit
    async with another_transaction() as run:
        await run(lock_club, fixture.club)
        start = Page(fixture.table, 0, [], starts_match=True)
        waiting = asyncio.gather(*(commit(start) for _ in range(2 * HOSTS_AT_ONCE)))
        await someone_waits_for_a_lock()
        async with asyncio.timeout(PATIENCE):
            await commit(Page(other, 0, [PAUSE], starts_match=True))
    await waiting


async def test_a_table_deleted_as_the_last_player_readies_never_starts_and_says_so(venue):
    fixture = Fixture()
    seats = await all_but_one_ready(venue, fixture)
    async with another_transaction() as run:
        await run(lock_club, fixture.club)
        seats[0].send("ready", stage="gathering")
        await someone_waits_for_a_lock()
        await run(tables.delete_tables, Table.objects.filter(started_at=None))
    await venue.settle()
    assert {socket.close_code for socket in seats} == {Goodbye.NOT_ALLOWED}
    assert {socket.table["stage"] for socket in seats} == {"gathering"}
    assert not JournalEntry.objects.exists()


async def test_a_match_does_not_start_with_seats_that_have_been_released(venue):
    fixture = Fixture()
    seats = await all_but_one_ready(venue, fixture)
    async with another_transaction() as run:
        await run(lock_club, fixture.club)
        seats[0].send("ready", stage="gathering")
        await someone_waits_for_a_lock()
        await run(Appearance.objects.filter(player=fixture.players[1]).delete)
    await venue.settle()
    assert {socket.close_code for socket in seats} == {Goodbye.TRY_AGAIN}
    assert Table.objects.get().started_at is None


async def test_a_table_that_starts_first_is_not_deleted(venue):
    fixture = Fixture()
    async with another_transaction() as run:
        await run(write_alone, Page(fixture.table, 0, [PAUSE], starts_match=True))
        deleting = asyncio.create_task(
            in_another_transaction(tables.delete_tables, Table.objects.filter(started_at=None))
        )
        await someone_waits_for_a_lock()
    await deleting
    assert Table.objects.get().entries() == [PAUSE]


async def in_another_transaction(work, *arguments):
    async with another_transaction() as run:
        return await run(work, *arguments)


async def test_an_ending_that_loses_a_deadlock_is_tried_again(venue):
    fixture = Fixture()
    seats = await fixture.start(venue)
    async with another_transaction() as run:
        # Out of order. PostgreSQL stops whichever of the two looks for a deadlock first.
        await run(lambda: connection.cursor().execute("SET LOCAL deadlock_timeout = '1min'"))
        await run(lock_table, fixture.table)
        asked = seats[0].send("concede")
        await someone_waits_for_a_lock()
        await run(lock_club, fixture.club)
    assert (await seats[0].answer(asked))["type"] == "done"
    assert Result.objects.get().scores == [5, 0]


async def test_nobody_sits_down_at_a_casual_table_that_is_starting(venue):
    row, latecomer = Table.objects.get(pk=seated_table("loo")[0]), cast.user("Lou Latecomer")
    row.seats.filter(number=4).update(user=None)
    async with another_transaction() as run:
        await run(write_alone, Page(row, 0, [PAUSE], starts_match=True))
        sitting = asyncio.create_task(in_another_transaction(tables.sit, row, latecomer.pk, 4))
        await someone_waits_for_a_lock()
    with pytest.raises(tables.SeatRefused, match="has started"):
        await sitting


async def test_a_casual_table_does_not_start_as_someone_changes_its_seats(venue):
    row = Table.objects.get(pk=seated_table("loser")[0])
    users = [seat.user for seat in row.seats.all()]
    seats = [await venue.join(row, user) for user in users]
    await venue.all_ready(seats[1:])
    async with another_transaction() as run:
        await run(tables.sit, row, users[3].pk, None)
        seats[0].send("ready", stage="gathering")
        await someone_waits_for_a_lock()
    await venue.settle()
    assert Table.objects.get().started_at is None


async def test_a_locked_or_failing_table_fails_alone_and_not_its_batch(venue):
    locked, clashing, sound = leased_pages(3)
    write_alone(clashing)
    commit = venue.hall.fittings.journal.commit
    async with another_transaction() as run:
        await run(lock_table, locked.table)
        waits, clashes, succeeds = (
            asyncio.create_task(commit(page)) for page in (locked, clashing, sound)
        )
        await asyncio.wait([clashes, succeeds], timeout=PATIENCE)
        assert "one_history" in str(clashes.exception())
        assert sound.table.entries() == [PAUSE]
    await waits
    assert locked.table.entries() == [PAUSE]


async def test_renewals_and_commits_never_wait_for_each_other(venue):
    pages = leased_pages(2)
    ids = {page.table.pk for page in pages}
    Lease.objects.update(expires_at=Now() - leases.TERM)
    async with another_transaction() as run:
        await run(write_together, pages[:1])
        assert leases.renew(ids, "us") == ids
        assert Lease.objects.filter(expires_at__gt=Now()).count() == 2
    async with another_transaction() as run:
        await run(leases.renew, ids, "us")
        assert write_together(pages[1:]) == {pages[1].table.pk}


async def test_a_claim_waits_for_a_commit_and_then_shuts_the_old_owner_out(venue):
    (page,) = leased_pages(1)
    Lease.objects.update(expires_at=Now() - leases.TERM)
    async with another_transaction() as run:
        await run(write_together, [page])
        claiming = asyncio.create_task(in_another_transaction(leases.claim, page.table.pk, "them"))
        await someone_waits_for_a_lock()
    assert (await claiming).owner == "them"
    with pytest.raises(leases.LeaseLost):
        await venue.hall.fittings.journal.commit(Page(page.table, 1, [PAUSE], epoch=page.epoch))
