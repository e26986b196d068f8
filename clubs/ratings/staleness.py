"""Ratings are a cache: a change marks them stale, and a worker brings them up to date."""

from datetime import UTC, datetime

from django.db import transaction
from django.utils import timezone

from clubs.jobs.queue import add_job, rouse
from clubs.jobs.running import LEASE
from clubs.models import Club, Ladder
from clubs.ratings.rerating import rerate
from games.engine.catalogue import GAMES
from games.workers import Crew

THE_BEGINNING = datetime(1000, 1, 1, tzinfo=UTC)
# Release 0.1's name for it.
PATIENCE = LEASE


@transaction.atomic(savepoint=False)
def mark_stale(club_id: int, game_key: str, since: datetime = THE_BEGINNING) -> None:
    Club.objects.lock(club_id)
    ladder, _ = Ladder.objects.select_for_update().get_or_create(club_id=club_id, game_key=game_key)
    ladder.stale_from = min(since, ladder.stale_from or since)
    ladder.revision += 1
    ladder.queued_at = ladder.queued_at or timezone.now()
    ladder.save()
    add_job(rerate, ladder.pk)


def rerate_club(club: Club) -> None:
    """Rates every match afresh."""
    for game_key in GAMES:
        mark_stale(club.pk, game_key)


def resume_stale_ratings() -> None:
    """Takes up whatever is stale, even if it has no job, as in data from an earlier release."""
    stale = Ladder.objects.exclude(stale_from=None)
    for ladder in stale:
        add_job(rerate, ladder.pk)
    if stale:
        rouse(Crew.JOBS)
