"""Ratings are a cache: a change marks them stale, and a worker brings them up to date."""

from datetime import UTC, datetime

from django.db import transaction

from clubs.models import Club, Ladder
from games.engine.catalogue import GAMES

THE_BEGINNING = datetime(1000, 1, 1, tzinfo=UTC)


@transaction.atomic(savepoint=False)
def mark_stale(club_id: int, game_key: str, since: datetime = THE_BEGINNING) -> None:
    ladder, _ = Ladder.objects.select_for_update().get_or_create(club_id=club_id, game_key=game_key)
    ladder.stale_from = min(since, ladder.stale_from or since)
    ladder.revision += 1
    ladder.save()


def rerate_club(club: Club) -> None:
    """For after a change that no one result stands for, such as a merge or a deleted season."""
    for game_key in GAMES:
        mark_stale(club.pk, game_key)
