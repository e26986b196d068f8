"""A club's closed seasons and its open ones, of which pages remember what they read apart.

So a new result does not have ten years read again.
"""

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Any, TypeVar

from django.db.models import Case, Count, Max, Sum, When

from clubs.models import Player, Season, Team
from clubs.models.seasons import SeasonQuerySet
from games.engine.game import Game

Answer = TypeVar("Answer")


def closed_and_open(read: Callable[..., Answer], who: Player | Team, *game: Game) -> list[Answer]:
    """What `read(who, *game, seasons)` gives for each, which must hold no model objects."""
    # Ids are never used again and revisions only rise, so these figures change if anything does.
    figures = Count("pk"), Max("pk"), Sum("revision")
    by_open_id = _seasons(who, *game).values_list(Case(When(closed_at=None, then="pk")))
    stamps = {pk: tuple(stamp) for pk, *stamp in by_open_id.annotate(*figures)}
    closed, open_ = stamps.pop(None, None), frozenset(stamps)
    return [
        read_once(read, who, game, open_, is_open=False, _stamp=closed),
        read_once(read, who, game, open_, is_open=True, _stamp=frozenset(stamps.values())),
    ]


@lru_cache(maxsize=128)
def read_once(
    read: Callable[..., Any],
    who: Player | Team,
    game: tuple[Game, ...],
    open_: frozenset[int],
    *,
    is_open: bool,
    _stamp: Hashable,
) -> Any:
    """The closed ones are all the rest, so none is read twice if it closes meanwhile."""
    return read(who, *game, list(open_ if is_open else set(season_ids(who, *game)) - open_))


def season_ids(who: Player | Team, game: Game | None = None) -> list[int]:
    """All of their club's, or all at one game."""
    return list(_seasons(who, game).values_list("pk", flat=True))


def _seasons(who: Player | Team, game: Game | None = None) -> SeasonQuerySet:
    seasons = Season.objects.filter(league__club=who.club_id).order_by()
    return seasons.filter(league__game_key=game.key) if game else seasons
