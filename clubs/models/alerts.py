from django.db import models
from django.utils import timezone

from clubs.models.members import Player
from clubs.models.seasons import Season


class Kind(models.TextChoices):
    TABLE_READY = "table", "Your table is ready"
    MATCH_SOON = "soon", "You play soon"
    TIME_OFFERED = "time", "A time for your match"
    RESULT_TO_CONFIRM = "result", "A result needs you"
    NIGHT_CANCELLED = "cancelled", "Cancelled or moved"
    NEW_NOTICE = "notice", "A new notice"
    REQUEST_TO_JOIN = "join", "A request to join"
    NUDGE = "nudge", "They are waiting for you"
    SUBSTITUTE_WANTED = "substitute", "A substitute is wanted"
    GAME_WANTED = "game", "Anyone for a game?"


class Way(models.TextChoices):
    # By mail if none of their devices takes it.
    PUSH = "push"
    MAIL = "mail"
    APP = "app"
    OFF = "off"


def table_key(table_id: str | None) -> str:
    """The occasion of a table's being ready."""
    return f"table {table_id}"


class AlertQuerySet(models.QuerySet["Alert"]):
    def with_readers(self) -> "AlertQuerySet":
        """With all that it takes to word them."""
        return self.select_related("player__club", "player__user", "season")


class Alert(models.Model):
    """A message to one player, who is told only once of each occasion."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="alerts")
    kind = models.CharField(max_length=12, choices=Kind, blank=True)
    # What it is of, in a form that changes if the thing does: a postponed match is news again.
    occasion = models.CharField(max_length=80)
    # Words, and moments as seconds since 1970, which each reader is told by their own clock.
    parts = models.JSONField(default=list)
    path = models.CharField(max_length=200, blank=True)
    season = models.ForeignKey(Season, models.CASCADE, null=True, blank=True, related_name="+")
    is_urgent = models.BooleanField(default=False)
    raised_at = models.DateTimeField(default=timezone.now)
    stale_at = models.DateTimeField(default=timezone.now, db_index=True)
    seen_at = models.DateTimeField(null=True, blank=True)
    # How and when it is next to be tried. Null once it has gone, or if it is not to go.
    way = models.CharField(max_length=4, choices=Way, default=Way.APP)
    due_at = models.DateTimeField(null=True, blank=True, db_index=True)
    tries = models.PositiveSmallIntegerField(default=0)
    # Set as a worker takes it, and cleared if that fails.
    sent_at = models.DateTimeField(null=True, blank=True)

    objects = AlertQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["occasion", "player"], name="alerted_once")]

    def __str__(self) -> str:
        return self.occasion


class AlertChoice(models.Model):
    """How a player would hear of one kind of thing. Most have none, and go by the usual way."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="alert_choices")
    kind = models.CharField(max_length=12, choices=Kind)
    way = models.CharField(max_length=4, choices=Way)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "kind"], name="chosen_once")]

    def __str__(self) -> str:
        return f"{self.kind} by {self.way}"
