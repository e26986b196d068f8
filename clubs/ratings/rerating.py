"""A worker's job: rate a ladder's matches again, from the earliest that has changed.

A long write on SQLite would freeze every live table, so the arithmetic is done outside any
transaction and written in short batches. The ladder stays stale until the last of them, so a
worker that dies or is overtaken loses nothing but time.
"""

import json
import time
from collections import defaultdict
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Any

from django.db import transaction
from django.db.models import JSONField, Q, QuerySet, Value
from django.db.models.functions import Cast

from clubs.league.ratings import Contest, Rating, rate
from clubs.league.scores import RECKONERS
from clubs.models import Appearance, Club, Ladder, PlayerRating, Result
from games.engine.catalogue import GAMES

STEPS_PER_BATCH = 5000
# In seconds. SQLite keeps no queue for its lock, so others need a gap in which to take it.
BETWEEN_BATCHES = 0.02

# By player, as `PlayerRating.history` has it.
Histories = dict[int, list[list[Any]]]


def rerate(ladder_id: int) -> None:
    while (ladder := Ladder.objects.filter(pk=ladder_id).first()) and ladder.stale_from:
        for place, batch in enumerate(_batches(_histories(ladder, ladder.stale_from))):
            if place:
                time.sleep(BETWEEN_BATCHES)
            if not _write(ladder, batch):
                break
        else:
            _unchanged(ladder).update(stale_from=None, queued_at=None)


def _histories(ladder: Ladder, since: datetime) -> Histories:
    """The whole history of everyone whose rating may have changed."""
    results = Result.objects.played().filter(
        match__season__league__club=ladder.club_id,
        match__season__league__game_key=ladder.game_key,
        match__starts_at__gte=since,
    )
    playing = Appearance.objects.filter(match__result__in=results).values("player")
    stored = ladder.ratings.filter(Q(last_played_at__gte=since) | Q(player__in=playing))
    cut = since.timestamp()
    histories: Histories = defaultdict(list)
    for player, history in stored.values_list("player", "history"):
        histories[player] = [step for step in history if step[1] < cut]
    known = {player: Rating(*steps[-1][2:]) for player, steps in histories.items() if steps}
    contests, starts = _contests(ladder.game_key, results)
    for change in rate(contests, known):
        step = [change.contest, starts[change.contest], change.after.mu, change.after.sigma]
        histories[change.player].append(step)
    return histories


def _contests(game_key: str, results: QuerySet[Result]) -> tuple[list[Contest], dict[int, float]]:
    game, reckoner = GAMES[game_key], RECKONERS[game_key]
    seated = defaultdict(list)
    appearances = Appearance.objects.filter(match__result__in=results)
    for match, seat, player in appearances.values_list("match", "seat", "player"):
        seated[match].append((seat, player))
    contests, starts = [], {}
    rows = results.order_by("match__starts_at", "match").values_list(
        "match", "match__starts_at", "scores", "bot_seats", "no_shows"
    )
    for match, starts_at, scores, bot_seats, no_shows in rows:
        sides: list[list[int | None]] = [[] for _ in scores]
        for seat, player in seated[match]:
            sides[game.side_of(seat)].append(None if seat in bot_seats + no_shows else player)
        contests.append(Contest(match, sides, reckoner.merits(scores)))
        starts[match] = starts_at.timestamp()
    return contests, starts


def _batches(histories: Histories) -> Iterator[Histories]:
    batch: Histories = {}
    steps = 0
    for player, history in histories.items():
        batch[player] = history
        steps += len(history)
        if steps >= STEPS_PER_BATCH:
            yield batch
            batch, steps = {}, 0
    if batch:
        yield batch


def _write(ladder: Ladder, batch: Histories) -> bool:
    """Returns False, and writes nothing, if a result has changed since the work began."""
    rows = [
        PlayerRating(
            ladder=ladder,
            player_id=player,
            # Encoded now, since that would be most of the time spent holding the lock.
            history=Cast(Value(json.dumps(history)), JSONField()),
            shown=Rating(*history[-1][2:]).shown,
            played=len(history),
            last_played_at=datetime.fromtimestamp(history[-1][1], UTC),
        )
        for player, history in batch.items()
        if history
    ]
    with transaction.atomic():
        Club.objects.lock(ladder.club_id)
        if not _unchanged(ladder).exists():
            return False
        ladder.ratings.filter(player__in=batch).delete()
        PlayerRating.objects.bulk_create(rows)
    return True


def _unchanged(ladder: Ladder) -> QuerySet[Ladder]:
    return Ladder.objects.filter(pk=ladder.pk, revision=ladder.revision)
