"""Ratings are a cache: a change marks them stale, and a worker brings them up to date."""

from datetime import UTC, datetime, timedelta

from django.db import transaction
from django.utils import timezone

from clubs.models import Club, Ladder
from clubs.ratings.rerating import rerate
from games.engine.catalogue import GAMES
from games.workers import submit

THE_BEGINNING = datetime(1000, 1, 1, tzinfo=UTC)
# A worker that has not finished in this time is taken to have died.
PATIENCE = timedelta(minutes=2)


@transaction.atomic(savepoint=False)
def mark_stale(club_id: int, game_key: str, since: datetime = THE_BEGINNING) -> None:
    Club.objects.lock(club_id)
    ladder, _ = Ladder.objects.select_for_update().get_or_create(club_id=club_id, game_key=game_key)
    ladder.stale_from = min(since, ladder.stale_from or since)
    ladder.revision += 1
    # A worker carries on until the ladder is fresh, so a run of changes needs only one.
    if ladder.queued_at is None or ladder.queued_at < timezone.now() - PATIENCE:
        ladder.queued_at = timezone.now()
        transaction.on_commit(lambda: submit(rerate, ladder.pk), robust=True)
    ladder.save()


def rerate_club(club: Club) -> None:
    """Rates every match afresh."""
    for game_key in GAMES:
        mark_stale(club.pk, game_key)


def resume_stale_ratings() -> None:
    """Takes up whatever the last run of the server left undone."""
    for ladder in Ladder.objects.exclude(stale_from=None):
        submit(rerate, ladder.pk)
