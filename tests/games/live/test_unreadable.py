"""A journal that is damaged, or from a later release, stops its own table and nothing else."""

from datetime import timedelta

import pytest
import time_machine
from django.urls import reverse
from django.utils import timezone

from games.live import caretaker
from games.live.connection import Goodbye
from games.live.running import running_scores
from games.models import Table
from games.models.tables import JOURNAL_VERSION
from tests import cast

HARMS = {
    "a later format": {"v": JOURNAL_VERSION + 1, "event": "ready", "seat": 0},
    "an unknown event": {"event": "toast", "seat": 0},
    "no such seat": {"event": "ready", "seat": 9},
    "an illegal move": {"do": "fold", "seat": 0, "id": "m1"},
    "not an object": ["ready"],
    "missing": None,
}


async def harmed_table(venue, body):
    await venue.casual("loo", people=1)
    await venue.restart()
    entry = venue.row.journal.filter(seq=2)
    entry.update(body=body) if body else entry.delete()
    return venue.row, venue.users[0]


@pytest.mark.parametrize("harm", HARMS)
async def test_its_players_are_told_and_other_tables_play_on(venue, harm):
    harmed, player = await harmed_table(venue, HARMS[harm])
    stored = list(harmed.journal.order_by("seq").values())
    first, *_ = await venue.casual("loo", people=1)

    assert (await venue.join(harmed, player)).close_code == Goodbye.UNREADABLE
    assert (await first.move("stand"))["type"] == "done"
    assert running_scores(harmed) == ()
    assert list(harmed.journal.order_by("seq").values()) == stored


async def test_tidying_passes_it_by(venue):
    harmed, _ = await harmed_table(venue, HARMS["a later format"])
    await venue.casual("loo", people=1)
    await venue.restart()
    Table.objects.update(kind=Table.Kind.HOSTED)
    with time_machine.travel(timezone.now() + timedelta(days=3)):
        assert caretaker.abandon_deserted_matches() == 1
    assert list(Table.objects.filter(ended_at=None)) == [harmed]


@pytest.mark.parametrize("harm", ["a later format", "an illegal move"])
async def test_its_replay_says_why_there_is_nothing_to_see(venue, harm):
    harmed, player = await harmed_table(venue, HARMS[harm])
    Table.objects.update(ended_at=timezone.now())
    for name, *more in [["replay"], ["record"], ["review"], ["frames", 1]]:
        page = cast.client_of(player).get(reverse(f"games:{name}", args=[harmed.pk, *more]))
        assert page.status_code == 409
        assert "damaged, or was written by a later version" in page.text
