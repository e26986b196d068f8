from functools import cached_property
from itertools import pairwise

from django.db import models

from clubs.league.ratings import SHOWN_START, Rating, shown_rating
from clubs.models.members import Club, Player
from games.engine.catalogue import GAMES


class Ladder(models.Model):
    """A club's ratings at one game. They are a cache, and this says how far it can be trusted."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="ladders")
    game_key = models.CharField(max_length=20)
    # Matches that start at or after this must be rated again. Null when all is up to date.
    stale_from = models.DateTimeField(null=True, blank=True)
    # Goes up with every change, so that a worker can tell that it has been overtaken.
    revision = models.PositiveIntegerField(default=0)
    # When a worker was last sent for.
    queued_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["club", "game_key"], name="one_ladder_per_game")
        ]

    def __str__(self) -> str:
        return f"{GAMES[self.game_key].name} ratings"


class PlayerRating(models.Model):
    """A player's whole history in one row, so that rating ten years afresh writes few rows."""

    ladder = models.ForeignKey(Ladder, models.CASCADE, related_name="ratings")
    player = models.ForeignKey(Player, models.CASCADE, related_name="ratings")
    # After each rated match, oldest first: [match, its start as a Unix time, mu, sigma].
    history = models.JSONField()
    # The end of the history, for lists that need no more.
    shown = models.IntegerField()
    played = models.PositiveIntegerField()
    last_played_at = models.DateTimeField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["ladder", "player"], name="one_rating_per_game")
        ]

    def __str__(self) -> str:
        return str(self.shown)

    @property
    def margin(self) -> int:
        return Rating(*self.history[-1][2:]).shown_margin

    @property
    def best(self) -> int:
        return max(self.after_each_match.values())

    @cached_property
    def after_each_match(self) -> dict[int, int]:
        return {match: shown_rating(mu) for match, _, mu, _ in self.history}

    def changes(self) -> dict[int, int]:
        """By match, what it added to the rating."""
        shown = self.after_each_match
        steps = pairwise([SHOWN_START, *shown.values()])
        return {match: after - before for match, (before, after) in zip(shown, steps, strict=True)}
