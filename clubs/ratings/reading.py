"""Ratings as they were last worked out."""

from collections.abc import Iterable

from clubs.league.ratings import SHOWN_START
from clubs.models import Player, PlayerRating


def ratings_of(players: Iterable[Player], game_key: str) -> dict[int, int]:
    """By player. Someone who has never played has what everyone starts with."""
    ratings = {player.pk: SHOWN_START for player in players}
    rated = PlayerRating.objects.filter(player__in=ratings, ladder__game_key=game_key)
    return ratings | dict(rated.values_list("player", "shown"))
