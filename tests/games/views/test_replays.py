from dataclasses import replace

import pytest
from django.urls import reverse
from django.utils import timezone

from games import review, tables
from games.bots.bot import BetterMove, Level
from games.bots.catalogue import BOTS
from games.bots.simulation import play_match
from games.engine.catalogue import GAMES
from games.engine.record import verdict
from games.models import JournalEntry
from tests import cast


@pytest.fixture
def table(db):
    """Two deals of Loo, all in the journal, at a table that has not been marked as ended."""
    user = cast.user("Rhea Replay")
    opened = tables.open_casual_table(GAMES["loo"], 5, {"deals": 2}, {}, user.pk)
    played = play_match(GAMES["loo"], 5, opened.rules, [Level.REGULAR] * 5, seed=4)
    opened.first_dealer = played.record.dealer
    opened.save()
    JournalEntry.objects.bulk_create(
        JournalEntry(table=opened, seq=seq, body={**move, "id": str(seq)})
        for seq, move in enumerate(played.record.moves, start=1)
    )
    opened.browser = cast.client_of(user)
    return opened


def end(table):
    table.ended_at = timezone.now()
    table.save()


@pytest.mark.parametrize(("name", "more"), [("replay", []), ("record", []), ("frames", [1])])
def test_nothing_is_shown_before_the_match_has_ended(table, name, more):
    url = reverse(f"games:{name}", args=[table.pk, *more])
    assert table.browser.get(url).status_code == 403
    end(table)
    assert table.browser.get(url).status_code == 200


def test_the_downloaded_record_satisfies_the_referee(table):
    end(table)
    record = table.browser.get(reverse("games:record", args=[table.pk])).json()
    assert verdict(record)["over"]
    assert record["names"][:2] == ["Rhea Replay", "Seat 2"]


def test_a_deals_frames_show_every_hand(table):
    end(table)
    deal = table.browser.get(reverse("games:frames", args=[table.pk, 2])).json()
    assert deal["hands"] == 2
    assert [len(seat["hand"]) for seat in deal["frames"][0]["seats"]] == [5] * 5
    assert deal["frames"][-1]["view"]["phase"] == "over"
    assert table.browser.get(reverse("games:frames", args=[table.pk, 3])).status_code == 404


def test_a_review_shows_its_progress_and_marks_only_the_readers_own_moves(table, monkeypatch):
    end(table)
    url = reverse("games:review", args=[table.pk])
    assert cast.client_of(cast.user("Wanda Watcher")).get(url).json()["total"] == 0

    def always_better(sight, move):
        return BetterMove({"do": "fold"}, 2.5, "Fold.")

    monkeypatch.setitem(BOTS, "loo", replace(BOTS["loo"], review=always_better))
    monkeypatch.setattr(review.workers, "wait_for", lambda work, *given: work(*given))
    monkeypatch.setattr(review, "DECISIONS_PER_CALL", 1)
    first = table.browser.get(url).json()
    reports = [first, *(table.browser.get(url).json() for _ in range(first["total"]))]

    assert [report["done"] for report in reports] == [*range(1, first["total"] + 1), first["total"]]
    assert first["marks"][0]["text"] == "Fold. On average that gains 2.5 chips."
    for mark in reports[-1]["marks"]:
        deal = table.browser.get(reverse("games:frames", args=[table.pk, mark["hand"]])).json()
        assert deal["frames"][mark["frame"]]["move"]["seat"] == 0
